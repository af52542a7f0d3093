"""Deciding whether a candidate model replaces the incumbent, the model that is in use."""

import numpy as np
from pydantic import BaseModel

from ...calibration.metrics import compute_regression_metrics, has_significantly_lower_error
from ...core.stored_keys import StoredKeys
from ...models.bundle import Bundle
from .boosting import ModelSpec, fit_model
from .candidates import Candidate
from .dataset import MIN_ROW_COUNT, Split, predict_out_of_fold
from .estimated_scores import list_estimated_scores
from .priors import get_score_scale
from .rated_views import RatedViews
from .results import TargetResult

_MIN_REFIT_ROW_COUNT = MIN_ROW_COUNT // 3
_MIN_REFIT_FOLD_COUNT = 2


class ModelProvenance(BaseModel, frozen=True):
    """The spec and targets of a promoted model, from which it can be refitted without a fold."""

    model_config = StoredKeys(spec="recipe", image_means="means").model_config

    spec: ModelSpec
    image_means: dict[str, tuple[float, float]]
    """The mean rating and effective rating count, by image name."""


def build_provenance(candidate: Candidate) -> ModelProvenance:
    return ModelProvenance(
        spec=candidate.best_result.models.best_model.spec,
        image_means=candidate.rated_views.responses.compute_image_means(),
    )


def evaluate_candidate(
    score_name: str,
    candidate: Candidate,
    pooled: RatedViews,
    bundle: Bundle,
    provenance: ModelProvenance | None,
) -> TargetResult:
    """Compare `candidate` with the incumbent in `bundle`, and decide whether to promote it.

    It must have a significantly lower error than the mean and than any comparable incumbent.
    `pooled` has all cohorts' ratings of the dimension, and `provenance` is the incumbent's.
    """
    rated_views = candidate.rated_views
    responses = rated_views.responses
    evaluation = candidate.best_result.evaluation

    incumbent_metrics = None
    beats_incumbent = True
    if _has_comparable_incumbent(score_name, rated_views, bundle):
        incumbent_predictions = _predict_incumbent_out_of_fold(
            score_name, rated_views, pooled, provenance
        )
        incumbent_metrics = compute_regression_metrics(evaluation.observed, incumbent_predictions)
        beats_incumbent = has_significantly_lower_error(
            evaluation.observed,
            evaluation.predicted,
            incumbent_predictions,
            rated_views.dataset.location_groups,
        )

    if not evaluation.beats_mean:
        verdict = "Not clearly better than the mean: collect more ratings."
    elif not beats_incumbent:
        verdict = "Not clearly better than the model in use, which stays."
    else:
        verdict = "Promoted."
    return TargetResult(
        subject=responses.dimension.label,
        cohort=candidate.rater_label,
        verdict=verdict,
        is_promoted=evaluation.beats_mean and beats_incumbent,
        evaluation=evaluation,
        fold_strategy=rated_views.fold_strategy,
        rating_count=len(responses),
        noise_ceiling=responses.estimate_noise_ceiling(),
        is_pooled=candidate.is_pooled,
        is_simulated=responses.is_simulated,
        incumbent_metrics=incumbent_metrics,
        context_ablation=candidate.context_result and candidate.context_result.ablation,
    )


def _has_comparable_incumbent(score_name: str, rated_views: RatedViews, bundle: Bundle) -> bool:
    """Return whether `bundle` has this score, on the same scale as the ratings.

    An incumbent from simulated ratings is not compared with a candidate from real ones. Nor is
    one that was estimated from another cohort, because its scores have seen the validation folds.
    """
    if score_name not in bundle.tree_models:
        return False
    if score_name in list_estimated_scores(bundle.manifest, bundle.directory):
        return False
    metadata = bundle.manifest.trained_scores.get(score_name)
    if metadata and metadata.is_simulated and not rated_views.responses.is_simulated:
        return False
    return get_score_scale(bundle, score_name) == list(rated_views.responses.dimension.scale)


def _predict_incumbent_out_of_fold(
    score_name: str, rated_views: RatedViews, pooled: RatedViews, provenance: ModelProvenance | None
) -> np.ndarray:
    """Return the incumbent's score for each rated view, without training on that view's fold.

    A trained incumbent has seen most of the current folds, so it is refitted to its original
    targets without each one. If it cannot be refitted, the views' stored scores are returned.
    """
    dataset = rated_views.dataset
    if provenance is None or not set(provenance.spec.feature_names) <= set(dataset.feature_names):
        return np.array([view.result.scores[score_name] for view in rated_views.views])
    original_dataset = pooled.apply_image_means(provenance.image_means).dataset

    def predict_split(split: Split) -> np.ndarray:
        train = original_dataset.select_rows(original_dataset.folds != split.fold)
        if len(train) < _MIN_REFIT_ROW_COUNT or len(train.list_folds()) < _MIN_REFIT_FOLD_COUNT:
            # With almost no ratings outside this fold, the incumbent can only predict their mean.
            overall_mean = np.mean([mean for mean, _ in provenance.image_means.values()])
            return np.full(len(split.validation), overall_mean)
        return fit_model(train, provenance.spec).predict(split.validation)

    return predict_out_of_fold(dataset, predict_split)
