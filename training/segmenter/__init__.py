"""Training segmenters: a DINOv2 teacher labels images, and a small student is distilled from it."""
