"""Projecting the eye-level band and the sky dome onto image rows, and measuring a mask there.

`selected` and `valid` are grids of one shape, which weight the numerator and the denominator.
"""

import math

import numpy as np

from ..core.media.views import ViewGeometry

BAND_BOTTOM_M = 0.8
BAND_TOP_M = 2.0
REFERENCE_DISTANCE_M = 5.0


def compute_band_rows(
    geometry: ViewGeometry, height_m: float, aspect_ratio: float
) -> tuple[float, float]:
    """Return the top and bottom of the band 0.8 to 2.0 m above level ground, 5 m ahead.

    Both are fractions of the image's height from its top, and are equal if the band is out of
    view. `height_m` is the camera's height, and `aspect_ratio` is width divided by height.
    """
    focal_length = geometry.compute_focal_length_px(aspect_ratio, 1)

    def project_height(above_ground_m: float) -> float:
        elevation_rad = math.atan2(above_ground_m - height_m, REFERENCE_DISTANCE_M)
        off_axis_rad = np.clip(elevation_rad - math.radians(geometry.pitch_deg), -1.5, 1.5)
        return float(np.clip(0.5 - focal_length * math.tan(off_axis_rad), 0, 1))

    return project_height(BAND_TOP_M), project_height(BAND_BOTTOM_M)


def compute_row_fraction(
    selected: np.ndarray, valid: np.ndarray, top: float, bottom: float
) -> float | None:
    """Return the selected fraction of the valid pixels in a band, or None if it has none.

    `top` and `bottom` are fractions of the height. Each row is weighted by its overlap.
    """
    row_edges = np.linspace(0, 1, len(selected) + 1).clip(top, bottom)
    return _compute_weighted_fraction(selected, valid, np.diff(row_edges))


def compute_dome_fraction(selected: np.ndarray, valid: np.ndarray) -> float | None:
    """Return the selected fraction, by solid angle, of a level equirectangular sphere's upper half.

    The result is None if that half has no valid pixel.
    """
    elevations_rad = np.linspace(np.pi / 2, -np.pi / 2, len(selected) + 1).clip(0)
    return _compute_weighted_fraction(selected, valid, -np.diff(np.sin(elevations_rad)))


def _compute_weighted_fraction(
    selected: np.ndarray, valid: np.ndarray, row_weights: np.ndarray
) -> float | None:
    total_weight = row_weights @ np.count_nonzero(valid, axis=1)
    if not total_weight:
        return None
    return float(row_weights @ selected.sum(axis=1) / total_weight)
