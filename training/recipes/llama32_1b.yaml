# The paper's backbone, for a GPU. It is gated: accept its licence and log in to Hugging Face first.
# This recipe has not been run.
data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  sentences:
    - {file: nr3d_train.csv.gz, share: 58}
    - {file: sr3d_train.csv.gz, share: 8}
    - {file: scanrefer_train_sample.json.gz, share: 3}
  generated_share: 31

model: {backbone: meta-llama/Llama-3.2-1B-Instruct, join_layer: 6, exit_layer: 10}
pruner: {steps: 500, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 6000, batch_size: 64, learning_rate: 0.0005, weight_decay: 0.05}
