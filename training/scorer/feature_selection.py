"""Optional feature selection: VIF, Boruta and recursive feature elimination, in that order."""

from dataclasses import replace
from itertools import compress

import numpy as np
from scipy import stats

from .boosting import PUBLISHED_PARAMETERS, CrossValidator, ModelSpec, fit_model
from .dataset import Dataset
from .options import TrainingOptions

MAX_VIF = 5
_BORUTA_ITERATION_COUNT = 20
_RFE_STEP_FRACTION = 0.2


def select_features(dataset: Dataset, options: TrainingOptions) -> list[str]:
    """Return the non-constant features that pass every method that `options` enables."""
    feature_names = dataset.list_varying_features() or list(dataset.feature_names)
    for is_enabled, select in (
        (options.use_vif, _select_by_vif),
        (options.use_boruta, _select_by_boruta),
        (options.use_rfe, _select_by_rfe),
    ):
        if is_enabled and len(feature_names) > 1:
            feature_names = select(dataset.select_features(feature_names))
    return feature_names


def compute_vif(feature_matrix: np.ndarray) -> np.ndarray:
    """Return each column's variance inflation factor. NaN is replaced by the column's mean."""
    centred = feature_matrix - np.nanmean(feature_matrix, 0)
    normalized = np.nan_to_num(centred / (np.nanstd(feature_matrix, 0) + 1e-12))
    normalized /= np.linalg.norm(normalized, axis=0) + 1e-12
    correlations = normalized.T @ normalized
    return np.linalg.inv(correlations + 1e-9 * np.eye(len(correlations))).diagonal()


def _select_by_vif(dataset: Dataset) -> list[str]:
    """Drop features until every VIF is below `MAX_VIF`.

    The last inflated feature is dropped first, because the main features are listed first.
    """
    feature_names = list(dataset.feature_names)
    while True:
        vif = compute_vif(dataset.select_features(feature_names).feature_matrix)
        inflated_indices = np.flatnonzero(vif >= MAX_VIF)
        if not inflated_indices.size:
            return feature_names
        del feature_names[inflated_indices[-1]]


def _select_by_boruta(dataset: Dataset) -> list[str]:
    """Drop features that too seldom outrank every shuffled copy (Kursa and Rudnicki)."""
    rng = np.random.default_rng(0)
    feature_count = len(dataset.feature_names)
    extended_names = [f"c{index}" for index in range(2 * feature_count)]
    subsample_size = max(len(dataset) * 2 // 3, 2)
    hit_counts = np.zeros(feature_count)
    for _ in range(_BORUTA_ITERATION_COUNT):
        # Without subsampling, a spurious correlation with the target would win every iteration.
        subsample = dataset.select_rows(rng.permutation(len(dataset))[:subsample_size])
        shadow_features = rng.permuted(subsample.feature_matrix, axis=0)
        extended = replace(
            subsample,
            feature_names=extended_names,
            feature_matrix=np.hstack([subsample.feature_matrix, shadow_features]),
        )
        importances = _compute_gain_importances(extended)
        hit_counts += importances[:feature_count] > importances[feature_count:].max()
    p_values = stats.binom.cdf(hit_counts, _BORUTA_ITERATION_COUNT, 0.5)
    is_selected = (p_values > 0.05) | (hit_counts == hit_counts.max())
    return list(compress(dataset.feature_names, is_selected))


def _select_by_rfe(dataset: Dataset) -> list[str]:
    """Repeatedly drop the least important features, and return the subset with minimum error."""
    feature_names = list(dataset.feature_names)
    subsets = []
    while feature_names:
        validator = CrossValidator(dataset, ModelSpec(feature_names=feature_names))
        score = validator.find_best_round_count(PUBLISHED_PARAMETERS)
        subsets.append((score.mean_squared_error, len(feature_names), feature_names))

        drop_count = max(1, int(len(feature_names) * _RFE_STEP_FRACTION))
        importances = _compute_gain_importances(dataset.select_features(feature_names))
        retained_indices = np.sort(np.argsort(importances)[drop_count:])
        feature_names = [feature_names[index] for index in retained_indices]
    _, _, best_feature_names = min(subsets)
    return best_feature_names


def _compute_gain_importances(dataset: Dataset) -> np.ndarray:
    """Return each feature's total split gain in a small model."""
    overrides = {"min_data_in_leaf": 5, "num_leaves": 8, "feature_fraction": 0.5}
    spec = ModelSpec(
        feature_names=list(dataset.feature_names),
        parameters=PUBLISHED_PARAMETERS | overrides,
        round_count=50,
    )
    return fit_model(dataset, spec).booster.feature_importance("gain")
