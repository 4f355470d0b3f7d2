# The shipped model's second stage: more generated commands, at a lower learning rate.
start_from: runs/smollm2_135m

data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 42}
    - {file: sr3d_train.csv.gz, share: 14}
    - {file: scanrefer_train_sample.json.gz, share: 2}
  generated_share: 42

model:
  backbone: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac

pruner: {steps: 0, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 600, batch_size: 64, learning_rate: 0.0003, weight_decay: 0.05}

seed: 1
compile: true
