# The shipped model's first stage.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 58}
    - {file: sr3d_train.csv.gz, share: 8}
    - {file: scanrefer_train_sample.json.gz, share: 3}
  generated_share: 31

model:
  backbone: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  join_layer: 8
  exit_layer: 12

pruner: {steps: 500, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 6000, batch_size: 64, learning_rate: 0.001, weight_decay: 0.05}

compile: true
