"""Deciding which cohorts have rated a dimension, and may therefore be trained and checked."""

from collections.abc import Collection, Iterator, Mapping

from .dataset import MIN_ROW_COUNT
from .rated_views import RatedViews

MIN_RATED_VIEW_COUNT = MIN_ROW_COUNT // 3
"""Of three cohorts that together rated enough views for a model, at least one has this many."""
DEFAULT_COHORT = "adults"
_UNKNOWN_AGE_LABEL = "Raters of unknown age"


def select_rated_cohorts(pooled: RatedViews, cohort_labels: Mapping[str, str]) -> dict[str, str]:
    """Return the cohorts that rated enough views, each with a label for the raters that it has.

    Raters of unknown age stand in for `DEFAULT_COHORT`, or for the first scored cohort without it.
    """
    cohorts = _list_scored_cohorts(pooled, cohort_labels)
    default_cohort = DEFAULT_COHORT if DEFAULT_COHORT in cohorts else next(iter(cohorts), None)
    rater_labels = {}
    for cohort in cohorts:
        if _has_rated_enough(pooled, {cohort}):
            rater_labels[cohort] = cohort_labels[cohort]
        elif cohort == default_cohort and _has_rated_enough(pooled, {cohort, None}):
            rater_labels[cohort] = _UNKNOWN_AGE_LABEL
    return rater_labels


def describe_unrated_cohorts(pooled: RatedViews, cohort_labels: Mapping[str, str]) -> Iterator[str]:
    """Yield notes for the user on the cohorts whose own ratings are missing."""
    subject = pooled.responses.dimension.label
    rater_labels = select_rated_cohorts(pooled, cohort_labels)
    unrated_labels = []
    for cohort in _list_scored_cohorts(pooled, cohort_labels):
        label = cohort_labels[cohort].lower()
        if cohort not in rater_labels:
            unrated_labels.append(label)
        elif rater_labels[cohort] == _UNKNOWN_AGE_LABEL:
            yield f"{subject}: the raters' ages are unknown, so their model is filed under {label}."
    if unrated_labels:
        yield (
            f"{subject}: nothing is trained or checked for {' or '.join(unrated_labels)}. "
            f"That needs their own ratings of at least {MIN_RATED_VIEW_COUNT} views."
        )


def _list_scored_cohorts(pooled: RatedViews, cohorts: Collection[str]) -> list[str]:
    scored_cohorts = pooled.responses.dimension.cohorts or cohorts
    return [cohort for cohort in cohorts if cohort in scored_cohorts]


def _has_rated_enough(pooled: RatedViews, cohorts: Collection[str | None]) -> bool:
    rated_images = pooled.responses.collect_rated_images(cohorts)
    view_count = sum(view.view.image_name in rated_images for view in pooled.views)
    return view_count >= MIN_RATED_VIEW_COUNT
