"""Compiled trees against LightGBM, and the starter's trees against their response curves."""

import lightgbm
import numpy as np
import pytest
from parksight.export.starter import read_starter_config
from parksight.export.trees import write_trees
from parksight.models.bundle import load_bundle
from parksight.models.segmenter import EMBEDDING_SIZE
from parksight.models.trees import (
    Scorer,
    TreeModel,
    build_feature_matrix,
    compute_image_scores,
    decode_feature_vectors,
)

BUNDLE = load_bundle()
EDGE_CASE_VALUES = [None, float("nan"), 0.0, 1.0, 0.9999999999999999, 0.3, 1e-40]
FEATURES = np.linspace(-1, 1, EMBEDDING_SIZE, dtype="<f2").tobytes()


def generate_rows(feature_names, row_count):
    """Return random rows in which 30% of the values are edge cases."""
    rng = np.random.default_rng(0)

    def sample_value():
        if rng.random() < 0.3:
            return EDGE_CASE_VALUES[rng.integers(len(EDGE_CASE_VALUES))]
        return rng.random() ** 3

    return [{name: sample_value() for name in feature_names} for _ in range(row_count)]


def assert_compiled_matches_lightgbm(models, rows):
    scorer = Scorer(models)
    assert scorer.is_compiled
    scores_by_row = [scorer(row, FEATURES) for row in rows]
    for name, model in models.items():
        expected = model.booster.predict(build_feature_matrix(rows, model.feature_names))
        if model.image_weights is not None:
            expected += compute_image_scores(
                decode_feature_vectors([FEATURES]), model.image_weights
            )
        assert [scores[name] for scores in scores_by_row] == pytest.approx(expected, abs=1e-6)


def test_compiled_starter_trees_match_lightgbm():
    assert_compiled_matches_lightgbm(BUNDLE.tree_models, generate_rows(BUNDLE.indicators, 1000))


def test_compiled_trees_trained_with_missing_values_match_lightgbm(tmp_path):
    feature_names = ["a", "b", "c"]
    rows = generate_rows(feature_names, 2000)
    feature_matrix = build_feature_matrix(rows, feature_names)
    targets = np.nan_to_num(feature_matrix, nan=-2) @ [1, 2, 3]
    dataset = lightgbm.Dataset(feature_matrix, targets, feature_name=feature_names)
    booster = lightgbm.train({"verbose": -1, "num_threads": 1}, dataset, num_boost_round=15)

    write_trees(booster, tmp_path)

    assert_compiled_matches_lightgbm({"score": TreeModel(tmp_path)}, rows)


def test_cached_libraries_load_without_compiler(monkeypatch):
    Scorer(BUNDLE.tree_models)  # Populates the cache.
    monkeypatch.setenv("CC", "no-such-compiler")

    assert Scorer(BUNDLE.tree_models).is_compiled


def test_scorer_without_compiler_or_cache_falls_back_with_equal_scores(monkeypatch, tmp_path):
    compiled_scorer = Scorer(BUNDLE.tree_models)
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setenv("PARKSIGHT_CACHE", str(tmp_path))

    fallback_scorer = Scorer(BUNDLE.tree_models)

    assert not fallback_scorer.is_compiled
    for row in generate_rows(BUNDLE.indicators, 30):
        expected = compiled_scorer(row, FEATURES)
        assert fallback_scorer(row, FEATURES) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("score_name", BUNDLE.tree_models)
def test_starter_explainers_approximate_response_curves_up_to_an_offset(score_name):
    model = BUNDLE.explainers[score_name]
    feature_matrix = np.random.default_rng(1).random((2000, len(model.feature_names))) ** 3
    expected = read_starter_config().evaluate_score(score_name, feature_matrix)

    errors = model.booster.predict(feature_matrix) - expected

    assert np.abs(errors - np.median(errors)).mean() < 0.04
