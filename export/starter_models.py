"""Fitting a starter scorer's models to reference views, without ratings.

A score with prompts is an image scorer, whose weights are the prompts' contrast, plus trees that
add the curves' difference from the base cohort. A score without prompts is its curves alone.
"""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import lightgbm
import numpy as np

from ..core.atomic_files import write_file
from ..models.alert_evaluation import DEFAULT_SCALE_RANGE
from ..models.trees import (
    EXPLAINER_FILE,
    IMAGE_SCORER_FILE,
    FeatureValues,
    compute_image_scores,
    decode_feature_vectors,
)
from .curve_trees import fit_centred_curve_trees, fit_curve_trees
from .starter import StarterConfig
from .trees import write_trees

# As fractions of the scale. The mean is above the middle, as streets score far below parks.
_REFERENCE_MEAN = 0.625
_REFERENCE_STD = 0.1


@dataclass(frozen=True)
class ReferenceViews:
    """The indicators and stored feature vectors of the views that define a typical park."""

    indicator_rows: Sequence[FeatureValues]
    features: Sequence[bytes]


@dataclass(frozen=True)
class StarterModel:
    booster: lightgbm.Booster
    image_weights: np.ndarray | None = None
    explainer: lightgbm.Booster | None = None
    scale: tuple[float, float] | None = None

    def write_files(self, directory: Path) -> None:
        write_trees(self.booster, directory)
        if self.image_weights is not None:
            buffer = io.BytesIO()
            np.save(buffer, self.image_weights)
            write_file(directory / IMAGE_SCORER_FILE, buffer.getvalue())
        if self.explainer:
            write_file(directory / EXPLAINER_FILE, self.explainer.model_to_string().encode())


def fit_starter_models(
    config: StarterConfig,
    contrasts: Mapping[str, np.ndarray],
    reference: ReferenceViews,
    *,
    max_gain: float,
) -> dict[str, StarterModel]:
    """Return the models by score name. `contrasts` has an entry for each of `config.prompts`.

    `max_gain` limits each image scorer's `compute_gain`, so that a reference of near-identical
    views cannot stretch their noise over the whole scale.
    """
    models = {}
    for dimension in config.dimension_labels:
        if dimension in config.prompts:
            scale = config.prompts[dimension].scale
            weights = _calibrate_contrast(contrasts[dimension], reference, scale, max_gain)
            models.update(_fit_prompted_models(config, dimension, weights, reference))
        else:
            models.update(_fit_curve_models(config, dimension, reference))
    return models


def compute_gain(image_weights: np.ndarray, scale: Sequence[float]) -> float:
    """Return the fraction of `scale` by which a unit step of the embedding can move a score."""
    return float(np.linalg.norm(image_weights[:-1])) / (scale[1] - scale[0])


def _calibrate_contrast(
    contrast: np.ndarray, reference: ReferenceViews, scale: tuple[float, float], max_gain: float
) -> np.ndarray:
    """Return image scorer weights with `_REFERENCE_MEAN` and `_REFERENCE_STD` on `reference`."""
    direction = contrast.astype(np.float64) / np.linalg.norm(contrast)
    vectors = decode_feature_vectors(reference.features)
    projections = compute_image_scores(vectors, np.append(direction, 0))
    gain = min(_REFERENCE_STD / max(projections.std(), 1e-6), max_gain)
    slope = gain * (scale[1] - scale[0])
    return np.append(slope * direction, _compute_mean_score(scale) - slope * projections.mean())


def _compute_mean_score(scale: tuple[float, float]) -> float:
    return scale[0] + _REFERENCE_MEAN * (scale[1] - scale[0])


def _fit_prompted_models(
    config: StarterConfig, dimension: str, image_weights: np.ndarray, reference: ReferenceViews
) -> Iterator[tuple[str, StarterModel]]:
    """Yield each cohort's score. Without curves, cohorts do not differ, so there is one score."""
    rows = reference.indicator_rows
    scale = config.prompts[dimension].scale
    base_score_name = f"{dimension}_{config.base_cohort}"
    if not config.has_curves(dimension):
        booster = fit_curve_trees(config, {}, rows, base=0)
        yield base_score_name, StarterModel(booster, image_weights, scale=scale)
        return
    base_terms = _rescale_terms(config.get_terms(base_score_name), scale)
    for cohort in config.cohort_labels:
        score_name = f"{dimension}_{cohort}"
        terms = _rescale_terms(config.get_terms(score_name), scale)
        booster = fit_centred_curve_trees(config, _subtract_terms(terms, base_terms), rows, mean=0)
        explainer = fit_centred_curve_trees(config, terms, rows, mean=_compute_mean_score(scale))
        yield score_name, StarterModel(booster, image_weights, explainer, scale)


def _fit_curve_models(
    config: StarterConfig, dimension: str, reference: ReferenceViews
) -> Iterator[tuple[str, StarterModel]]:
    for cohort in config.cohort_labels:
        score_name = f"{dimension}_{cohort}"
        terms = config.get_terms(score_name)
        base = config.scores[score_name]["base"]
        booster = fit_curve_trees(config, terms, reference.indicator_rows, base=base)
        yield score_name, StarterModel(booster)


def _rescale_terms(terms: Mapping[str, float], scale: tuple[float, float]) -> dict[str, float]:
    """Convert weights for the default scale, in which curves are written, to `scale`."""
    factor = (scale[1] - scale[0]) / DEFAULT_SCALE_RANGE
    return {curve: weight * factor for curve, weight in terms.items()}


def _subtract_terms(terms: dict[str, float], base_terms: dict[str, float]) -> dict[str, float]:
    """Return the difference of each curve's weights, without the curves that cancel."""
    differences = {
        curve: terms.get(curve, 0) - base_terms.get(curve, 0) for curve in terms | base_terms
    }
    return {curve: difference for curve, difference in differences.items() if difference}
