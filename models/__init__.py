"""Inference: segmenters, indicators, quality checks, scores, alerts and their bundles."""
