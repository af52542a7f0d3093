"""Building the `accurate` segmenter from DINOv2's weights, without PyTorch."""
