"""Training a candidate model for each score, with and without street-block context."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...core.progress import ProgressCallback
from ...core.workers import JobRunner
from ...models.bundle import Bundle
from .cohorts import select_rated_cohorts
from .context import ContextResult, compare_context_models, find_rows_with_context
from .dataset import Dataset
from .options import TrainingOptions
from .rated_views import RatedViews
from .validation import TrainingResult, train_and_validate

_DatasetKey = tuple[str, str | None]
"""A dimension and a cohort. The cohort is None for the ratings of all cohorts together."""


@dataclass(frozen=True)
class Candidate:
    """The newly trained models of one score."""

    dimension: str
    cohort: str
    rater_label: str
    """The cohort's label, unless raters of unknown age stand in for it."""
    rated_views: RatedViews
    is_pooled: bool
    """Whether the cohort has too few ratings, so that those of all cohorts were used."""
    base_result: TrainingResult
    """Trained without context features, so that it can score a view at any location."""
    context_result: ContextResult | None
    """None if too few rated views have context."""

    @property
    def best_result(self) -> TrainingResult:
        if self.context_result and self.context_result.ablation.is_improvement:
            return self.context_result.training_result
        return self.base_result


def train_candidates(
    pooled_by_dimension: Mapping[str, RatedViews],
    bundle: Bundle,
    options: TrainingOptions,
    progress: ProgressCallback,
    job_runner: JobRunner,
) -> dict[str, Candidate]:
    """Return a candidate for each dimension and each cohort that rated it, by score name.

    Cohorts that use the same ratings share their models, which are trained only once.
    """
    datasets: dict[_DatasetKey, Dataset] = {}
    selections = []
    for dimension, pooled in pooled_by_dimension.items():
        for cohort, label in select_rated_cohorts(pooled, bundle.manifest.cohort_labels).items():
            cohort_views = pooled.select_cohort(cohort)
            rated_views = cohort_views or pooled
            key = (dimension, None if rated_views is pooled else cohort)
            datasets[key] = rated_views.dataset
            selections.append((dimension, cohort, label, rated_views, cohort_views is None, key))

    base_results, context_results = _train_with_and_without_context(
        datasets, list(bundle.indicators), options, progress, job_runner
    )
    return {
        f"{dimension}_{cohort}": Candidate(
            dimension,
            cohort,
            label,
            rated_views,
            is_pooled,
            base_results[key],
            context_results.get(key),
        )
        for dimension, cohort, label, rated_views, is_pooled, key in selections
    }


def _train_with_and_without_context(
    datasets: Mapping[_DatasetKey, Dataset],
    indicator_names: list[str],
    options: TrainingOptions,
    progress: ProgressCallback,
    job_runner: JobRunner,
) -> tuple[dict[_DatasetKey, TrainingResult], dict[_DatasetKey, ContextResult]]:
    """Return every dataset's base result, and the context results of those with enough context."""
    context_masks = {}
    for key, dataset in datasets.items():
        has_context = find_rows_with_context(dataset, len(indicator_names))
        if not dataset.select_rows(has_context).describe_insufficiency():
            context_masks[key] = has_context

    # One batch keeps all workers busy, and gives one progress total.
    base_datasets = [dataset.select_features(indicator_names) for dataset in datasets.values()]
    context_datasets = [datasets[key] for key in context_masks]
    results = train_and_validate(base_datasets + context_datasets, options, progress, job_runner)

    base_results = dict(zip(datasets, results[: len(datasets)], strict=True))
    context_results = {
        key: compare_context_models(datasets[key], context_masks[key], base_results[key], result)
        for key, result in zip(context_masks, results[len(datasets) :], strict=True)
    }
    return base_results, context_results
