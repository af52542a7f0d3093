"""Accuracy and recall of a segmenter at labelled points."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ...models.classes import CLASS_GROUPS, CLASS_NAMES, get_class_indices
from .points import LabelledPoint

PointPrediction = tuple[LabelledPoint, int]
"""A labelled point, and the class index that a segmenter predicted there."""

_GROUP_BY_CLASS_INDEX = {
    class_index: group
    for group, class_names in CLASS_GROUPS.items()
    for class_index in get_class_indices(class_names)
}


def compute_class_accuracy(predictions: Iterable[PointPrediction]) -> float:
    """Return the fraction of points at which the predicted class is an allowed one."""
    return fmean(predicted_class in point.classes for point, predicted_class in predictions)


def compute_group_accuracy(predictions: Iterable[PointPrediction]) -> float:
    """Like `compute_class_accuracy`, but accept any class in the same group.

    Confusion within a group, such as a shrub predicted as a tree, changes no main indicator.
    """
    return fmean(
        _GROUP_BY_CLASS_INDEX.get(predicted_class)
        in {_GROUP_BY_CLASS_INDEX[class_index] for class_index in point.classes}
        for point, predicted_class in predictions
    )


def compute_class_recalls(predictions: Sequence[PointPrediction]) -> dict[str, tuple[float, int]]:
    """Return the recall and point count of each class that is the primary label of any point."""
    predictions_by_class = defaultdict(list)
    for point, predicted_class in predictions:
        predictions_by_class[point.classes[0]].append((point, predicted_class))
    recalls = {}
    for class_index, class_predictions in sorted(predictions_by_class.items()):
        recall = compute_class_accuracy(class_predictions)
        recalls[CLASS_NAMES[class_index]] = (recall, len(class_predictions))
    return recalls


def compute_mean_recall(
    predictions: Sequence[PointPrediction], *, min_point_count: int = 12
) -> float:
    """Return the unweighted mean recall of the classes with at least `min_point_count` points."""
    return fmean(
        recall
        for recall, point_count in compute_class_recalls(predictions).values()
        if point_count >= min_point_count
    )
