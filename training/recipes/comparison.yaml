# For `capruner reproduce`: short runs at the paper's budget of two edges a node.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 50}
    - {file: sr3d_train.csv.gz, share: 10}
    - {file: scanrefer_train.json.gz, share: 3}
  generated_share: 37
  unparsed_share: 1

model: {edge_budget: 2}
pruner: {steps: 150, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 200, batch_size: 32, learning_rate: 0.001, weight_decay: 0.05}
