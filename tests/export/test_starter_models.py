"""Calibrating contrasts and cohort differences on synthetic reference views."""

import math

import numpy as np
import pytest
from parksight.core.config import validate_config
from parksight.export.starter import StarterConfig
from parksight.export.starter_models import ReferenceViews, compute_gain, fit_starter_models
from parksight.models.trees import Scorer, TreeModel

CONFIG_VALUES = {
    "scorer": "test",
    "note": "Synthetic.",
    "dimensions": {"calm": "Calm"},
    "cohorts": {"children": "Children", "adults": "Adults"},
    "prompts": {"calm": {"positive": ["calm"], "negative": ["loud"], "scale": [0, 8]}},
    "curves": {"sky": {"svi": [[0, 0], [1, 1]]}, "green": {"gvi": [[0, 0], [1, 1]]}},
    "scores": {
        "calm_children": {"base": 2, "green": 1, "sky": 0.5},
        "calm_adults": {"base": 1, "green": 1},
    },
}
CONFIG = validate_config(StarterConfig, CONFIG_VALUES, source="test")
CONTRASTS = {"calm": np.array([0.3, -0.4, 0])}


def generate_reference(feature_std):
    """Return views whose vectors have an offset, and are longer than the contrast."""
    rng = np.random.default_rng(0)
    rows = [{"gvi": gvi, "svi": svi} for gvi, svi in rng.random((200, 2))]
    vectors = rng.normal(2, feature_std, (200, 5)).astype("<f2")
    return ReferenceViews(rows, [vector.tobytes() for vector in vectors])


REFERENCE = generate_reference(feature_std=0.5)


@pytest.fixture(scope="module")
def tree_models(tmp_path_factory):
    directory = tmp_path_factory.mktemp("trees")
    models = fit_starter_models(CONFIG, CONTRASTS, REFERENCE, max_gain=math.inf)
    for name, model in models.items():
        model.write_files(directory / name)
    return {name: TreeModel(directory / name) for name in models}


@pytest.fixture(scope="module")
def scores(tree_models):
    scorer = Scorer(tree_models)
    assert scorer.is_compiled
    view_scores = list(map(scorer, REFERENCE.indicator_rows, REFERENCE.features))
    return {name: np.array([scores[name] for scores in view_scores]) for name in tree_models}


def test_adults_score_is_contrast_with_fixed_mean_and_spread(scores):
    vectors = np.array([np.frombuffer(features, "<f2") for features in REFERENCE.features], float)
    projections = vectors[:, :3] @ CONTRASTS["calm"]

    expected = 5 + 0.8 * (projections - projections.mean()) / projections.std()

    assert scores["calm_adults"] == pytest.approx(expected, abs=1e-4)


def test_other_cohort_adds_centred_curve_difference_in_points_of_the_scale(scores):
    sky_fractions = np.array([row["svi"] for row in REFERENCE.indicator_rows])

    differences = scores["calm_children"] - scores["calm_adults"]

    assert differences == pytest.approx(sky_fractions - sky_fractions.mean(), abs=0.03)


def test_explainer_follows_curves_and_has_the_mean_of_the_scores(tree_models):
    greenery = np.array([row["gvi"] for row in REFERENCE.indicator_rows])

    explained = tree_models["calm_adults"].load_explainer().predict(REFERENCE.indicator_rows)

    assert explained == pytest.approx(5 + 2 * (greenery - greenery.mean()), abs=0.06)


@pytest.mark.parametrize("feature_std", [0, 0.01])
def test_near_identical_reference_is_limited_to_max_gain(feature_std):
    config = CONFIG.model_copy(update={"scores": {}})

    (model,) = fit_starter_models(
        config, CONTRASTS, generate_reference(feature_std), max_gain=0.25
    ).values()

    assert compute_gain(model.image_weights, model.scale) == pytest.approx(0.25)
