"""Fitting LightGBM models, and choosing their number of boosting rounds by cross-validation."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import lightgbm
import numpy as np

from ...core.config import ConfigModel
from ...core.stored_keys import StoredKeys
from ...models.trees import IMAGE_SCORE_FEATURE, compute_image_scores
from .dataset import Dataset
from .image_scorer import fit_image_scorer

PUBLISHED_PARAMETERS = {
    "learning_rate": 0.05,
    "max_depth": 7,
    "num_leaves": 31,
    "lambda_l1": 0.1,
    "lambda_l2": 0.2,
    "min_data_in_leaf": 20,
    "feature_fraction": 0.8,
    "bagging_fraction": 0.8,
    "extra_trees": False,
}
_FIXED_PARAMETERS = {
    "bagging_freq": 5,
    "max_bin": 63,
    "feature_pre_filter": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
_CANDIDATE_ROUND_COUNTS = (1, 3, 6, 10, 15, 22, 32, 45, 60, 80, 110, 150, 200, 260, 330, 400)
"""The maximum is the size of model that a rig compiles in a few seconds."""
_MAX_EVALUATIONS_WITHOUT_IMPROVEMENT = 2


class ModelSpec(ConfigModel):
    """The features and hyperparameters from which a model is fitted."""

    model_config = StoredKeys(
        "uses_image", "parameters", feature_names="features", round_count="rounds"
    ).model_config

    feature_names: list[str]
    uses_image: bool = False
    """Whether the trees are fitted to the residuals of an image scorer."""
    parameters: dict[str, Any] = PUBLISHED_PARAMETERS
    round_count: int = 100


@dataclass(frozen=True)
class FittedModel:
    spec: ModelSpec
    booster: lightgbm.Booster
    image_weights: np.ndarray | None

    def predict(self, dataset: Dataset) -> np.ndarray:
        feature_matrix = dataset.select_features(self.spec.feature_names).feature_matrix
        initial_scores = np.zeros(len(dataset))
        if self.image_weights is not None and dataset.image_features is not None:
            initial_scores = compute_image_scores(dataset.image_features, self.image_weights)
            feature_matrix = np.c_[feature_matrix, initial_scores]
        return initial_scores + np.asarray(self.booster.predict(feature_matrix, num_threads=1))


def fit_model(dataset: Dataset, spec: ModelSpec) -> FittedModel:
    binned, image_weights = _prepare_training_data(dataset, spec)
    parameters = _resolve_parameters(spec.parameters, dataset)
    return FittedModel(spec, lightgbm.train(parameters, binned, spec.round_count), image_weights)


class ValidationScore(NamedTuple):
    """A cross-validated error. Scores order by error, and then by the smaller model."""

    mean_squared_error: float
    round_count: int


class CrossValidator:
    """Cross-validates hyperparameters on a dataset that is binned only once."""

    def __init__(self, dataset: Dataset, spec: ModelSpec) -> None:
        binned, _ = _prepare_training_data(dataset, spec)
        binned.construct()
        self._dataset = dataset
        self._splits: list[tuple[lightgbm.Dataset, lightgbm.Dataset]] = []
        self._fold_weights: list[float] = []
        for is_validation in dataset.iterate_validation_masks():
            train = binned.subset(np.flatnonzero(~is_validation).tolist())
            validation = binned.subset(np.flatnonzero(is_validation).tolist())
            self._splits.append((train, validation))
            self._fold_weights.append(dataset.weights[is_validation].sum())

    def find_best_round_count(
        self, parameters: dict[str, Any], should_prune: Callable[[int, float], bool] | None = None
    ) -> ValidationScore:
        """Return the minimum error and its round count, boosting until the error stops falling.

        `should_prune` receives the current round count and the minimum error so far, and can end
        the search early.
        """
        boosters = []
        for train, validation in self._splits:
            booster = lightgbm.Booster(_resolve_parameters(parameters, self._dataset), train)
            boosters.append(booster.add_valid(validation, "validation"))

        scores: list[ValidationScore] = []
        completed_round_count = 0
        for round_count in _CANDIDATE_ROUND_COUNTS:
            for booster in boosters:
                for _ in range(round_count - completed_round_count):
                    booster.update()
            completed_round_count = round_count

            fold_errors = [booster.eval_valid()[0][2] for booster in boosters]
            error = float(np.average(fold_errors, weights=self._fold_weights))
            scores.append(ValidationScore(error, round_count))
            best_score = min(scores)
            if best_score not in scores[-_MAX_EVALUATIONS_WITHOUT_IMPROVEMENT:]:
                break
            if should_prune and should_prune(round_count, best_score.mean_squared_error):
                break
        return min(scores)


def _resolve_parameters(parameters: dict[str, Any], dataset: Dataset) -> dict[str, Any]:
    """Add the fixed parameters, and scale the L1 penalty by the targets' standard deviation.

    The penalty is in the target's units, which are arbitrary in a user's table.
    """
    l1_penalty = parameters["lambda_l1"] * dataset.targets.std()
    return parameters | _FIXED_PARAMETERS | {"lambda_l1": l1_penalty}


def _prepare_training_data(
    dataset: Dataset, spec: ModelSpec
) -> tuple[lightgbm.Dataset, np.ndarray | None]:
    """Return LightGBM's dataset, and the image scorer's weights if `spec.uses_image`.

    The image scorer's out-of-fold output is both the initial score and an extra feature.
    """
    feature_names = list(spec.feature_names)
    feature_matrix = dataset.select_features(feature_names).feature_matrix
    image_weights = initial_scores = None
    if spec.uses_image:
        image_weights, initial_scores = fit_image_scorer(dataset)
        feature_names.append(IMAGE_SCORE_FEATURE)
        feature_matrix = np.c_[feature_matrix, initial_scores]
    # LightGBM rejects many characters that can occur in a table's headers.
    has_valid_names = all(re.fullmatch(r"\w+", name, re.ASCII) for name in feature_names)
    binned = lightgbm.Dataset(
        np.array(feature_matrix, order="C"),
        dataset.targets.copy(),
        weight=dataset.weights,
        init_score=initial_scores,
        feature_name=feature_names if has_valid_names else "auto",
        params=_FIXED_PARAMETERS,
        free_raw_data=False,
    )
    return binned, image_weights
