"""Nested cross-validation: each fold is predicted by a model selected and fitted without it."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from ...calibration.metrics import (
    compute_conformal_margin,
    compute_interval_coverage,
    compute_regression_metrics,
    has_significant_skill,
    has_significantly_lower_error,
)
from ...core.progress import ProgressCallback
from ...core.workers import JobRunner, run_on_all_cores
from .boosting import FittedModel
from .dataset import Dataset, Split, predict_out_of_fold
from .diagnostics import (
    compute_feature_ablation,
    compute_permutation_p_value,
    evaluate_baseline_models,
)
from .feature_selection import compute_vif
from .knees import find_knees
from .options import TrainingOptions
from .results import ModelEvaluation
from .tuning import SelectedModels, select_models

TOP_FEATURE_COUNT = 8
_MIN_R2 = 0.02
_INTERACTION_CELL_BUDGET = 4000
"""SHAP interactions cost rows × features, and their means converge well within this budget."""
_MIN_INTERACTION_ROW_COUNT = 20


@dataclass(frozen=True)
class TrainingResult:
    evaluation: ModelEvaluation
    models: SelectedModels
    """Selected and fitted on all folds."""


def train_and_validate(
    datasets: Sequence[Dataset],
    options: TrainingOptions,
    progress: ProgressCallback,
    job_runner: JobRunner = run_on_all_cores,
) -> list[TrainingResult]:
    """Return the final models and their out-of-fold evaluation, for each of `datasets`."""
    job_count = sum(len(dataset.list_folds()) + 1 for dataset in datasets)
    selection_jobs = (
        partial(select_models, train, options) for train in _iterate_train_sets(datasets)
    )
    selections: list[SelectedModels] = []
    for models in job_runner(selection_jobs):
        selections.append(models)
        progress(len(selections), job_count)

    remaining_selections = iter(selections)
    final_selections = []
    evaluation_jobs = []
    for dataset in datasets:
        folds = dataset.list_folds()
        *fold_models, final_models = islice(remaining_selections, len(folds) + 1)
        final_selections.append(final_models)
        evaluation_jobs.append(
            partial(_evaluate_models, dataset, fold_models, final_models, options)
        )
    return [
        TrainingResult(evaluation, models)
        for evaluation, models in zip(job_runner(evaluation_jobs), final_selections, strict=True)
    ]


def _iterate_train_sets(datasets: Sequence[Dataset]) -> Iterator[Dataset]:
    """Yield, for each dataset, the train set of each of its splits and then the dataset itself."""
    for dataset in datasets:
        for split in dataset.iterate_splits():
            yield split.train
        yield dataset


def _evaluate_models(
    dataset: Dataset,
    fold_models: Sequence[SelectedModels],
    final_models: SelectedModels,
    options: TrainingOptions,
) -> ModelEvaluation:
    """Measure accuracy with `fold_models`, one for each split, and explain `final_models`."""
    models_by_fold = dict(zip(dataset.list_folds(), fold_models, strict=True))
    best_by_fold = {fold: models.best_model for fold, models in models_by_fold.items()}
    indicator_by_fold = {fold: models.indicator_model for fold, models in models_by_fold.items()}
    observed = dataset.targets
    predicted = predict_out_of_fold(dataset, partial(_predict_with_fold_model, best_by_fold))
    indicator_predictions = predict_out_of_fold(
        dataset, partial(_predict_with_fold_model, indicator_by_fold)
    )
    mean_predictions = predict_out_of_fold(dataset, _predict_train_mean)

    explainer = final_models.indicator_model
    feature_names = explainer.spec.feature_names
    feature_matrix = dataset.select_features(feature_names).feature_matrix
    shap_values = np.asarray(explainer.booster.predict(feature_matrix, pred_contrib=True))[:, :-1]
    top_columns = _find_top_columns(shap_values)
    top_features = [feature_names[column] for column in top_columns]
    is_explained = bool(top_features) and _is_better_than_mean(
        dataset, indicator_predictions, mean_predictions, has_significantly_lower_error
    )
    interactions = np.empty(0)
    knees = []
    if is_explained:
        interactions = _compute_interactions(explainer, feature_matrix, top_columns)
        knees = find_knees(dataset.select_features(top_features), shap_values[:, top_columns])

    spec_by_fold = {fold: model.spec for fold, model in best_by_fold.items()}
    baseline_model_metrics = {}
    if options.compare_baselines:
        baseline_model_metrics = evaluate_baseline_models(dataset)
    vif = {}
    if options.use_vif:
        vif = dict(zip(feature_names, compute_vif(feature_matrix), strict=True))
    p_value = None
    if options.permutation_count:
        p_value = compute_permutation_p_value(dataset, spec_by_fold, options.permutation_count)
    ablation = {}
    if options.run_ablation:
        ablation = compute_feature_ablation(dataset, spec_by_fold, top_features)

    # A calibrated prior has almost no freedom to overfit, so it gets the more powerful test.
    has_prior = dataset.image_prior is not None
    significance_test = has_significant_skill if has_prior else has_significantly_lower_error

    return ModelEvaluation(
        metrics=compute_regression_metrics(observed, predicted),
        mean_baseline_metrics=compute_regression_metrics(observed, mean_predictions),
        indicator_metrics=compute_regression_metrics(observed, indicator_predictions),
        uses_image=final_models.best_model.spec.uses_image,
        beats_mean=_is_better_than_mean(dataset, predicted, mean_predictions, significance_test),
        is_explained=is_explained,
        margin=compute_conformal_margin(observed - predicted),
        coverage=compute_interval_coverage(observed - predicted, dataset.folds),
        fold_count=len(fold_models),
        observed=observed,
        predicted=predicted,
        feature_names=list(feature_names),
        excluded_features=[
            name for name in dataset.list_varying_features() if name not in feature_names
        ],
        feature_matrix=feature_matrix,
        explainer_text=explainer.booster.model_to_string(),
        top_features=top_features if is_explained else [],
        interactions=interactions,
        knees=knees,
        baseline_model_metrics=baseline_model_metrics,
        vif=vif,
        permutation_p=p_value,
        ablation=ablation,
    )


def _predict_with_fold_model(model_by_fold: Mapping[int, FittedModel], split: Split) -> np.ndarray:
    return model_by_fold[split.fold].predict(split.validation)


def _predict_train_mean(split: Split) -> np.ndarray:
    return np.full(len(split.validation), split.train.targets.mean())


def _find_top_columns(shap_values: np.ndarray) -> list[int]:
    """Return the columns with the largest non-zero mean absolute SHAP value, largest first."""
    importances = np.abs(shap_values).mean(axis=0)
    ranked_columns = np.argsort(-importances)[:TOP_FEATURE_COUNT].tolist()
    return [column for column in ranked_columns if importances[column] > 0]


def _is_better_than_mean(
    dataset: Dataset,
    predicted: np.ndarray,
    mean_predictions: np.ndarray,
    significance_test: Callable[..., bool],
) -> bool:
    """Return whether `predicted` passes `significance_test` and has an R² above `_MIN_R2`.

    The train mean is negatively correlated with the held-out targets, so significance alone does
    not imply a positive R².
    """
    r2 = compute_regression_metrics(dataset.targets, predicted).r2
    return r2 > _MIN_R2 and significance_test(
        dataset.targets, predicted, mean_predictions, dataset.location_groups
    )


def _compute_interactions(
    model: FittedModel, feature_matrix: np.ndarray, columns: list[int]
) -> np.ndarray:
    """Return the mean absolute SHAP interaction of each pair of `columns`, on a sample of rows."""
    import shap

    row_count = _MIN_INTERACTION_ROW_COUNT + _INTERACTION_CELL_BUDGET // feature_matrix.shape[1]
    sampled_rows = np.random.default_rng(0).permutation(feature_matrix)[:row_count]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        interactions = shap.TreeExplainer(model.booster).shap_interaction_values(sampled_rows)
    return np.abs(interactions).mean(axis=0)[np.ix_(columns, columns)]
