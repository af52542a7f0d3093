"""Scores for cohorts that did not rate: a trained cohort's score plus the starter's difference.

Such a score is comparable with the trained one, but is not listed as trained and has no interval.
"""

import shutil
from collections.abc import Sequence
from pathlib import Path

import lightgbm
import numpy as np

from ...core.atomic_files import write_file
from ...export.trees import write_trees
from ...models.bundle import TREES_DIRECTORY, Manifest
from ...models.trees import (
    EXPLAINER_FILE,
    IMAGE_SCORER_FILE,
    MODEL_FILE,
    FeatureValues,
    TreeModel,
    build_feature_matrix,
)
from .priors import STARTER_MODEL_DIRECTORY, copy_starter_model

_SAMPLE_COUNT = 4000
_ROUND_COUNT = 30
_LIGHTGBM_PARAMETERS = {
    "learning_rate": 0.5,
    "num_leaves": 8,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


def write_estimated_score(
    trained_model: TreeModel,
    trained_cohort_starter: TreeModel,
    starter: TreeModel,
    reference_rows: Sequence[FeatureValues],
    output_directory: Path,
) -> TreeModel:
    """Write `trained_model`, with more trees that add `starter` minus `trained_cohort_starter`.

    The cohorts of a starter share one image scorer, so their trees hold their whole difference.
    """
    rows = _sample_rows(reference_rows)
    targets = (
        trained_model.predict(rows) + starter.predict(rows) - trained_cohort_starter.predict(rows)
    )
    feature_names = list(trained_model.feature_names)
    samples = lightgbm.Dataset(
        build_feature_matrix(rows, feature_names), targets, feature_name=feature_names
    )
    booster = lightgbm.train(
        _LIGHTGBM_PARAMETERS, samples, _ROUND_COUNT, init_model=trained_model.booster
    )
    write_trees(booster, output_directory)
    if trained_model.image_weights is not None:
        shutil.copy(trained_model.directory / IMAGE_SCORER_FILE, output_directory)
        explainer_path = starter.directory / (
            MODEL_FILE if starter.image_weights is None else EXPLAINER_FILE
        )
        if explainer_path.exists():
            write_file(output_directory / EXPLAINER_FILE, explainer_path.read_bytes())
    copy_starter_model(starter, output_directory)
    return TreeModel(output_directory)


def list_estimated_scores(manifest: Manifest, bundle_directory: Path) -> list[str]:
    """Return the scores that are not trained, but whose starter model has been replaced."""
    return [
        name
        for name in manifest.score_names
        if name not in manifest.trained_scores
        and (bundle_directory / TREES_DIRECTORY / name / STARTER_MODEL_DIRECTORY).is_dir()
    ]


def _sample_rows(reference_rows: Sequence[FeatureValues]) -> list[FeatureValues]:
    """Sample each indicator independently, so that none becomes a proxy for another."""
    names = list(reference_rows[0])
    rng = np.random.default_rng(0)
    columns = [
        rng.choice(column, _SAMPLE_COUNT)
        for column in build_feature_matrix(reference_rows, names).T
    ]
    return [dict(zip(names, values, strict=True)) for values in np.transpose(columns)]
