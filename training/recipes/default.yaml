# The default model: the three smollm2_135m recipes, and then this one, for robots' maps.
start_from: runs/smollm2_135m_questions

data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 33, descriptions: chat3d_object_phrases_train.json.gz}
    - {file: scanrefer_train.json.gz, share: 37}
    - {file: sr3d_train.csv.gz, share: 5}
    - {file: thor/alfred_steps.jsonl.gz, share: 8, scenes: thor/alfred_scenes.jsonl.gz}
  generated_share: 17
  made_up_scenes: 0.5
  procthor: thor
  predicted_labels: scenes/scannet_predicted_labels.jsonl.gz

reasoner: {steps: 2300, batch_size: 48, learning_rate: 0.0006, weight_decay: 0.1}
calibration: {files: [nr3d_dev.csv.gz, thor/alfred_steps.jsonl.gz], generated: 300}
compile: true
