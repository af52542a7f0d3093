"""The geometry and pixels of perspective views."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Sync imports ViewGeometry but uses no pixels, and starts faster without numpy.
    import numpy as np

DEFAULT_FIELD_OF_VIEW_DEG = 75.0


@dataclass(frozen=True, kw_only=True)
class ViewGeometry:
    """The orientation and field of view of a perspective image."""

    yaw_deg: float = 0.0
    """Clockwise from the capture's heading."""
    pitch_deg: float = 0.0
    """Positive above the horizon."""
    hfov_deg: float | None = None
    """The horizontal field of view of the upright image, or None if it is unknown."""

    def compute_focal_length_px(self, width: float, height: float) -> float:
        """If `hfov_deg` is None, assume `DEFAULT_FIELD_OF_VIEW_DEG` along the longer side."""
        if self.hfov_deg is None:
            return max(width, height) / 2 / math.tan(math.radians(DEFAULT_FIELD_OF_VIEW_DEG) / 2)
        return width / 2 / math.tan(math.radians(self.hfov_deg) / 2)


def validate_pitch_deg(pitch_deg: float) -> float | None:
    """Return a recorded pitch, or None if it is NaN, out of range or the placeholder 0."""
    return pitch_deg if 0 < abs(pitch_deg) <= 90 else None


@dataclass(frozen=True)
class ViewImage:
    """One view as input to the pipeline."""

    pixels: "np.ndarray"
    """8-bit RGB, or RGBA in which an alpha of 0 marks pixels outside the source image."""
    geometry: ViewGeometry = ViewGeometry()
    is_pitch_recorded: bool = False
    """Whether `geometry.pitch_deg` is known. If not, it is 0 and the pipeline estimates it."""


@dataclass(frozen=True)
class CaptureImages:
    """One capture as input to the pipeline."""

    views: list[ViewImage]
    sphere_pixels: "np.ndarray | None" = None
    """A level, low-resolution equirectangular image, if the capture is a full sphere."""
