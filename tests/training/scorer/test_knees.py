"""The least-squares search for knots."""

import numpy as np
import pytest
from parksight.training.scorer.knees import _build_knot_grid, _compute_hinges, _KnotSearch

ROW_COUNT = 290


@pytest.mark.parametrize("seed", range(12))
def test_search_errors_match_least_squares_with_collinear_covariates(seed):
    """The fractions sum to 1, and one of them is also duplicated."""
    rng = np.random.default_rng(seed)
    fractions = rng.dirichlet([3, 1, 1.2, 0.6, 0.3], ROW_COUNT).round(5)
    x = fractions[:, 3]
    covariates = np.c_[np.ones(ROW_COUNT), fractions, x, rng.uniform(20, 60, ROW_COUNT)]
    y = 2 + 4 * np.minimum(fractions[:, 0], 0.45) + rng.normal(0, 0.15, ROW_COUNT)

    fits = _KnotSearch(covariates, x, _build_knot_grid(x), y).find_best_fits(np.ones(ROW_COUNT))

    for fit in fits:
        design = np.c_[covariates, _compute_hinges(x, fit.knots)]
        residuals = y - design @ np.linalg.lstsq(design, y, None)[0]
        assert fit.squared_error == pytest.approx(residuals @ residuals, rel=1e-4)
