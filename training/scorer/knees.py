"""Detecting knees: the values of a feature at which the slope of the ratings changes.

Trees flatten every response towards its ends, so their SHAP values alone show knees even in a
linear response. The model therefore only selects the features, and piecewise linear functions of
all of them are fitted jointly to the ratings. A knot is reported as a knee if it is highly
significant, is stable under a bootstrap of the locations, and also appears in the SHAP values.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.linalg import orth

from ...core.config import ConfigModel
from ...core.stored_keys import StoredKeys
from ...models.alerts import BoundSide
from .dataset import Dataset

_MIN_F_RATIO = 16
"""With no true knot, the best candidate exceeds this about once in a thousand searches."""
_MIN_VALUE_COUNT_PER_SIDE = 8
_GRID_SIZE = 40
_BACKFITTING_PASS_COUNT = 3
_BOOTSTRAP_SAMPLE_COUNT = 200
# Both are fractions of the range of the candidate knots.
_MIN_KNOT_SEPARATION = 0.12
_MAX_INTERVAL_WIDTH = 0.4


class Knee(ConfigModel):
    """A change of slope at `value`, whose 90% interval runs from `low` to `high`."""

    model_config = StoredKeys(
        "feature", "value", "low", "high", "slope_before", "slope_after"
    ).model_config

    feature: str
    value: float
    low: float
    high: float
    slope_before: float
    slope_after: float

    @property
    def side(self) -> BoundSide | None:
        """The target that the knee implies, or None if the slope does not decrease there.

        It is "at_least" where a gain levels off, and "at_most" where a loss begins.
        """
        if self.slope_after >= self.slope_before:
            return None
        return "at_least" if self.slope_before > -self.slope_after else "at_most"


def find_knees(dataset: Dataset, shap_values: np.ndarray) -> list[Knee]:
    """Return up to two knees for each feature.

    `dataset` has only the model's top features, in descending order of importance, and
    `shap_values` has one column for each of them.
    """
    is_missing = np.isnan(dataset.feature_matrix)
    medians = np.nanmedian(dataset.feature_matrix, axis=0)
    imputed = np.where(is_missing, medians, dataset.feature_matrix)
    linear_terms = np.c_[np.ones(len(imputed)), imputed, is_missing[:, is_missing.any(axis=0)]]
    grids = [_build_knot_grid(x) for x in imputed.T]
    searchable_columns = [column for column, grid in enumerate(grids) if grid.size]
    knots_by_column: dict[int, np.ndarray] = {}

    def create_search(column: int) -> _KnotSearch:
        """Create the search for one feature, with the current knots of all others fixed."""
        other_hinges = [
            _compute_hinges(imputed[:, other_column], knots)
            for other_column, knots in knots_by_column.items()
            if other_column != column
        ]
        covariates = np.hstack([linear_terms, *other_hinges])
        return _KnotSearch(covariates, imputed[:, column], grids[column], dataset.targets)

    for _ in range(_BACKFITTING_PASS_COUNT):
        for column in searchable_columns:
            knots_by_column[column] = create_search(column).find_significant_knots(dataset.weights)

    knees = []
    for column, knots in knots_by_column.items():
        if knots.size:
            search = create_search(column)
            knees += _iterate_stable_knees(dataset, column, search, knots, shap_values[:, column])
    return knees


class _PiecewiseFit(NamedTuple):
    squared_error: float
    knots: np.ndarray


class _KnotSearch:
    """Weighted least squares of `y` on the covariates and every one or two knots in `x`."""

    def __init__(
        self, covariates: np.ndarray, x: np.ndarray, grid: np.ndarray, y: np.ndarray
    ) -> None:
        # Fractions sum to almost exactly 1. Without an orthonormal basis, that collinearity makes
        # rounding errors look like perfect fits.
        self.basis = orth(covariates)
        self.x = x
        self.grid = grid
        self._columns = np.c_[self.basis, _compute_hinges(x, grid), y]
        self._is_separated = grid - grid[:, None] >= _MIN_KNOT_SEPARATION * np.ptp(grid)

    def find_significant_knots(self, weights: np.ndarray) -> np.ndarray:
        """Return the zero, one or two knots that minimize the penalized error."""
        fits = self.find_best_fits(weights)
        degrees_of_freedom = max(len(weights) - self.basis.shape[1] - 4, 1)
        costs = [
            degrees_of_freedom * np.log(fit.squared_error + 1e-12) + _MIN_F_RATIO * len(fit.knots)
            for fit in fits
        ]
        return fits[np.argmin(costs)].knots

    def find_best_fits(self, weights: np.ndarray) -> list[_PiecewiseFit]:
        """Return the best fits with zero, one and two knots, in that order."""
        gram = self._columns.T @ (weights[:, None] * self._columns)
        rank = self.basis.shape[1]
        # The Schur complement is the Gram matrix of the hinges and y, with the basis projected out.
        cross_block = gram[:rank, rank:]
        basis_inverse = np.linalg.pinv(gram[:rank, :rank])
        residual_gram = gram[rank:, rank:] - cross_block.T @ basis_inverse @ cross_block
        base_error = residual_gram[-1, -1]
        target_products = residual_gram[:-1, -1]
        hinge_gram = residual_gram[:-1, :-1]

        # The decrease in error from each single knot.
        jitter = 1e-9 * gram.diagonal()[rank:-1].max()
        squared_norms = hinge_gram.diagonal().clip(0) + jitter + 1e-30
        single_gains = target_products**2 / squared_norms

        # The decrease from each pair. The row's knot is projected out of the column's.
        second_squared_norms = squared_norms - hinge_gram**2 / squared_norms[:, None]
        second_products = target_products - hinge_gram * (target_products / squared_norms)[:, None]
        is_valid_pair = self._is_separated & (second_squared_norms > 1e-6 * squared_norms)
        second_gains = second_products**2 / np.where(is_valid_pair, second_squared_norms, np.inf)
        pair_gains = single_gains[:, None] + second_gains

        best_single = [single_gains.argmax()]
        best_pair = list(np.unravel_index(pair_gains.argmax(), pair_gains.shape))
        return [
            _PiecewiseFit(base_error, self.grid[:0]),
            _PiecewiseFit(max(base_error - single_gains.max(), 0), self.grid[best_single]),
            _PiecewiseFit(max(base_error - pair_gains.max(), 0), self.grid[best_pair]),
        ]


def _iterate_stable_knees(
    dataset: Dataset, column: int, search: _KnotSearch, knots: np.ndarray, shap_values: np.ndarray
) -> Iterator[Knee]:
    """Yield the `knots` whose interval is narrow, and at which SHAP values bend as ratings do."""
    lows, highs = _bootstrap_knot_intervals(dataset, search, len(knots))
    hinges = _compute_hinges(search.x, knots)

    sqrt_weights = np.sqrt(dataset.weights)
    rating_design = np.c_[search.basis, hinges] * sqrt_weights[:, None]
    rating_coefficients = np.linalg.lstsq(rating_design, dataset.targets * sqrt_weights, None)[0]
    rating_slope_changes = rating_coefficients[-len(knots) :]

    # Fractions sum to 1, so the slope in one with all the others fixed is undefined. The slope of
    # its SHAP values is defined.
    shap_design = np.c_[np.ones(len(shap_values)), search.x, hinges]
    shap_coefficients = np.linalg.lstsq(shap_design, shap_values, None)[0]
    shap_slopes = shap_coefficients[1:].cumsum()
    shap_slope_changes = shap_coefficients[2:]

    for index, knot in enumerate(knots):
        is_narrow = highs[index] - lows[index] <= _MAX_INTERVAL_WIDTH * np.ptp(search.grid)
        has_same_sign = rating_slope_changes[index] * shap_slope_changes[index] > 0
        if is_narrow and has_same_sign:
            yield Knee(
                feature=dataset.feature_names[column],
                value=knot,
                low=min(lows[index], knot),
                high=max(highs[index], knot),
                slope_before=shap_slopes[index],
                slope_after=shap_slopes[index + 1],
            )


def _bootstrap_knot_intervals(dataset: Dataset, search: _KnotSearch, knot_count: int) -> np.ndarray:
    """Return the knots' 5th and 95th percentiles, from a Bayesian bootstrap of location groups."""
    rng = np.random.default_rng(0)
    group_count = dataset.location_groups.max() + 1
    resampled_knots = []
    for _ in range(_BOOTSTRAP_SAMPLE_COUNT):
        weights = dataset.weights * rng.exponential(size=group_count)[dataset.location_groups]
        resampled_knots.append(search.find_best_fits(weights)[knot_count].knots)
    return np.percentile(resampled_knots, [5, 95], axis=0)


def _build_knot_grid(x: np.ndarray) -> np.ndarray:
    """Return candidate knots at quantiles and at even steps, with enough values on each side.

    The result is empty if `x` has too few distinct values.
    """
    interior = np.unique(x)[_MIN_VALUE_COUNT_PER_SIDE:-_MIN_VALUE_COUNT_PER_SIDE]
    if len(interior) < _MIN_VALUE_COUNT_PER_SIDE:
        return np.empty(0)
    fractions = np.linspace(0, 1, _GRID_SIZE)
    return np.union1d(np.quantile(interior, fractions), interior[0] + fractions * np.ptp(interior))


def _compute_hinges(x: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """Return max(x − knot, 0), with one column for each knot."""
    return np.maximum(x[:, None] - knots, 0)
