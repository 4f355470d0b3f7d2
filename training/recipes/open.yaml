# The open model, from nothing but permissively licensed data and what we generate.
data:
  scenes: thor/alfred_scenes.jsonl.gz
  speech:
    - {file: commands/huric.jsonl.gz, format: huric, share: 2}
    - {file: thor/alfred_steps.jsonl.gz, format: alfred, share: 12}
  sentences:
    - {file: thor/alfred_steps.jsonl.gz, share: 20}
  generated_share: 80
  made_up_scenes: 0.88
  procthor: thor

model:
  backbone: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  min_probability: 0.85  # it has seen no real description, and is too sure of them

parser: {steps: 13000, batch_size: 96, learning_rate: 0.003, weight_decay: 0.05}
pruner: {steps: 300, batch_size: 16, learning_rate: 0.005}
reasoner: {steps: 2700, batch_size: 48, learning_rate: 0.001, weight_decay: 0.1}
questions: {steps: 300, batch_size: 32, learning_rate: 0.0008, weight_decay: 0.1}
calibration: {files: [thor/alfred_steps.jsonl.gz], generated: 800}

compile: true
