"""The network on a CPU, in ONNX Runtime. Only exporting it needs torch."""
