"""A measure of image sharpness that is independent of the image's content."""

import cv2
import numpy as np

from .transforms import downscale_image

_LONG_SIDE_PX = 512
_LONG_LAG_PX = 3
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
"""Row and column steps."""


def measure_sharpness(rgb: np.ndarray) -> float:
    """Return about 0 for a blurred image, 1 for one-pixel edges, and more for fine texture.

    The measure is the ratio of the squared differences between adjacent pixels to those between
    pixels `_LONG_LAG_PX` apart. That depends on the width of edges, but not on their contrast or
    count. Motion blur affects only one direction, so the minimum over four directions is used.
    A uniform or very small image gives 0.
    """
    grey = downscale_image(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), _LONG_SIDE_PX)
    if min(grey.shape) <= 2 * _LONG_LAG_PX:
        return 0.0

    ratios = []
    for dy, dx in _DIRECTIONS:
        short_lag_energy = _compute_difference_energy(grey, dy, dx)
        long_lag_energy = _compute_difference_energy(grey, dy * _LONG_LAG_PX, dx * _LONG_LAG_PX)
        if long_lag_energy:
            ratios.append(short_lag_energy / long_lag_energy)
    min_ratio = min(ratios, default=0.0)
    # Map the ratio of a linear ramp (1/lag²) to 0, and that of a step (1/lag) to 1.
    return float(np.clip((min_ratio * _LONG_LAG_PX**2 - 1) / (_LONG_LAG_PX - 1), 0, None))


def _compute_difference_energy(grey: np.ndarray, dy: int, dx: int) -> float:
    """Return the sum of squared differences between `grey` and itself shifted by `dy` and `dx`."""
    bottom = grey.shape[0] - _LONG_LAG_PX
    left = _LONG_LAG_PX
    right = grey.shape[1] - _LONG_LAG_PX
    shifted = grey[dy : bottom + dy, left + dx : right + dx]
    return cv2.norm(grey[:bottom, left:right], shifted, cv2.NORM_L2SQR)
