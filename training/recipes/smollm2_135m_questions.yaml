# An adapter for questions, as in the shipped model. Grounding's weights stay as they are.
start_from: runs/smollm2_135m_parser

data:
  scenes: scenes/scannet_true_boxes.jsonl.gz
  questions:
    - {file: scanqa_dev.json.gz, share: 14}
    - {file: sqa3d_val_questions.json.gz, share: 10}
  generated_share: 76

questions: {steps: 2700, batch_size: 32, learning_rate: 0.0008, weight_decay: 0.1}
compile: true
