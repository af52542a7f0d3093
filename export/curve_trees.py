"""Approximating a weighted sum of response curves with LightGBM trees."""

from collections.abc import Mapping, Sequence

import lightgbm
import numpy as np

from ..core.errors import InvalidInputError
from ..models.trees import IMAGE_SCORE_FEATURE, FeatureValues, build_feature_matrix
from .starter import ResponseCurves

_SAMPLE_COUNT = 30_000
_SYNTHETIC_VALUE_FRACTION = 0.15
"""The fraction of sampled values that are drawn from 0 to 1 instead of from a reference view."""
_LIGHTGBM_PARAMETERS = {
    "learning_rate": 0.6,
    "num_leaves": 10,
    "min_data_in_leaf": 10,
    "max_bin": 127,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
_TREES_PER_TERM = 10


def fit_curve_trees(
    curves: ResponseCurves,
    terms: Mapping[str, float],
    reference_rows: Sequence[FeatureValues],
    *,
    base: float,
) -> lightgbm.Booster:
    """Return trees that approximate `base` plus the sum of weight × curve over `terms`.

    Only the indicators of one curve may interact.
    """
    if not terms:
        return _fit_constant_tree(base)
    feature_names = list(_build_columns(curves, terms, reference_rows))
    samples = _sample_features(build_feature_matrix(reference_rows, feature_names))
    targets = base + curves.evaluate_terms(terms, dict(zip(feature_names, samples.T, strict=True)))
    interaction_groups = [
        [feature_names.index(name) for name in curves.curves[curve]] for curve in terms
    ]
    return lightgbm.train(
        _LIGHTGBM_PARAMETERS | {"interaction_constraints": interaction_groups},
        lightgbm.Dataset(samples, targets, feature_name=feature_names),
        num_boost_round=_TREES_PER_TERM * len(interaction_groups),
    )


def fit_centred_curve_trees(
    curves: ResponseCurves,
    terms: Mapping[str, float],
    reference_rows: Sequence[FeatureValues],
    *,
    mean: float,
) -> lightgbm.Booster:
    """Like `fit_curve_trees`, with the base at which `reference_rows` average `mean`."""
    columns = _build_columns(curves, terms, reference_rows)
    base = mean - float(curves.evaluate_terms(terms, columns).mean())
    return fit_curve_trees(curves, terms, reference_rows, base=base)


def _fit_constant_tree(value: float) -> lightgbm.Booster:
    samples = np.linspace(0, 1, 100)[:, None]
    dataset = lightgbm.Dataset(samples, np.full(100, value), feature_name=[IMAGE_SCORE_FEATURE])
    return lightgbm.train(_LIGHTGBM_PARAMETERS, dataset, num_boost_round=1)


def _build_columns(
    curves: ResponseCurves, terms: Mapping[str, float], rows: Sequence[FeatureValues]
) -> dict[str, np.ndarray]:
    """Return each used indicator's values. A missing value is 0, as it is to the trees."""
    columns = {}
    for name in (name for curve in terms for name in curves.curves[curve]):
        column = build_feature_matrix(rows, [name])[:, 0]
        if np.isnan(column).all():
            raise InvalidInputError(f"The curves use {name}, which was measured in no photo.")
        columns[name] = np.nan_to_num(column)
    return columns


def _sample_features(reference_matrix: np.ndarray) -> np.ndarray:
    """Return a deterministic training matrix, rounded through float32.

    Most values come from the reference views, so that SHAP values are relative to a typical park.
    Columns are sampled independently, so that no indicator becomes a proxy for another.
    """
    rng = np.random.default_rng(0)
    columns = [
        rng.choice(column[~np.isnan(column)], _SAMPLE_COUNT) for column in reference_matrix.T
    ]
    samples = np.stack(columns, axis=1)
    is_synthetic = rng.random(samples.shape) < _SYNTHETIC_VALUE_FRACTION
    synthetic_values = rng.random(samples.shape) ** 2
    return np.where(is_synthetic, synthetic_values, samples).astype(np.float32).astype(float)
