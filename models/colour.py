"""Colour indicators. Each `pixels` parameter is an N × 3 array of 8-bit RGB."""

import itertools
import math
from statistics import fmean

import cv2
import numpy as np

_DOMINANT_COLOUR_COUNT = 5
_KMEANS_SAMPLE_SIZE = 800
_KMEANS_STOP_CRITERIA = (cv2.TERM_CRITERIA_MAX_ITER | cv2.TERM_CRITERIA_EPS, 10, 1.0)
_RGB_TO_OPPONENT = np.array([[1, 0.5], [-1, 0.5], [0, -1]], np.float32)


def measure_colourfulness(pixels: np.ndarray) -> float:
    """Return √(σa² + σb²) + 0.3 √(μa² + μb²) on the opponent axes (Hasler and Süsstrunk, 2003)."""
    opponent = pixels.astype(np.float32) @ _RGB_TO_OPPONENT
    mean, std = cv2.meanStdDev(opponent[None])
    return float(np.linalg.norm(std) + 0.3 * np.linalg.norm(mean))


def measure_colour_richness(pixels: np.ndarray) -> float:
    """Return the entropy, from 0 to 9 bits, of a histogram with eight bins for each channel."""
    counts = cv2.calcHist([pixels[None]], [0, 1, 2], None, [8] * 3, [0, 256] * 3)
    return compute_entropy(counts.ravel()) / math.log(2)


def measure_colour_harmony(pixels: np.ndarray) -> float:
    """Return the mean RGB distance between the k-means dominant colours. Lower is more uniform."""
    sample = pixels[np.linspace(0, len(pixels) - 1, _KMEANS_SAMPLE_SIZE, dtype=int)]
    sample = sample[np.argsort(sample.sum(axis=1), kind="stable")].astype(np.float32)
    # Initializing the clusters as brightness quantiles makes the result deterministic.
    ranks = np.arange(len(sample), dtype=np.int32)[:, None]
    initial_labels = ranks * _DOMINANT_COLOUR_COUNT // len(sample)
    _, _, centres = cv2.kmeans(
        sample,
        _DOMINANT_COLOUR_COUNT,
        initial_labels,
        _KMEANS_STOP_CRITERIA,
        attempts=1,
        flags=cv2.KMEANS_USE_INITIAL_LABELS,
    )
    return fmean(math.dist(p, q) for p, q in itertools.combinations(centres.tolist(), 2))


def compute_entropy(counts: np.ndarray) -> float:
    """Return the Shannon entropy in nats, or 0 if every count is 0."""
    fractions = counts[counts > 0] / counts.sum()
    return float(fractions @ np.log(1 / fractions))
