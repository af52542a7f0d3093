"""The points on which the teacher's head is trained, taken from masks and from labelled points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from torch.nn import functional as F

from ...calibration.segmentation.points import LabelledPoint
from ...export.accurate.head import WINDOW_PX
from ...models.classes import CLASS_NAMES

_CANDIDATES_PER_MASK = 700
_MAX_POINTS_PER_MASK = 120
_POLE_INDEX = CLASS_NAMES.index("pole")
_POLE_NEGATIVE_OFFSET_RANGE = (0.013, 0.035)
"""In fractions of the image's width."""


class TrainingPoints(NamedTuple):
    xy: np.ndarray
    """In fractions of the image."""
    allowed_classes: np.ndarray
    """Boolean, points × classes."""


class PointSamples(NamedTuple):
    """The head's inputs and labels, with one row for each point."""

    features: torch.Tensor
    rgb: torch.Tensor
    """The window of pixels around each point."""
    allowed_classes: torch.Tensor


def sample_mask_points(
    mask: np.ndarray, allowed_classes: np.ndarray, rng: np.random.Generator
) -> TrainingPoints:
    """Return random labelled points of `mask`, undersampling its large regions.

    `allowed_classes` is boolean, label values × classes.
    """
    xy = rng.random((_CANDIDATES_PER_MASK, 2))
    columns, rows = (xy * mask.shape[::-1]).astype(int).T
    labels = mask[rows, columns]
    order = np.argsort(rng.random(len(labels)) * np.bincount(labels)[labels])
    is_labelled = allowed_classes[labels[order]].any(1)
    selected_indices = order[is_labelled][:_MAX_POINTS_PER_MASK]
    return TrainingPoints(xy[selected_indices], allowed_classes[labels[selected_indices]])


def convert_labelled_points(
    points: Sequence[LabelledPoint], rng: np.random.Generator
) -> TrainingPoints:
    """Return `points`, plus a negative beside each pole point, which allows every other class.

    A pole is much thinner than a patch. Without negatives, it is predicted three times too wide.
    """
    xy = np.array([(point.x, point.y) for point in points])
    class_indices = range(len(CLASS_NAMES))
    allowed_classes = np.array([np.isin(class_indices, point.classes) for point in points])
    is_pole = [point.classes == (_POLE_INDEX,) for point in points]
    negative_xy = xy[is_pole]
    signs = rng.choice([-1, 1], len(negative_xy))
    negative_xy[:, 0] += signs * rng.uniform(*_POLE_NEGATIVE_OFFSET_RANGE, len(negative_xy))
    return TrainingPoints(
        np.r_[xy, negative_xy.clip(0, 1)], np.r_[allowed_classes, ~allowed_classes[is_pole]]
    )


def extract_point_samples(
    points: TrainingPoints, features: np.ndarray, rgb: np.ndarray
) -> PointSamples:
    """Interpolate `features` at each point, and copy the window of `rgb` around it."""
    feature_map = torch.from_numpy(features).float().permute(2, 0, 1)[None]
    coordinates = torch.from_numpy(points.xy * 2 - 1).float()[None, None]
    interpolated = F.grid_sample(
        feature_map, coordinates, padding_mode="border", align_corners=False
    )
    margins = (WINDOW_PX // 2, WINDOW_PX // 2)
    padded = np.pad(rgb, [margins, margins, (0, 0)], "edge")
    columns, rows = (points.xy * rgb.shape[1::-1]).round().astype(int).T
    windows = sliding_window_view(padded, (WINDOW_PX, WINDOW_PX, 3))[rows, columns, 0]
    return PointSamples(
        features=interpolated[0, :, 0].T.half(),
        rgb=torch.from_numpy(windows),
        allowed_classes=torch.from_numpy(points.allowed_classes),
    )


class BalancedSampler:
    """Draws point samples with replacement, and oversamples the rare classes."""

    def __init__(self, samples_by_image: Sequence[PointSamples]) -> None:
        self.samples = PointSamples(
            *(torch.cat(tensors) for tensors in zip(*samples_by_image, strict=True))
        )
        soft_labels = F.normalize(self.samples.allowed_classes.float(), p=1, dim=1)
        weights = (soft_labels @ soft_labels.sum(0)) ** -0.3
        self._cumulative_weights = weights.double().cumsum(0).numpy()

    def sample_batch(self, batch_size: int, rng: np.random.Generator) -> PointSamples:
        thresholds = rng.random(batch_size) * self._cumulative_weights[-1]
        indices = self._cumulative_weights.searchsorted(thresholds)
        return PointSamples(*(tensor[indices] for tensor in self.samples))
