"""Resizing and compositing pixel arrays."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image


def downscale_image(pixels: np.ndarray, long_side_px: int) -> np.ndarray:
    """Limit the longer side to `long_side_px`. A smaller image is returned without copying."""
    height, width = pixels.shape[:2]
    scale = long_side_px / max(height, width)
    if scale >= 1:
        return pixels
    return resize_image(pixels, max(1, round(width * scale)), max(1, round(height * scale)))


def resize_image(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resample without aliasing.

    Repeated halving followed by one bilinear step is much faster than `cv2.INTER_AREA`.
    """
    while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
        half_size = (pixels.shape[1] // 2, pixels.shape[0] // 2)
        pixels = cv2.resize(pixels, half_size, interpolation=cv2.INTER_LINEAR)
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR)


def composite_on_white(pixels: np.ndarray) -> np.ndarray:
    """Convert RGBA to RGB over a white background. RGB input is returned without copying."""
    height, width, channel_count = pixels.shape
    if channel_count == 3:
        return pixels
    background = Image.new("RGBA", (width, height), "white")
    return np.asarray(Image.alpha_composite(background, Image.fromarray(pixels)).convert("RGB"))


def resize_nearest(grid: np.ndarray, shape: Sequence[int]) -> np.ndarray:
    """Resize to the height and width of `shape` without blending values, as masks require."""
    height, width = shape[:2]
    return cv2.resize(grid, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
