"""Evaluating a segmenter against ground-truth masks and labelled points."""
