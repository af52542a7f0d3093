"""Testing whether the variables of a view's street block improve the prediction of its ratings."""

from dataclasses import dataclass

import numpy as np

from ...calibration.metrics import compute_regression_metrics, has_significantly_lower_error
from .dataset import Dataset
from .results import ContextAblation
from .validation import TrainingResult

_MIN_R2_GAIN = 0.03
"""Two tuning runs on the same features can differ by nearly this much."""


@dataclass(frozen=True)
class ContextResult:
    """The model trained with context features, and its comparison with the one without."""

    training_result: TrainingResult
    ablation: ContextAblation


def find_rows_with_context(dataset: Dataset, indicator_count: int) -> np.ndarray:
    """Return a mask of the rows with any context feature. Those columns follow the indicators."""
    return np.isfinite(dataset.feature_matrix[:, indicator_count:]).sum(axis=1) > 0


def compare_context_models(
    dataset: Dataset,
    has_context: np.ndarray,
    base_result: TrainingResult,
    context_result: TrainingResult,
) -> ContextResult:
    """Compare the models on the rows in `has_context`, which the context model would score."""
    observed = dataset.targets[has_context]
    context_predictions = context_result.evaluation.predicted[has_context]
    base_predictions = base_result.evaluation.predicted[has_context]
    context_metrics = compute_regression_metrics(observed, context_predictions)
    base_metrics = compute_regression_metrics(observed, base_predictions)
    is_significant = has_significantly_lower_error(
        observed, context_predictions, base_predictions, dataset.location_groups[has_context]
    )
    ablation = ContextAblation(
        row_count=len(observed),
        with_context=context_metrics,
        without_context=base_metrics,
        is_improvement=is_significant and context_metrics.r2 - base_metrics.r2 >= _MIN_R2_GAIN,
    )
    return ContextResult(context_result, ablation)
