"""Estimating a lens's focal length and distortion from images of a checkerboard."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ..core.errors import InvalidInputError, UnreadableFileError
from ..core.media.images import read_pixels
from ..core.media.lens import Lens

MIN_IMAGE_COUNT = 5

_LONG_SIDE_PX = 2048
_MAX_ERROR_FRACTION = 0.001
"""The limit on the reprojection error, as a fraction of the image's width."""
_MIN_TILT_DEG = 15
"""At least two of the board's poses must differ by this angle."""


@dataclass(frozen=True)
class LensCalibration:
    lens: Lens
    error_px: float
    """The root mean square reprojection error."""
    image_count: int
    """The images that were used, excluding `skipped`."""
    skipped: list[UnreadableFileError]


def calibrate_camera(
    image_paths: Sequence[Path], *, corner_counts: tuple[int, int]
) -> LensCalibration:
    """Fit a lens model. `corners` is the board's count of inner corners, across and down.

    Raises `InvalidInputError` if too few images are usable, if the board's tilt does not vary, or
    if the reprojection error is too large.
    """
    image_points = []
    skipped = []
    image_shape = None
    for path in image_paths:
        try:
            rgb = read_pixels(path, long_side_px=_LONG_SIDE_PX)[..., :3]
            if image_shape and rgb.shape != image_shape:
                raise UnreadableFileError(
                    path, "its size or orientation differs from the first picture's"
                )
            image_points.append(_detect_corners(path, rgb, corner_counts))
            image_shape = rgb.shape
        except UnreadableFileError as error:
            skipped.append(error)
    image_count = len(image_points)
    if image_shape is None or image_count < MIN_IMAGE_COUNT:
        raise InvalidInputError(
            f"A board of {corner_counts[0]} × {corner_counts[1]} inner corners was found in "
            f"{image_count} of {len(image_paths)} pictures, and {MIN_IMAGE_COUNT} are needed. "
            "Count the corners where four squares meet: "
            "a board of 10 × 7 squares is --board 9x6."
        )
    lens, error_px = _fit_lens(
        image_points, corner_counts, width=image_shape[1], height=image_shape[0]
    )
    return LensCalibration(lens, error_px, image_count, skipped)


def _detect_corners(path: Path, rgb: np.ndarray, corners: tuple[int, int]) -> np.ndarray:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    is_detected, points = cv2.findChessboardCornersSB(grey, corners, flags=cv2.CALIB_CB_ACCURACY)
    if not is_detected:
        raise UnreadableFileError(path, "the whole board was not found in it")
    return points


def _fit_lens(
    image_points: Sequence[np.ndarray], corners: tuple[int, int], *, width: int, height: int
) -> tuple[Lens, float]:
    """Return the lens and its reprojection error in pixels."""
    column_count, row_count = corners
    board_points = np.array(
        [(x, y, 0) for y in range(row_count) for x in range(column_count)], np.float32
    )
    # k3 is fixed at 0, because it overfits at the image's edges unless the board reached them.
    error_px, camera_matrix, distortion, rotation_vectors, _ = cv2.calibrateCamera(
        [board_points] * len(image_points),
        image_points,
        (width, height),
        np.eye(3),
        np.zeros(5),
        flags=cv2.CALIB_FIX_ASPECT_RATIO | cv2.CALIB_FIX_K3,
    )
    board_normals = np.array([cv2.Rodrigues(vector)[0][:, 2] for vector in rotation_vectors])
    min_cosine = abs(board_normals @ board_normals.T).min()
    if min_cosine > math.cos(math.radians(_MIN_TILT_DEG)):
        raise InvalidInputError(
            "The board faces the same way in every picture, which cannot tell the field of view. "
            "Tilt it by about 30° left, right, up and down."
        )
    if error_px > _MAX_ERROR_FRACTION * width:
        raise InvalidInputError(
            f"The corners fit no lens: they are {error_px:.1f} px out. Keep the board flat, the "
            "pictures sharp and the zoom fixed. Fisheye lenses are not supported."
        )
    lens = Lens(
        width=width,
        height=height,
        focal_px=round(camera_matrix[0, 0], 2),
        centre_px=tuple(camera_matrix[:2, 2].round(2)),
        distortion=tuple(distortion.ravel().round(6)),
    )
    return lens, error_px
