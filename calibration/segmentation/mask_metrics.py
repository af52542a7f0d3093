"""Comparing predicted masks with ground truth: overlap, and the resulting indicator errors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.media.transforms import resize_nearest
from ...core.media.views import ViewGeometry
from ...core.stored_keys import StoredKeys
from ...models.classes import CLASS_NAMES, OUTSIDE_INDEX
from ...models.indicators import Indicator, SegmentedView
from ...survey.records import ADULT_EYE_HEIGHT_M
from .labelme import GroundTruth

_OVERLAP_KEYS = StoredKeys("iou", "dice", "pixel_accuracy", pixel_count="pixels")


@dataclass(frozen=True)
class MaskComparison:
    """One image's predicted mask against its ground truth, over the labelled pixels."""

    image_path: Path
    allowed_classes: np.ndarray
    """The rows of `GroundTruth.allowed_classes` for the values that occur."""
    confusion: np.ndarray
    """Pixel counts, with the same rows as `allowed_classes` and a column per predicted class."""
    indicator_errors: dict[str, float]
    """Each indicator's value from the predicted mask minus its value from the ground truth."""

    @property
    def accuracy(self) -> float:
        return float(self.confusion[self.allowed_classes].sum() / self.confusion.sum())


@dataclass(frozen=True, kw_only=True)
class OverlapMetrics:
    """The overlap for one group of classes."""

    iou: float
    dice: float
    pixel_accuracy: float
    """Recall: the fraction of the group's labelled pixels that are predicted in the group."""
    pixel_count: int
    """The group's labelled pixels."""


def compare_masks(
    image_path: Path,
    rgb: np.ndarray,
    ground_truth: GroundTruth,
    mask: np.ndarray,
    indicators: Mapping[str, Indicator],
) -> MaskComparison | None:
    """Compare the predicted `mask` with `ground_truth`. Return None if no pixel is labelled."""
    true_mask, predicted_mask = align_ground_truth(ground_truth, mask)
    is_labelled = predicted_mask != OUTSIDE_INDEX
    if not is_labelled.any():
        return None

    allowed_classes = ground_truth.allowed_classes
    label_values = ground_truth.values[is_labelled].astype(int)
    flat_indices = label_values * len(CLASS_NAMES) + predicted_mask[is_labelled]
    flat_confusion = np.bincount(flat_indices, minlength=allowed_classes.size)
    confusion = flat_confusion.reshape(allowed_classes.shape)
    is_used = confusion.any(axis=1)
    indicator_errors = _compute_indicator_errors(rgb, true_mask, predicted_mask, indicators)
    return MaskComparison(
        image_path, allowed_classes[is_used], confusion[is_used], indicator_errors
    )


def align_ground_truth(
    ground_truth: GroundTruth, mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the true mask and the predicted `mask`, both at the ground truth's resolution.

    Both are `OUTSIDE_INDEX` wherever a pixel is unlabelled or outside the image. If a label allows
    several classes, the true class is the predicted one if that is allowed, or else the first.
    """
    values = ground_truth.values
    allowed_classes = ground_truth.allowed_classes
    predicted_mask = resize_nearest(mask, values.shape)
    is_labelled = np.take(allowed_classes.any(axis=1), values) & (predicted_mask != OUTSIDE_INDEX)
    is_correct = allowed_classes[values, np.where(is_labelled, predicted_mask, 0)]
    first_allowed_classes = allowed_classes.argmax(axis=1).astype(np.uint8)
    true_mask = np.where(is_correct, predicted_mask, first_allowed_classes[values])
    outside = np.uint8(OUTSIDE_INDEX)
    return np.where(is_labelled, true_mask, outside), np.where(is_labelled, predicted_mask, outside)


def compute_overlap(
    comparisons: Iterable[MaskComparison], class_indices: Sequence[int]
) -> OverlapMetrics | None:
    """Pool all images' pixels for a group of classes. Return None if none is labelled with it.

    A pixel is ignored if its label allows classes both inside and outside the group.
    """
    is_in_group = np.isin(range(len(CLASS_NAMES)), class_indices)
    positive_count = 0
    true_positive_count = 0
    false_positive_count = 0
    for comparison in comparisons:
        allows_group = comparison.allowed_classes[:, is_in_group].any(axis=1)
        allows_other = comparison.allowed_classes[:, ~is_in_group].any(axis=1)
        positive_rows = comparison.confusion[allows_group & ~allows_other]
        negative_rows = comparison.confusion[allows_other & ~allows_group]
        positive_count += int(positive_rows.sum())
        true_positive_count += int(positive_rows[:, is_in_group].sum())
        false_positive_count += int(negative_rows[:, is_in_group].sum())
    if not positive_count:
        return None
    predicted_count = true_positive_count + false_positive_count
    return OverlapMetrics(
        iou=true_positive_count / (positive_count + false_positive_count),
        dice=2 * true_positive_count / (positive_count + predicted_count),
        pixel_accuracy=true_positive_count / positive_count,
        pixel_count=positive_count,
    )


def build_indicator_rows(
    comparisons: Sequence[MaskComparison], indicators: Mapping[str, Indicator]
) -> list[dict[str, object]]:
    """Return a CSV row for each indicator that has a value in any of `comparisons`.

    A row has the mean absolute error, the bias and, where defined, the overlap of its classes.
    """
    rows = []
    for name, indicator in indicators.items():
        errors = [
            comparison.indicator_errors[name]
            for comparison in comparisons
            if name in comparison.indicator_errors
        ]
        if not errors:
            continue
        row = {"indicator": name, "mean_error": np.abs(errors).mean(), "bias": np.mean(errors)}
        if indicator.measure in ("share", "sightline"):
            overlap = compute_overlap(comparisons, indicator.classes)
            if overlap:
                row |= _OVERLAP_KEYS.serialize_fields(overlap)
        rows.append(row)
    return rows


def _compute_indicator_errors(
    rgb: np.ndarray,
    true_mask: np.ndarray,
    predicted_mask: np.ndarray,
    indicators: Mapping[str, Indicator],
) -> dict[str, float]:
    true_view = SegmentedView(rgb, true_mask, ViewGeometry(), ADULT_EYE_HEIGHT_M)
    predicted_view = SegmentedView(rgb, predicted_mask, ViewGeometry(), ADULT_EYE_HEIGHT_M)
    errors = {}
    for name, indicator in indicators.items():
        if indicator.is_from_mask:
            true_value = indicator.compute_value(true_view)
            predicted_value = indicator.compute_value(predicted_view)
            if true_value is not None and predicted_value is not None:
                errors[name] = predicted_value - true_value
    return errors
