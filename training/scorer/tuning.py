"""Selecting a model's features and hyperparameters, by cross-validation within its train set."""

from dataclasses import dataclass
from typing import Any

import optuna

from .boosting import (
    PUBLISHED_PARAMETERS,
    CrossValidator,
    FittedModel,
    ModelSpec,
    ValidationScore,
    fit_model,
)
from .dataset import Dataset
from .feature_selection import select_features
from .options import TrainingOptions

# After the warm-up, a trial is pruned if its error exceeds the best trial's by this ratio.
_PRUNING_ERROR_RATIO = 1.25
_PRUNING_WARMUP_ROUND_COUNT = 60
_SELECTION_BIAS_ROW_COUNT = 12
"""By chance, the best of k splits removes the error of about 2 ln k rows. This is for k = 400."""


@dataclass(frozen=True)
class SelectedModels:
    indicator_model: FittedModel
    """Fitted without image features."""
    best_model: FittedModel
    """Has an image scorer if there is a prior, or if that lowers the validation error."""


def select_models(dataset: Dataset, options: TrainingOptions) -> SelectedModels:
    """Select features, tune hyperparameters, and fit the resulting models to all of `dataset`."""

    def tune_and_fit(spec: ModelSpec, validator: CrossValidator) -> FittedModel:
        tuned_spec, _ = _tune_spec(spec, validator, len(dataset), options.trial_count)
        return fit_model(dataset, tuned_spec)

    indicator_spec = ModelSpec(feature_names=select_features(dataset, options))
    indicator_validator = CrossValidator(dataset, indicator_spec)
    indicator_model = tune_and_fit(indicator_spec, indicator_validator)
    if dataset.image_features is not None:
        image_spec = indicator_spec.model_copy(update={"uses_image": True})
        if dataset.image_prior is not None:
            return SelectedModels(indicator_model, _fit_from_prior(dataset, image_spec, options))
        image_validator = CrossValidator(dataset, image_spec)
        # The two are compared untuned, because the minimum error of many trials is biased low.
        image_score = image_validator.find_best_round_count(PUBLISHED_PARAMETERS)
        indicator_score = indicator_validator.find_best_round_count(PUBLISHED_PARAMETERS)
        if image_score < indicator_score:
            return SelectedModels(indicator_model, tune_and_fit(image_spec, image_validator))
    return SelectedModels(indicator_model, indicator_model)


def _fit_from_prior(dataset: Dataset, spec: ModelSpec, options: TrainingOptions) -> FittedModel:
    """Fit an image scorer, with trees that split only if they gain more than tuning does by chance.

    On a few dozen rows, tuned trees would otherwise undo much of the prior's benefit.
    """
    validator = CrossValidator(dataset, spec)
    tuned_spec, tuned_score = _tune_spec(spec, validator, len(dataset), options.trial_count)
    single_leaf_parameters = PUBLISHED_PARAMETERS | {"min_data_in_leaf": len(dataset)}
    single_leaf_score = validator.find_best_round_count(single_leaf_parameters)
    selection_bias = 1 + _SELECTION_BIAS_ROW_COUNT / len(dataset)
    if tuned_score.mean_squared_error * selection_bias < single_leaf_score.mean_squared_error:
        return fit_model(dataset, tuned_spec)
    single_leaf_update = {"parameters": single_leaf_parameters, "round_count": 1}
    return fit_model(dataset, spec.model_copy(update=single_leaf_update))


def _tune_spec(
    spec: ModelSpec, validator: CrossValidator, row_count: int, trial_count: int
) -> tuple[ModelSpec, ValidationScore]:
    """Return `spec` with the best result of a TPE search, and that result's score.

    The search starts at `PUBLISHED_PARAMETERS`.
    """
    score_by_trial: dict[int, ValidationScore] = {}

    def should_prune(round_count: int, error: float) -> bool:
        if not score_by_trial or round_count < _PRUNING_WARMUP_ROUND_COUNT:
            return False
        return error > _PRUNING_ERROR_RATIO * min(score_by_trial.values()).mean_squared_error

    def evaluate_trial(trial: optuna.Trial) -> float:
        parameters = _suggest_parameters(trial, row_count)
        score = validator.find_best_round_count(parameters, should_prune)
        score_by_trial[trial.number] = score
        return score.mean_squared_error

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=0, multivariate=True))
    study.enqueue_trial(PUBLISHED_PARAMETERS)
    study.optimize(evaluate_trial, n_trials=trial_count)
    best_trial_index = min(score_by_trial, key=score_by_trial.__getitem__)
    best_score = score_by_trial[best_trial_index]
    best_update = {
        "parameters": study.trials[best_trial_index].params,
        "round_count": best_score.round_count,
    }
    return spec.model_copy(update=best_update), best_score


def _suggest_parameters(trial: optuna.Trial, row_count: int) -> dict[str, Any]:
    trial.suggest_float("learning_rate", 0.03, 0.3, log=True)
    trial.suggest_int("max_depth", 1, 7)
    trial.suggest_int("num_leaves", 2, 31, log=True)
    trial.suggest_float("lambda_l1", 1e-3, 1, log=True)
    trial.suggest_float("lambda_l2", 0.1, 50, log=True)
    trial.suggest_int("min_data_in_leaf", 3, max(20, min(row_count // 10, 200)), log=True)
    trial.suggest_float("feature_fraction", 0.2, 1)
    trial.suggest_float("bagging_fraction", 0.5, 1)
    trial.suggest_categorical("extra_trees", [False, True])
    return trial.params
