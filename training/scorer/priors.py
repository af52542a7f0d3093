"""Finding the starter models that retraining builds on. They were fitted to no ratings.

A score that retraining replaces keeps its starter model in a subdirectory, so that a dimension
from the user's own prompts still has its prior at the next retraining.
"""

import shutil
from pathlib import Path

import numpy as np

from ...models.bundle import DEFAULT_SCALE, Bundle, load_bundle
from ...models.trees import EXPLAINER_FILE, IMAGE_SCORER_FILE, MODEL_FILE, TreeModel

STARTER_MODEL_DIRECTORY = "starter"


def find_image_prior(bundle: Bundle, dimension: str) -> np.ndarray | None:
    """Return a starter's weights on the image embedding, without the intercept, if there are any.

    Embeddings differ between bundles only in offset and scale, which retraining calibrates.
    """
    if not bundle.has_image_embedding:
        return None
    for source_bundle in (bundle, load_bundle()):
        for model in _load_starter_models(source_bundle, dimension).values():
            if model.image_weights is not None:
                return model.image_weights[:-1]
    return None


def find_starter_models(bundle: Bundle, dimension: str) -> dict[str, TreeModel]:
    """Return `bundle`'s starter models by cohort, or the built-in ones if it has none left."""
    return _load_starter_models(bundle, dimension) or _load_starter_models(load_bundle(), dimension)


def copy_starter_model(model: TreeModel, score_directory: Path) -> None:
    """Copy `model` into `score_directory`, without its generated C, which is never compiled."""
    output_directory = score_directory / STARTER_MODEL_DIRECTORY
    output_directory.mkdir()
    for file_name in (MODEL_FILE, IMAGE_SCORER_FILE, EXPLAINER_FILE):
        if (model.directory / file_name).exists():
            shutil.copyfile(model.directory / file_name, output_directory / file_name)


def get_score_scale(bundle: Bundle, score_name: str) -> list[float]:
    """Return the minimum and maximum of a score in `bundle`."""
    return bundle.scales.get(score_name, DEFAULT_SCALE)


def _load_starter_models(bundle: Bundle, dimension: str) -> dict[str, TreeModel]:
    models = {}
    for cohort in bundle.manifest.cohort_labels:
        score_name = f"{dimension}_{cohort}"
        model = bundle.tree_models.get(score_name)
        if model and (model.directory / STARTER_MODEL_DIRECTORY).is_dir():
            models[cohort] = TreeModel(model.directory / STARTER_MODEL_DIRECTORY)
        elif model and score_name not in bundle.manifest.trained_scores:
            models[cohort] = model
    return models
