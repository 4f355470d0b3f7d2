# The shipped model's adapter for questions. Grounding's weights stay as they are.
start_from: runs/smollm2_135m

data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  questions:
    - {file: scanqa_dev.json.gz, share: 12}
    - {file: sqa3d_val_questions.json.gz, share: 8}
  generated_share: 80

questions: {steps: 2800, batch_size: 32, learning_rate: 0.0008, weight_decay: 0.1}
compile: true
