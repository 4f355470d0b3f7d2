"""The network on a CPU, in ONNX Runtime. Only `export.py` needs torch."""
