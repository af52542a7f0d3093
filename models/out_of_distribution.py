"""Detecting views that are unlike the rated views, whose scores are therefore extrapolated."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..core.stored_keys import StoredKeys
from .trees import FeatureValues, build_feature_matrix, decode_feature_vectors

_FALSE_POSITIVE_RATE = 0.02
"""The fraction of rated views that are flagged when each fold is tested against the others."""
_PRINCIPAL_AXIS_COUNT = 48
_KEYS = StoredKeys("scale", indicator_names="shares", mean="centre", shrinkage_axes="discounts")


@dataclass(frozen=True)
class OutOfDistributionDetector:
    """A Mahalanobis distance over a view's indicators and feature vector, with a threshold of 1.

    The covariance is isotropic, except that the principal axes of the rated views are
    down-weighted.
    """

    indicator_names: Sequence[str]
    mean: np.ndarray
    scale: np.ndarray
    shrinkage_axes: np.ndarray

    def is_out_of_distribution(self, indicators: FeatureValues, features: bytes) -> bool:
        embeddings = _build_embeddings([indicators], [features], self.indicator_names)
        return bool(self.compute_distances(embeddings)[0] > 1)

    def compute_distances(self, embeddings: np.ndarray) -> np.ndarray:
        offsets = (embeddings - self.mean) * self.scale
        squared_norms = np.square(offsets).sum(axis=1)
        shrinkage = np.square(offsets @ self.shrinkage_axes).sum(axis=1)
        return np.sqrt((squared_norms - shrinkage).clip(0))

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        np.savez(buffer, **_KEYS.serialize_fields(self))
        return buffer.getvalue()


def read_out_of_distribution_detector(path: Path) -> OutOfDistributionDetector:
    with np.load(path) as stored:
        fields = _KEYS.deserialize_fields(stored)
    fields["indicator_names"] = fields["indicator_names"].tolist()
    return OutOfDistributionDetector(**fields)


def fit_out_of_distribution_detector(
    rows: Sequence[FeatureValues],
    features: Sequence[bytes],
    indicator_names: Sequence[str],
    folds: np.ndarray,
) -> OutOfDistributionDetector:
    """Fit a detector to all views, and calibrate its threshold on out-of-fold distances.

    `rows`, `features` and `folds` hold each view's indicators, feature vector and fold index.
    """
    embeddings = _build_embeddings(rows, features, indicator_names)
    # Scale the indicators and the feature vector to equal total variance, whatever their units.
    group_variances = np.split(embeddings.var(axis=0) + 1e-12, [len(indicator_names)])
    scale = np.concatenate(
        [np.full(len(group), group.sum() ** -0.5) for group in group_variances if len(group)]
    )

    def fit_detector(train_embeddings: np.ndarray) -> OutOfDistributionDetector:
        mean = train_embeddings.mean(axis=0)
        variances, axes = _compute_principal_axes((train_embeddings - mean) * scale)
        ridge = variances.sum() / _PRINCIPAL_AXIS_COUNT / 4 + 1e-12
        shrinkage_axes = axes * np.sqrt(variances / (variances + ridge))
        return OutOfDistributionDetector(indicator_names, mean, scale, shrinkage_axes)

    validation_distances = [
        fit_detector(embeddings[folds != fold]).compute_distances(embeddings[folds == fold])
        for fold in set(folds)
    ]
    threshold = np.quantile(np.concatenate(validation_distances), 1 - _FALSE_POSITIVE_RATE) + 1e-9
    return replace(fit_detector(embeddings), scale=scale / threshold)


def _compute_principal_axes(offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the largest variances of centred rows, and their axes as columns."""
    if len(offsets) > offsets.shape[1]:
        squared_norms, axes = np.linalg.eigh(offsets.T @ offsets)
    else:  # With few rows, this is much faster.
        axes, singular_values, _ = np.linalg.svd(offsets.T, full_matrices=False)
        squared_norms = np.square(singular_values)
    indices = squared_norms.argsort()[-_PRINCIPAL_AXIS_COUNT:]
    return squared_norms[indices].clip(0) / (len(offsets) - 1), axes[:, indices]


def _build_embeddings(
    rows: Sequence[FeatureValues], features: Sequence[bytes], indicator_names: Sequence[str]
) -> np.ndarray:
    """Return a row for each view: its indicators, with 0 if undefined, then its feature vector."""
    indicators = np.nan_to_num(build_feature_matrix(rows, indicator_names))
    return np.hstack([indicators, decode_feature_vectors(features)])
