"""A view's dense targets, at the resolution of the network's input. NaN is an unknown value."""

import cv2
import numpy as np

from ...core.media.transforms import resize_nearest
from ...models.classes import get_class_indices
from .views import TrainingView

INPUT_SHAPE = (352, 448)
BLURRED_CLASSES = get_class_indices(["person", "vehicle"])


def create_target_maps(
    view: TrainingView, predicted_mask: np.ndarray, allowed_classes: np.ndarray
) -> np.ndarray:
    """Return H×W×4 maps: people, vehicles, obstruction, and the distance below the horizon.

    `predicted_mask` supplies people and vehicles unless the view has a mask, whose label values
    index `allowed_classes`.
    """
    height, width = INPUT_SHAPE
    is_predicted = resize_nearest(predicted_mask, INPUT_SHAPE)[..., None] == BLURRED_CLASSES
    objects = is_predicted.astype(np.float32)
    if view.mask_path.exists():
        allowed = allowed_classes[resize_nearest(view.read_mask(), INPUT_SHAPE)]
        is_allowed = allowed[..., BLURRED_CLASSES]
        # Public masks omit many small figures, so a prediction without a label is no negative.
        objects = np.where(is_predicted | is_allowed, np.nan, 0)
        objects[is_allowed & (allowed.sum(2, keepdims=True) == 1)] = 1

    column_labels = np.repeat(np.array([view.obstructions], np.float32), 2, axis=1)
    obstruction = cv2.resize(column_labels, (width, height))
    row_centres = (np.arange(height)[:, None] + 0.5) / height
    distance = np.broadcast_to(row_centres - view.horizon, INPUT_SHAPE)
    return np.dstack([objects, obstruction, distance]).astype(np.float32)


def create_blur_targets(maps: np.ndarray, cover: np.ndarray) -> np.ndarray:
    """Return 2×h×w targets at 1/8 resolution. A cell that is a third filled is a positive."""
    objects = np.where(cover[..., None] > 0.2, np.nan, maps[..., :2])
    targets = np.minimum(3 * _average_cells(np.nan_to_num(objects), 8), 1)
    is_unknown = np.isnan(_average_cells(objects, 8)) & (targets < 1)
    return np.where(is_unknown, np.nan, targets)


def create_layout_targets(maps: np.ndarray, cover: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return 3×h×w targets for `LAYOUT_CHANNELS` at 1/32 resolution, and their loss weights."""
    distance = maps[..., 3]
    below_horizon = np.heaviside(distance, 0.5)
    targets = _average_cells(np.dstack([maps[..., 2], below_horizon, cover]), 32)
    # Obstruction is a property of a column, and is used only near the horizon.
    band_weights = 0.2 + np.exp(-np.square(np.nan_to_num(distance) / 0.25))
    visibility = 1 - cover
    cover_weights = np.full_like(cover, 2 if cover.any() else 1)
    weights = _average_cells(np.dstack([band_weights * visibility, visibility, cover_weights]), 32)
    return np.nan_to_num(targets), weights * np.isfinite(targets)


def _average_cells(maps: np.ndarray, stride: int) -> np.ndarray:
    """Convert H×W×C to C×h×w. A cell with any NaN is NaN."""
    height, width, channel_count = maps.shape
    cells = maps.reshape(height // stride, stride, width // stride, stride, channel_count)
    return cells.mean((1, 3)).transpose(2, 0, 1)
