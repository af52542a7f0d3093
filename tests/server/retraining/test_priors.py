"""Retraining from a starter's prior, and the scores of cohorts that did not rate."""

import json
import shutil
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from parksight.export.bundle_writer import write_manifest
from parksight.models.bundle import TREES_DIRECTORY, load_bundle
from parksight.models.segmenter import EMBEDDING_SIZE
from parksight.models.trees import (
    EXPLAINER_FILE,
    IMAGE_SCORER_FILE,
    Scorer,
    compute_image_scores,
    decode_feature_vectors,
)
from parksight.server.ratings.studies import delete_study
from parksight.server.report.documents import render_park_report
from parksight.server.retraining.job import load_training_report, retrain_scorer
from parksight.server.storage.store import ServerStore
from parksight.server.sync.releases import get_active_bundle, publish_release
from parksight.training.scorer.dataset import InsufficientDataError
from parksight.training.scorer.options import TrainingOptions
from parksight.training.scorer.priors import find_image_prior
from support.processes import run_command
from support.ratings import import_synthetic_ratings, import_synthetic_survey, score_by_paving

pytestmark = pytest.mark.slow

OPTIONS = TrainingOptions(trial_count=2)
COHORTS = ("children", "adults", "older")
PRIOR = np.r_[np.zeros(4), np.random.default_rng(0).normal(0, 0.6, EMBEDDING_SIZE - 4)]
"""It weights the synthetic vectors' weak components, which a few ratings cannot identify."""


def score_by_prior(view):
    return compute_image_scores(decode_feature_vectors([view.result.features]), np.r_[PRIOR, 3])[0]


def predict_scores(bundle, views, score_name):
    scorer = Scorer({score_name: bundle.tree_models[score_name]}, should_compile=False)
    return np.array(
        [scorer(view.result.indicators, view.result.features)[score_name] for view in views]
    )


def compute_cohort_difference(bundle, views):
    older_scores = predict_scores(bundle, views, "calm_older")
    return older_scores - predict_scores(bundle, views, "calm_adults")


@pytest.fixture(scope="module")
def prompted_bundle(tmp_path_factory):
    """The built-in bundle plus the dimension `calm`, with `PRIOR` and the trees of `safety`."""
    built_in = load_bundle()
    directory = shutil.copytree(built_in.directory, tmp_path_factory.mktemp("prompted") / "bundle")
    for cohort in COHORTS:
        score_directory = directory / TREES_DIRECTORY / f"calm_{cohort}"
        shutil.copytree(built_in.tree_models[f"safety_{cohort}"].directory, score_directory)
        np.save(score_directory / IMAGE_SCORER_FILE, np.r_[PRIOR, 1.5])
        explainer_text = built_in.explainers[f"safety_{cohort}"].booster.model_to_string()
        (score_directory / EXPLAINER_FILE).write_text(explainer_text)
    manifest = built_in.manifest
    update = {
        "format_version": 2,
        "dimension_labels": manifest.dimension_labels | {"calm": "Calm"},
        "quartiles": manifest.quartiles | {f"calm_{cohort}": [1, 2] for cohort in COHORTS},
    }
    return write_manifest(manifest.model_copy(update=update), directory)


@pytest.fixture(scope="module")
def first_run(prompted_bundle, tmp_path_factory):
    """`parksight retrain` on 40 rated views. `tidy` has no prior, and raters of unknown age."""
    directory = tmp_path_factory.mktemp("first")
    with ServerStore(directory / "data") as store:
        publish_release(store, prompted_bundle)
        views = import_synthetic_survey(store, directory / "park", 100)
        import_synthetic_ratings(store, views[:40], score_by_prior, dimension="calm")
        import_synthetic_ratings(store, views[:40], score_by_prior, dimension="tidy", cohort=None)
        import_synthetic_ratings(
            store, views[:2], score_by_prior, dimension="calm", cohort="children", seed=1
        )
        _, output = run_command(
            "retrain",
            "--data",
            store.directory,
            "--trials",
            OPTIONS.trial_count,
            "--out",
            directory,
        )
        yield SimpleNamespace(
            store=store,
            directory=directory,
            output=output,
            unrated_views=views[40:],
            results=load_training_report(store).results,
            bundle=get_active_bundle(store),
        )


