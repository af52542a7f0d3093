"""Drawing a wall or a hedge into an open view, in perspective.

Few photos show a blocked sightline, because photographers avoid them. Low and distant barriers are
drawn too, so that a head learns height and distance, and not that a barrier is drawn.
"""

import cv2
import numpy as np
from numpy.random import Generator

from ...core.media.views import ViewGeometry
from ...survey.records import ADULT_EYE_HEIGHT_M

_MAX_BLOCKING_DISTANCE_M = 10
_TALL_RANGE_M = (1.9, 3.2)
_LOW_RANGE_M = (0.4, 1.0)
_TALL_PROBABILITY = 0.7
_TEXTURE_SIDE_PX = 256
_TEXTURE_SIDE_M = 3.0


def draw_barrier(
    rgb: np.ndarray, horizon: float, texture: np.ndarray, rng: Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return a copy of `rgb` with a barrier, and whether it blocks each column of pixels.

    `horizon` is a fraction of the height. `texture` is an RGB image, which is tiled.
    """
    height, width = rgb.shape[:2]
    focal_length_px = ViewGeometry().compute_focal_length_px(width, height)
    is_tall = rng.random() < _TALL_PROBABILITY
    barrier_height_m = rng.uniform(*(_TALL_RANGE_M if is_tall else _LOW_RANGE_M))
    # Along a straight wall, the inverse of the distance is linear in the column.
    columns = np.linspace(-0.5, 0.5, width)
    centre_distance_m = np.exp(rng.uniform(np.log(3), np.log(20)))
    distances_m = centre_distance_m / (1 + columns * rng.uniform(-1.6, 1.6))
    metres_per_px = distances_m / focal_length_px
    heights_m = ADULT_EYE_HEIGHT_M - (np.arange(height)[:, None] - horizon * height) * metres_per_px
    lengths_m = np.hypot(np.diff(columns * width * metres_per_px), np.diff(distances_m)).cumsum()

    left, right = rng.uniform([-1, 0], [0, 1])
    is_spanned = (left < columns) & (columns < right)
    is_barrier = is_spanned & (heights_m > 0) & (heights_m < barrier_height_m)
    texture_px_per_m = len(texture) / _TEXTURE_SIDE_M
    x, y = np.broadcast_arrays(np.append(0, lengths_m), barrier_height_m - heights_m)
    x, y = (np.asarray(texture_px_per_m * values, np.float32) for values in (x, y))
    surface = cv2.remap(texture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    opacity = cv2.blur(is_barrier.astype(np.float32), (2, 2))
    is_blocked = is_tall & is_spanned & (distances_m < _MAX_BLOCKING_DISTANCE_M)
    return cv2.blendLinear(surface, rgb, opacity, 1 - opacity), is_blocked


def generate_wall_texture(rng: Generator) -> np.ndarray:
    """Return stained plaster, masonry or planks, with a coping and a darker foot."""
    side = _TEXTURE_SIDE_PX
    stains = sum(
        cv2.resize(rng.normal(0, rng.uniform(0, 0.1), shape), (side, side))
        for shape in ((3, 3), (4, 30), (20, 20), (128, 128))
    )
    rows, columns = np.mgrid[:side, :side]
    block_height, block_width = [(side, side), (7, 20), (18, 36), (side, 12)][rng.integers(4)]
    courses = rows // block_height
    shifted_columns = columns + courses % 2 * block_width // 2
    is_joint = (rows % block_height == 0) | (shifted_columns % block_width < 2)
    block_shades = rng.normal(0, rng.uniform(0, 0.15), (side, side))
    shade = stains + block_shades[courses, shifted_columns // block_width]
    shade += rng.uniform(-0.5, 0.3) * is_joint + rng.uniform(-0.8, 0.2) * (rows < rng.integers(16))
    shade -= rng.uniform(0, 0.5) * (rows / side) ** 3
    tint = rng.uniform(0, 0.35) * np.array([1, 0, -1]) + rng.normal(0, 0.04, 3)
    return (rng.uniform(60, 220) * np.exp(shade[..., None] + tint)).clip(0, 255).astype(np.uint8)
