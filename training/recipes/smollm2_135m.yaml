# Grounding, as in the shipped model.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 56}
    - {file: sr3d_train.csv.gz, share: 11}
    - {file: scanrefer_train_sample.json.gz, share: 2.5}
  generated_share: 30.5

model:
  backbone: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  join_layer: 8
  exit_layer: 12

pruner: {steps: 500, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 15000, batch_size: 48, learning_rate: 0.0008, weight_decay: 0.1}

compile: true
