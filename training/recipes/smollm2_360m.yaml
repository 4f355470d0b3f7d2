# A short run on a larger backbone, to prove the path. For a real model, take smollm2_135m.yaml's steps.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 50}
    - {file: sr3d_train.csv.gz, share: 10}
    - {file: scanrefer_train_sample.json.gz, share: 3}
  generated_share: 37

model: {backbone: HuggingFaceTB/SmolLM2-360M-Instruct, join_layer: 8, exit_layer: 12}
pruner: {steps: 150, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 200, batch_size: 32, learning_rate: 0.001, weight_decay: 0.05}
