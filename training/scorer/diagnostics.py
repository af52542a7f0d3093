"""Optional out-of-fold diagnostics: baseline models, a permutation test and feature ablation."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...calibration.metrics import RegressionMetrics, compute_regression_metrics
from .boosting import ModelSpec, fit_model
from .dataset import Dataset, Split, predict_out_of_fold

_ParameterGrid = dict[str, list[float]]


def evaluate_baseline_models(dataset: Dataset) -> dict[str, RegressionMetrics]:
    """Return the metrics of other regressors on the indicators, by display name.

    Each is tuned by a small grid search within the training folds.
    """
    varying = dataset.select_features(dataset.list_varying_features())
    metrics_by_name = {}
    for name, (regressor, grid) in _create_baseline_regressors().items():
        predicted = predict_out_of_fold(varying, partial(_tune_and_predict, regressor, grid))
        metrics_by_name[name] = compute_regression_metrics(dataset.targets, predicted)
    return metrics_by_name


def compute_permutation_p_value(
    dataset: Dataset, spec_by_fold: Mapping[int, ModelSpec], permutation_count: int
) -> float:
    """Return the p value of the out-of-fold R², with targets permuted within each fold."""
    rng = np.random.default_rng(0)
    observed_r2 = _compute_out_of_fold_r2(dataset, spec_by_fold)
    exceedance_count = 0
    for _ in range(permutation_count):
        order = np.arange(len(dataset))
        for is_in_fold in dataset.iterate_validation_masks():
            order[is_in_fold] = rng.permutation(order[is_in_fold])
        permuted = replace(dataset, targets=dataset.targets[order], weights=dataset.weights[order])
        if _compute_out_of_fold_r2(permuted, spec_by_fold) >= observed_r2:
            exceedance_count += 1
    return (exceedance_count + 1) / (permutation_count + 1)


def compute_feature_ablation(
    dataset: Dataset, spec_by_fold: Mapping[int, ModelSpec], feature_names: Sequence[str]
) -> dict[str, float]:
    """Return the decrease in out-of-fold R² when each of `feature_names` is set to zero."""
    full_r2 = _compute_out_of_fold_r2(dataset, spec_by_fold)
    return {
        name: full_r2 - _compute_out_of_fold_r2(_zero_feature(dataset, name), spec_by_fold)
        for name in feature_names
    }


def _create_baseline_regressors() -> dict[str, tuple[Any, _ParameterGrid]]:
    """Return each regressor with its grid, whose keys refer to the pipeline step "model"."""
    from sklearn.compose import TransformedTargetRegressor
    from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
    from sklearn.neural_network import MLPRegressor
    from sklearn.preprocessing import StandardScaler
    from xgboost import XGBRegressor

    boosting = {"n_estimators": 120, "learning_rate": 0.06, "subsample": 0.8, "random_state": 0}
    mlp = MLPRegressor(hidden_layer_sizes=(32, 16), solver="lbfgs", max_iter=150, random_state=0)
    return {
        "Random forest": (
            RandomForestRegressor(80, min_samples_leaf=3, random_state=0),
            {"model__max_features": [0.2, 0.5]},
        ),
        "XGBoost": (
            XGBRegressor(n_jobs=1, max_bin=64, **boosting),
            {"model__max_depth": [2, 4]},
        ),
        "GBDT": (
            GradientBoostingRegressor(max_features=0.4, **boosting),
            {"model__max_depth": [2, 4]},
        ),
        "Neural net": (
            TransformedTargetRegressor(mlp, transformer=StandardScaler()),
            {"model__regressor__alpha": [3, 15, 75]},
        ),
    }


def _tune_and_predict(regressor: Any, grid: _ParameterGrid, split: Split) -> np.ndarray:
    from sklearn.impute import SimpleImputer
    from sklearn.model_selection import GridSearchCV, PredefinedSplit
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import StandardScaler

    pipeline = Pipeline(
        [("imputer", SimpleImputer()), ("scaler", StandardScaler()), ("model", regressor)]
    )
    inner_folds = PredefinedSplit(split.train.folds)
    search = GridSearchCV(pipeline, grid, cv=inner_folds, scoring="neg_mean_squared_error")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The MLP deliberately stops before it converges.
        search.fit(split.train.feature_matrix, split.train.targets)
        return search.predict(split.validation.feature_matrix)


def _zero_feature(dataset: Dataset, feature_name: str) -> Dataset:
    is_zeroed = np.equal(dataset.feature_names, feature_name)
    return replace(dataset, feature_matrix=np.where(is_zeroed, 0, dataset.feature_matrix))


def _compute_out_of_fold_r2(dataset: Dataset, spec_by_fold: Mapping[int, ModelSpec]) -> float:
    def predict_split(split: Split) -> np.ndarray:
        return fit_model(split.train, spec_by_fold[split.fold]).predict(split.validation)

    predicted = predict_out_of_fold(dataset, predict_split)
    return compute_regression_metrics(dataset.targets, predicted).r2