def test_40_rated_views_train_a_score_with_a_prior_but_not_one_without(first_run):
    views = first_run.unrated_views

    predicted = predict_scores(first_run.bundle, views, "calm_adults")

    assert predicted == pytest.approx(list(map(score_by_prior, views)), abs=0.4)
    assert first_run.results["calm_adults"].evaluation.metrics.r2 > 0.6
    assert not first_run.results["tidy_adults"].is_promoted


def test_second_retraining_starts_from_the_same_prior(first_run):
    second_run = retrain_scorer(first_run.store, OPTIONS, force=True)

    predicted = second_run.report.results["calm_adults"].evaluation.predicted
    assert predicted == pytest.approx(first_run.results["calm_adults"].evaluation.predicted)
    assert second_run.promoted_bundle is None


def test_bundle_of_format_1_has_no_prior(prompted_bundle):
    manifest = prompted_bundle.manifest.model_copy(update={"format_version": 1})

    assert find_image_prior(replace(prompted_bundle, manifest=manifest), "calm") is None


def test_unrated_cohorts_are_not_named_as_trained(first_run):
    metrics = json.loads((first_run.directory / "metrics.json").read_text())
    schema = first_run.bundle.schema

    assert "nothing is trained or checked for children or older people" in first_run.output
    assert "calm_children" not in first_run.output
    assert list(metrics["scores"]) == ["calm_adults", "tidy_adults"]
    assert list(schema.margins) == ["calm_adults"]
    assert "not checked: calm (children, older people)." in schema.scorer_note


def test_raters_of_unknown_age_are_not_called_adults(first_run):
    assert first_run.results["tidy_adults"].label == "Tidy for raters of unknown age"
    assert "Tidy: the raters' ages are unknown" in first_run.output


def test_unrated_cohort_keeps_the_starters_difference(first_run, prompted_bundle):
    expected = compute_cohort_difference(prompted_bundle, first_run.unrated_views)

    actual = compute_cohort_difference(first_run.bundle, first_run.unrated_views)

    assert expected.std() > 0.1
    assert abs(actual - expected).mean() < 0.03


def test_pooled_scores_are_compared_separately_and_lose_their_claim_without_ratings(
    server_store, prompted_bundle, tmp_path
):
    """Release 583e16f also left pooled models for cohorts that had no ratings."""
    publish_release(server_store, prompted_bundle)
    views = import_synthetic_survey(server_store, tmp_path / "park", 100)
    studies = [
        import_synthetic_ratings(
            server_store, views[:56], score_by_paving, dimension=dimension, cohort=cohort, seed=seed
        )
        for seed, cohort in enumerate(("children", "older"))
        for dimension in ("calm", "tidy")
    ]

    results = retrain_scorer(server_store, OPTIONS).report.results

    assert all(result.is_promoted and result.is_pooled for result in results.values())
    html = render_park_report(server_store)
    for result in (results["calm_children"], results["calm_older"]):
        r2_cell = f'<td class="number">{result.incumbent_metrics.r2:.3f}'
        assert f"in use before, for {result.cohort.lower()}{r2_cell}" in html

    for study in studies:
        delete_study(server_store, study)
    for dimension in ("calm", "tidy"):
        import_synthetic_ratings(server_store, views, score_by_paving, dimension=dimension, seed=2)

    bundle = retrain_scorer(server_store, OPTIONS).promoted_bundle

    assert set(bundle.schema.margins) == {"calm_adults", "tidy_adults"}
    assert "tidy_older" not in bundle.schema.quartiles
    expected = compute_cohort_difference(prompted_bundle, views)
    assert abs(compute_cohort_difference(bundle, views) - expected).mean() < 0.03


def test_dimension_that_its_only_cohort_did_not_rate_raises_error(server_store, tmp_path):
    views = import_synthetic_survey(server_store, tmp_path / "park", 40)
    import_synthetic_ratings(server_store, views, score_by_paving, dimension="walking_safety")

    with pytest.raises(InsufficientDataError, match="checked for older people"):
        retrain_scorer(server_store, OPTIONS)
