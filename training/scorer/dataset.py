"""The training data of one model, and its division into cross-validation splits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.errors import ParksightError

MIN_ROW_COUNT = 30
MIN_FOLD_COUNT = 3
_MIN_INNER_TRAIN_ROW_COUNT = 5
"""Rows that must remain when nested cross-validation holds out the two largest folds."""


class InsufficientDataError(ParksightError):
    """The data is too small or too uniform to train on. The message says what to collect."""


@dataclass(frozen=True, kw_only=True)
class Dataset:
    """Features and targets. The first axis of every array is the row."""

    feature_names: Sequence[str]
    feature_matrix: np.ndarray
    """One column for each of `feature_names`. A missing value is NaN."""
    targets: np.ndarray
    weights: np.ndarray
    location_groups: np.ndarray
    """Rows with the same value show the same location, so they are not independent."""
    folds: np.ndarray
    image_features: np.ndarray | None = None
    """Pooled feature vectors of the images, if there are any."""
    embedding_size: int = 0
    """The number of leading columns of `image_features` that are an image embedding."""
    image_prior: np.ndarray | None = None
    """Weights on the leading columns of `image_features`, which were fitted to no ratings."""

    def __len__(self) -> int:
        return len(self.targets)

    def select_rows(self, rows: np.ndarray) -> "Dataset":
        """Return the subset that `rows`, a boolean mask or an array of indices, selects."""
        return replace(
            self,
            feature_matrix=self.feature_matrix[rows],
            targets=self.targets[rows],
            weights=self.weights[rows],
            location_groups=self.location_groups[rows],
            folds=self.folds[rows],
            image_features=None if self.image_features is None else self.image_features[rows],
        )

    def select_features(self, feature_names: Sequence[str]) -> "Dataset":
        columns = [self.feature_names.index(name) for name in feature_names]
        return replace(
            self, feature_names=list(feature_names), feature_matrix=self.feature_matrix[:, columns]
        )

    def list_folds(self) -> list[int]:
        """Return the folds that have rows, in ascending order. They need not be consecutive."""
        return np.unique(self.folds).tolist()

    def iterate_validation_masks(self) -> Iterator[np.ndarray]:
        """Yield the row mask of each fold, in the order of `list_folds`."""
        return (self.folds == fold for fold in self.list_folds())

    def iterate_splits(self) -> Iterator["Split"]:
        """Yield the split that holds out each fold, in the order of `list_folds`."""
        for fold in self.list_folds():
            is_validation = self.folds == fold
            yield Split(fold, self.select_rows(~is_validation), self.select_rows(is_validation))

    def list_varying_features(self) -> list[str]:
        """Return the features that have at least two distinct values other than NaN."""
        return [
            name
            for name, column in zip(self.feature_names, self.feature_matrix.T, strict=True)
            if len(set(column[~np.isnan(column)])) > 1
        ]

    def describe_insufficiency(self, row_noun: str = "rated views") -> str | None:
        """Return why no model can be fitted and validated, or None if one can.

        `row_noun` is the plural by which the message refers to the rows.
        """
        if len(self) < MIN_ROW_COUNT:
            return (
                f"There are {len(self)} {row_noun}, and a model needs {MIN_ROW_COUNT}. "
                "Collect ratings of more; about 200 give a useful model."
            )
        fold_sizes = np.sort(np.unique(self.folds, return_counts=True)[1])
        if len(fold_sizes) < MIN_FOLD_COUNT or fold_sizes[:-2].sum() < _MIN_INNER_TRAIN_ROW_COUNT:
            sizes_text = ", ".join(map(str, fold_sizes[::-1]))
            return (
                f"The {row_noun} fall in too few folds (of {sizes_text}), so a "
                "model cannot be tested on places that it has not seen. Collect ratings from at "
                f"least {MIN_FOLD_COUNT} separate places or groups, with "
                f"{_MIN_INNER_TRAIN_ROW_COUNT} or more in each."
            )
        if np.ptp(self.targets) < 1e-9:
            return (
                f"The target is constant: all {row_noun} have {self.targets[0]:g}. "
                "Collect ratings of places that differ, both good and poor."
            )
        if not self.list_varying_features():
            return (
                f"No feature differs between the {row_noun}. Collect ratings of different places."
            )
        return None


@dataclass(frozen=True)
class Split:
    """The rows of one fold as `validation`, and all other rows as `train`."""

    fold: int
    train: Dataset
    validation: Dataset


def predict_out_of_fold(
    dataset: Dataset, predict_split: Callable[[Split], np.ndarray]
) -> np.ndarray:
    """Return a float64 prediction for every row of `dataset`, in row order.

    `predict_split` is called once for each fold. It returns an array whose first axis matches
    `split.validation`, from a model that was not fitted to those rows.
    """
    in_fold_order = np.concatenate([predict_split(split) for split in dataset.iterate_splits()])
    predictions = np.empty(in_fold_order.shape)
    predictions[np.argsort(dataset.folds, kind="stable")] = in_fold_order
    return predictions
