"""What the built-in network estimates about a view besides its classes."""

import math
from dataclasses import dataclass

import numpy as np

from ..core.media.views import ViewGeometry

SCENE_OUTPUT_NAMES = ("vehicles", "layout", "attributes")
LAYOUT_CHANNELS = ("obstruction", "below_horizon", "lens_cover")
ATTRIBUTE_NAMES = ("close_up", "dormancy")

_MIN_SCREENED_FRACTION = 0.3
_MAX_SCREENED_PITCH_DEG = 20
"""A hedge or a wall can hide the horizon, which is then no evidence of a steep pitch."""


@dataclass(frozen=True)
class Scene:
    """Probabilities from 0 to 1. Each grid covers the entire image."""

    obstruction: np.ndarray
    """That whatever stands in a cell is near, tall and opaque enough to block a sightline."""
    below_horizon: np.ndarray
    lens_cover: np.ndarray
    """That a finger, a strap or a case hides a cell."""
    close_up: float
    """That the image shows an object or a surface, and not its surroundings."""
    dormancy: float
    """That the vegetation is leafless or under snow."""

    def estimate_pitch_deg(self, geometry: ViewGeometry, aspect_ratio: float) -> float:
        """Return the camera's pitch. It saturates where the horizon leaves the image."""
        horizon_offset = float(self.below_horizon.mean()) - 0.5
        focal_length = geometry.compute_focal_length_px(aspect_ratio, 1)
        pitch_deg = -math.degrees(math.atan2(horizon_offset, focal_length))
        if self.obstruction.mean() > _MIN_SCREENED_FRACTION:
            return min(max(pitch_deg, -_MAX_SCREENED_PITCH_DEG), _MAX_SCREENED_PITCH_DEG)
        return pitch_deg


def decode_scene(layout: np.ndarray, attributes: np.ndarray) -> Scene:
    """Convert one image's outputs "layout" and "attributes"."""
    return Scene(
        **dict(zip(LAYOUT_CHANNELS, layout, strict=True)),
        **dict(zip(ATTRIBUTE_NAMES, attributes.tolist(), strict=True)),
    )
