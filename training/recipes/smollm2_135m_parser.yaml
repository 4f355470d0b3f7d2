# The parser, as in the shipped model. The other weights stay as they are.
start_from: runs/smollm2_135m

data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  speech:
    - {file: commands/huric.jsonl.gz, format: huric, share: 2}
    - {file: thor/alfred_steps.jsonl.gz, format: alfred, share: 8}
    - {file: nr3d_train.csv.gz, format: referit3d, share: 9}
    - {file: sr3d_train.csv.gz, format: referit3d, share: 1}
    - {file: scanrefer_train.json.gz, format: scanents, share: 4}
    - {file: sqa3d_situations_train.jsonl.gz, format: situations, share: 2}

parser: {steps: 14000, batch_size: 96, learning_rate: 0.003, weight_decay: 0.05}
