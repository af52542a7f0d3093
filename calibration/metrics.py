"""Error metrics, conformal intervals and model comparison for predicted scores."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import stats

from ..core.stored_keys import StoredKeys

CONFORMAL_LEVEL = 0.9
REGRESSION_METRIC_KEYS = StoredKeys("r2", "rmse", "mae")


@dataclass(frozen=True)
class RegressionMetrics:
    r2: float
    rmse: float
    mae: float


@dataclass(frozen=True, kw_only=True)
class AgreementMetrics:
    spearman: float
    pearson: float
    pearson_interval: tuple[float, float]
    """The 95% confidence interval of `pearson`."""
    rmse: float
    mae: float
    mase: float
    """`mae` divided by that of predicting the mean. Images have no order for a naive forecast."""


def compute_regression_metrics(observed: np.ndarray, predicted: np.ndarray) -> RegressionMetrics:
    errors = observed - predicted
    mse = float(np.square(errors).mean())
    return RegressionMetrics(
        r2=1 - mse / float(observed.var()), rmse=math.sqrt(mse), mae=float(abs(errors).mean())
    )


def compute_agreement_metrics(observed: np.ndarray, predicted: np.ndarray) -> AgreementMetrics:
    regression_metrics = compute_regression_metrics(observed, predicted)
    baseline_mae = float(abs(observed - observed.mean()).mean())
    pearson: Any = stats.pearsonr(observed, predicted)
    spearman: Any = stats.spearmanr(observed, predicted)
    low, high = pearson.confidence_interval()
    return AgreementMetrics(
        spearman=float(spearman.statistic),
        pearson=float(pearson.statistic),
        pearson_interval=(float(low), float(high)),
        rmse=regression_metrics.rmse,
        mae=regression_metrics.mae,
        mase=regression_metrics.mae / baseline_mae,
    )


def compute_conformal_margin(errors: np.ndarray) -> float:
    """Return the half-width of a conformal interval at `CONFORMAL_LEVEL`, from held-out errors."""
    rank = min(math.ceil(CONFORMAL_LEVEL * (len(errors) + 1)), len(errors))
    return float(np.sort(abs(errors))[rank - 1])


def compute_interval_coverage(errors: np.ndarray, folds: np.ndarray) -> float:
    """Return the fraction of `errors` that are within the conformal margin of the other folds."""
    is_covered = []
    for fold in np.unique(folds):
        margin = compute_conformal_margin(errors[folds != fold])
        is_covered.append(abs(errors[folds == fold]) <= margin)
    return float(np.concatenate(is_covered).mean())


def has_significantly_lower_error(
    observed: np.ndarray,
    predicted: np.ndarray,
    baseline_predicted: np.ndarray,
    location_groups: np.ndarray,
) -> bool:
    """Test whether `predicted` has lower squared errors than `baseline_predicted`.

    This is a paired, one-sided t test at the 5% level. Rows at one location are not independent,
    so each of `location_groups` is one observation.
    """
    reductions = np.square(observed - baseline_predicted) - np.square(observed - predicted)
    return _is_significantly_positive(reductions, location_groups)


def has_significant_skill(
    observed: np.ndarray,
    predicted: np.ndarray,
    baseline_predicted: np.ndarray,
    location_groups: np.ndarray,
) -> bool:
    """Test whether `predicted` departs from `baseline_predicted` in the direction of `observed`.

    This is Clark and West's test, for a baseline that is a special case of the model. On few rows
    it has far more power than `has_significantly_lower_error`, at the same 5% level.
    """
    products = (observed - baseline_predicted) * (predicted - baseline_predicted)
    return _is_significantly_positive(products, location_groups)


def _is_significantly_positive(values: np.ndarray, location_groups: np.ndarray) -> bool:
    _, group_indices = np.unique(location_groups, return_inverse=True)
    group_sums = np.bincount(group_indices, values)
    group_count = len(group_sums)
    critical_t = stats.t.ppf(0.95, group_count - 1)
    threshold = critical_t * group_sums.std(ddof=1) / math.sqrt(group_count)
    return bool(group_sums.mean() > threshold)
