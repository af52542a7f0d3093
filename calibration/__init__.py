"""Measuring accuracy and reliability: lenses, eye heights, ratings, segmenters and scores."""
