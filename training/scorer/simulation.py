"""Simulated raters, for the demo and for tests. Models trained on them are marked as simulated."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...calibration.ratings.responses import Rating, ResponseSet
from ...core.config import read_config
from ...export.starter import ResponseCurves
from ...models.trees import build_feature_matrix
from ...survey.records import ScoredView

SIMULATED_PREFERENCES = read_config(ResponseCurves, Path(__file__).parent / "simulated.toml")

_SCALE = (1, 5)
_SCALE_MIDPOINT = 3
# The standard deviations are in points of the scale.
_VIEW_EFFECT_STD = 0.15
"""The part of a view's true score that no indicator explains."""
_RATER_BIAS_STD = 0.25
_RATING_NOISE_STD = 0.6


def simulate_ratings(
    views: Sequence[ScoredView], *, raters_per_cohort: int, seed: int = 0
) -> ResponseSet:
    """Return ratings from 1 to 5, in which each rater rates every view on every dimension."""
    rng = np.random.default_rng(seed)
    responses = ResponseSet(scale=_SCALE, is_simulated=True)
    indicator_rows = [view.result.indicators for view in views]
    for score_name in SIMULATED_PREFERENCES.scores:
        dimension, cohort = score_name.rsplit("_", 1)
        feature_names = SIMULATED_PREFERENCES.list_features(score_name)
        feature_matrix = build_feature_matrix(indicator_rows, feature_names)
        curve_scores = SIMULATED_PREFERENCES.evaluate_score(score_name, feature_matrix)
        view_effects = rng.normal(0, _VIEW_EFFECT_STD, len(views))
        true_scores = np.nan_to_num(curve_scores, nan=_SCALE_MIDPOINT) + view_effects
        for rater_index in range(raters_per_cohort):
            rater = f"{cohort}-{rater_index}"
            responses.cohort_by_rater[rater] = cohort
            rater_bias = rng.normal(0, _RATER_BIAS_STD)
            scores = rng.normal(true_scores + rater_bias, _RATING_NOISE_STD).round().clip(*_SCALE)
            responses.ratings += [
                Rating(rater, view.view.id, dimension, score)
                for view, score in zip(views, scores.tolist(), strict=True)
            ]
    return responses
