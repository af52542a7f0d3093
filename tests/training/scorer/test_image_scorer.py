"""The image scorer on synthetic vectors, with and without a prior."""

from dataclasses import replace

import numpy as np
import pytest
from parksight.calibration.metrics import compute_regression_metrics, has_significant_skill
from parksight.models.trees import compute_image_scores
from parksight.training.scorer.dataset import Dataset
from parksight.training.scorer.image_scorer import fit_image_scorer
from parksight.training.scorer.options import TrainingOptions
from parksight.training.scorer.tuning import select_models

EMBEDDING_SIZE = 60
VECTOR_SIZE = 80
TEST_ROW_COUNT = 1000


def create_datasets(row_count, *, prior_effect, residual_effect=0.0, seed=0):
    """Return train and test sets. The effects are correlations with the unit-variance target.

    The residual effect is that of the vector's last number, which is outside the embedding.
    """
    rng = np.random.default_rng(seed)
    rows = np.arange(row_count + TEST_ROW_COUNT)
    vectors = rng.normal(size=(len(rows), VECTOR_SIZE))
    prior = rng.normal(size=EMBEDDING_SIZE)
    prior_scores = vectors[:, :EMBEDDING_SIZE] @ prior / np.linalg.norm(prior)
    noise = rng.normal(0, np.sqrt(1 - prior_effect**2 - residual_effect**2), len(rows))
    dataset = Dataset(
        feature_names=["a", "b", "c"],
        feature_matrix=rng.random((len(rows), 3)),
        targets=3 + prior_effect * prior_scores + residual_effect * vectors[:, -1] + noise,
        weights=np.ones(len(rows)),
        location_groups=rows,
        folds=rows % 5,
        image_features=vectors,
        embedding_size=EMBEDDING_SIZE,
        image_prior=prior,
    )
    return dataset.select_rows(rows[:row_count]), dataset.select_rows(rows[row_count:])


def compute_test_r2(train, test):
    weights, _ = fit_image_scorer(train)
    predicted = compute_image_scores(test.image_features, weights)
    return compute_regression_metrics(test.targets, predicted).r2


def test_30_rows_reach_most_of_the_priors_r2_and_none_of_it_without_the_prior():
    splits = [create_datasets(30, prior_effect=0.6, seed=seed) for seed in range(10)]

    with_prior = [compute_test_r2(train, test) for train, test in splits]
    without_prior = [
        compute_test_r2(replace(train, image_prior=None), test) for train, test in splits
    ]

    assert np.mean(with_prior) > 0.7 * 0.6**2
    assert np.mean(without_prior) < 0.05


@pytest.mark.parametrize("prior_effect", [0.5, 0, -0.5])
def test_many_rows_learn_the_residual_whether_or_not_the_prior_is_right(prior_effect):
    train, test = create_datasets(600, prior_effect=prior_effect, residual_effect=0.7)

    assert compute_test_r2(train, test) > 0.85 * (prior_effect**2 + 0.7**2)


def test_predictions_do_not_depend_on_the_units_of_the_prior_or_the_embedding():
    train, _ = create_datasets(50, prior_effect=0.5, residual_effect=0.5)
    scales = np.where(np.arange(VECTOR_SIZE) < EMBEDDING_SIZE, 0.01, 1)
    rescaled = replace(
        train, image_features=train.image_features * scales + 2, image_prior=train.image_prior * 7
    )

    assert fit_image_scorer(rescaled)[1] == pytest.approx(fit_image_scorer(train)[1], abs=1e-4)


def test_trees_do_not_fit_the_noise_that_a_prior_leaves():
    train, _ = create_datasets(40, prior_effect=0.6)

    model = select_models(train, TrainingOptions(trial_count=5)).best_model

    assert model.spec.uses_image
    assert not model.booster.feature_importance().any()


@pytest.mark.parametrize(("correlation", "min_rate", "max_rate"), [(0, 0.02, 0.08), (0.5, 0.85, 1)])
def test_skill_test_holds_its_level_and_has_power_on_40_rows(correlation, min_rate, max_rate):
    predictions, noise = np.random.default_rng(0).normal(size=(2, 400, 40))
    observations = correlation * predictions + np.sqrt(1 - correlation**2) * noise

    is_significant = [
        has_significant_skill(observed, predicted, np.zeros(40), np.arange(40))
        for observed, predicted in zip(observations, predictions, strict=True)
    ]

    assert min_rate < np.mean(is_significant) <= max_rate
