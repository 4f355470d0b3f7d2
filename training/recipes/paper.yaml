# For `capruner reproduce`: the paper's three rows, at two edges a node as tokens.
# This recipe has not been run. Each row learns from 153,600 sentences.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: scanrefer_train.json.gz, share: 48}
    - {file: nr3d_train.csv.gz, share: 30}
    - {file: sr3d_train.csv.gz, share: 10}
  generated_share: 12
  unparsed_share: 1

model: {edges: tokens, edge_budget: 2}
pruner: {steps: 500, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 4800, batch_size: 32, learning_rate: 0.001, weight_decay: 0.05}
compile: true
