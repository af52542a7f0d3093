"""Blurring people and vehicles before an image is stored or displayed."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from ..core.media.transforms import resize_image
from .segmenter import Segmentation


class Hysteresis(NamedTuple):
    """Selects each connected region above `min_probability` whose peak is high enough for its size.

    That covers a person's faint outline, but not a faint response to a trunk or to leaves. A
    network is unsure of small objects only, so a large region needs a higher peak.
    """

    min_probability: float
    min_peaks: dict[float, float]
    """By the fraction of the image that a region fills. Sizes in between are interpolated."""

    def select_regions(self, probabilities: np.ndarray) -> np.ndarray:
        """Return a uint8 grid that is 1 in the selected regions."""
        if probabilities.max() < min(self.min_peaks.values()):
            return np.zeros(probabilities.shape, np.uint8)
        is_candidate = probabilities >= self.min_probability
        region_count, labels = cv2.connectedComponents(is_candidate.view(np.uint8))
        region_indices = np.asarray(labels, np.intp)
        peaks = np.zeros(region_count, probabilities.dtype)
        np.maximum.at(peaks, region_indices[is_candidate], probabilities[is_candidate])
        sizes = np.bincount(region_indices.ravel()) / probabilities.size
        min_peaks = np.interp(sizes, list(self.min_peaks), list(self.min_peaks.values()))
        return (peaks >= min_peaks).view(np.uint8)[region_indices]


# A false positive only blurs a bush, and a false negative exposes a face. A higher threshold
# finds a small person whom a lower one joins to a large, faint region.
_PERSON_MIN_PEAKS = {0.012: 0.25, 0.04: 0.7, 0.1: 0.97}
_PERSON_RULES = [Hysteresis(threshold, _PERSON_MIN_PEAKS) for threshold in (0.005, 0.02, 0.06, 0.2)]
# The plate of a vehicle that fills under about 1.5% of the image is too small to read.
_VEHICLE_RULE = Hysteresis(0.3, {0.006: 0.8, 0.016: 0.88, 0.04: 0.96})
_UPWARD_KERNEL = np.array([[0], [1], [1]], np.uint8)
_CELLS_PER_REGION_SIDE = 4
_CELLS_PER_VEHICLE_SIDE = 10
"""A car stays recognizable, and its number plate is about three cells wide."""
_MIN_CELL_SIZE_PX = 10


def anonymize_image(rgb: np.ndarray, segmentation: Segmentation) -> np.ndarray:
    """Return `rgb`, which can have any resolution, with its people and vehicles blurred."""
    if segmentation.vehicle_probabilities is not None:
        rgb = blur_vehicles(rgb, segmentation.vehicle_probabilities)
    return blur_people(rgb, segmentation.person_probabilities)


def blur_people(rgb: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """Return `rgb` with each person averaged into a few cells, whatever the person's size.

    `probabilities` is a grid over the whole image. `rgb` is not modified, and is returned without
    a copy if it shows no person.
    """
    regions = np.maximum.reduce([rule.select_regions(probabilities) for rule in _PERSON_RULES])
    # A head is the part that is missed most often, so each region grows upwards by one cell.
    blur_mask = cv2.dilate(regions, _UPWARD_KERNEL)
    return _blur_masked(rgb, blur_mask, _CELLS_PER_REGION_SIDE)


def blur_vehicles(rgb: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """Like `blur_people`. The whole vehicle is blurred, as a plate is too small to locate."""
    blur_mask = _VEHICLE_RULE.select_regions(probabilities)
    # A number plate can be classified as a sign, which leaves a hole in its vehicle.
    cv2.drawContours(blur_mask, _find_outlines(blur_mask), -1, (1,), cv2.FILLED)
    return _blur_masked(rgb, blur_mask, _CELLS_PER_VEHICLE_SIDE)


def blur_region(rgb: np.ndarray, cells_per_side: int = _CELLS_PER_REGION_SIDE) -> np.ndarray:
    """Return `rgb` averaged into about `cells_per_side` squared cells, at its original size.

    Downsampling discards the detail, so unlike a Gaussian blur it cannot be inverted.
    """
    height, width = rgb.shape[:2]
    cell_size_px = max(_MIN_CELL_SIZE_PX, math.sqrt(width * height) / cells_per_side)
    column_count = max(1, round(width / cell_size_px))
    row_count = max(1, round(height / cell_size_px))
    return resize_image(resize_image(rgb, column_count, row_count), width, height)


def _blur_masked(rgb: np.ndarray, blur_mask: np.ndarray, cells_per_side: int) -> np.ndarray:
    """Apply `blur_region` to each connected region of the grid `blur_mask`."""
    if not blur_mask.any():
        return rgb
    image_size = (rgb.shape[1], rgb.shape[0])
    upscaled_mask = cv2.resize(blur_mask * 255, image_size, interpolation=cv2.INTER_LINEAR)
    should_blur = (upscaled_mask > 100).view(np.uint8)
    blurred = rgb.copy()
    for x, y, width, height in map(cv2.boundingRect, _find_outlines(should_blur)):
        box = np.s_[y : y + height, x : x + width]
        cv2.copyTo(blur_region(rgb[box], cells_per_side), should_blur[box], blurred[box])
    return blurred


def _find_outlines(mask: np.ndarray) -> list[np.ndarray]:
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return list(contours)
