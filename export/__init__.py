"""Converting trained models for deployment: ONNX graphs, INT8, generated C and bundles."""
