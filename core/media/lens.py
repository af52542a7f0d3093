"""A calibrated lens model, and removing its distortion from images."""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from pydantic import Field

from ..config import ConfigModel, read_config
from ..errors import InvalidInputError
from ..stored_keys import StoredKeys
from .views import ViewGeometry, ViewImage

_ASPECT_RATIO_TOLERANCE = 0.01


class Lens(ConfigModel):
    """OpenCV's pinhole camera model. Lengths are in pixels of a `width` × `height` image."""

    model_config = StoredKeys("width", "height", "focal_px", "centre_px", "distortion").model_config

    width: int = Field(gt=0)
    height: int = Field(gt=0)
    focal_px: float = Field(gt=0)
    centre_px: tuple[float, float]
    distortion: tuple[float, float, float, float, float]
    """The coefficients k1, k2, p1, p2 and k3."""

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.focal_px, self.centre_px, self.distortion))

    @property
    def hfov_deg(self) -> float:
        """The horizontal field of view of an undistorted image."""
        return _compute_undistortion(self, self.width, self.height).hfov_deg

    def undistort_image(self, pixels: np.ndarray) -> ViewImage:
        """Return the widest centred view that has no empty border.

        `pixels` may have any resolution. Raises `InvalidInputError` if its aspect ratio differs
        from the calibration's.
        """
        height, width = pixels.shape[:2]
        if abs(width / height * self.height / self.width - 1) > _ASPECT_RATIO_TOLERANCE:
            raise InvalidInputError(
                f"the lens was calibrated at {self.width} × {self.height}, "
                f"and this picture has another shape ({width} × {height})"
            )
        maps, hfov_deg = _compute_undistortion(self, width, height)
        undistorted = cv2.remap(pixels, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return ViewImage(undistorted, ViewGeometry(hfov_deg=hfov_deg))


def read_lens(path: Path) -> Lens:
    return read_config(Lens, path)


class _Undistortion(NamedTuple):
    maps: tuple[np.ndarray, np.ndarray]
    """The fixed-point maps for `cv2.remap`."""
    hfov_deg: float


@lru_cache(maxsize=4)
def _compute_undistortion(lens: Lens, width: int, height: int) -> _Undistortion:
    scale = width / lens.width
    focal_px = lens.focal_px * scale
    centre_x, centre_y = ((coordinate + 0.5) * scale - 0.5 for coordinate in lens.centre_px)
    camera_matrix = np.array([[focal_px, 0, centre_x], [0, focal_px, centre_y], [0, 0, 1]])
    distortion = np.array(lens.distortion)
    size = (width, height)
    undistorted_matrix, _ = cv2.getOptimalNewCameraMatrix(
        camera_matrix, distortion, size, 0, centerPrincipalPoint=True
    )
    maps = cv2.initUndistortRectifyMap(
        camera_matrix, distortion, np.eye(3), undistorted_matrix, size, cv2.CV_16SC2
    )
    hfov_deg = 2 * math.degrees(math.atan(width / 2 / undistorted_matrix[0, 0]))
    return _Undistortion(maps, round(hfov_deg, 2))
