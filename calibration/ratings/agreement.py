"""Inter-rater reliability statistics for rating matrices that may have missing cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse, stats
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import lsqr

_MIN_TAU_SAMPLE_SIZE = 3
_EPSILON = 1e-12


@dataclass(frozen=True)
class RatingMatrix:
    """A sparse images × raters matrix in coordinate format. Every row and column has a score."""

    image_indices: np.ndarray
    rater_indices: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True, kw_only=True)
class Reliability:
    alpha: float
    """Cronbach's α, with raters as items."""
    icc21: float
    """ICC(2,1): the absolute agreement of single ratings."""
    icc2k: float
    """ICC(2,k): the absolute agreement of the mean of `k` ratings."""
    icc2k_interval: tuple[float, float]
    """The 95% confidence interval of `icc2k`."""
    k: float
    """The harmonic mean of the count of ratings per image."""


@dataclass(frozen=True, kw_only=True)
class SamplingAdequacy:
    """The Kaiser–Meyer–Olkin measure, and Bartlett's test of sphericity."""

    kmo: float
    bartlett_chi2: float
    bartlett_df: int
    bartlett_p: float


@dataclass(frozen=True, kw_only=True)
class _Anova:
    """The mean squares and degrees of freedom of a two-way analysis of variance."""

    ms_images: float
    ms_raters: float
    ms_error: float
    df_images: int
    df_raters: int
    df_error: int


def build_rating_matrix(score_by_cell: Mapping[tuple[str, str], float]) -> RatingMatrix:
    """Convert scores that are keyed by (image, rater). There must be at least one."""
    images, raters = zip(*score_by_cell, strict=True)
    _, image_indices = np.unique(images, return_inverse=True)
    _, rater_indices = np.unique(raters, return_inverse=True)
    return RatingMatrix(image_indices, rater_indices, np.array(list(score_by_cell.values())))


def compute_reliability(matrix: RatingMatrix) -> Reliability | None:
    """Return α and the ICCs, or None if too few raters overlap or the images do not differ.

    For a complete matrix, this is exactly the analysis of Shrout and Fleiss (1979).
    """
    anova = _compute_anova(matrix)
    if anova is None or anova.ms_images < _EPSILON:
        return None
    rating_count = len(matrix.scores)
    image_count = matrix.image_indices.max() + 1
    rater_count = matrix.rater_indices.max() + 1
    # The effective counts of raters and of images. For a complete matrix, they are the true counts.
    k0 = (rating_count - rater_count) / anova.df_images
    n0 = (rating_count - image_count) / anova.df_raters
    k = image_count / (1 / np.bincount(matrix.image_indices)).sum()

    def compute_icc(ratings_per_image: float, f_quantile: float = 1.0) -> float:
        image_variance = (anova.ms_images / f_quantile - anova.ms_error) / k0
        noise_variance = (anova.ms_raters - anova.ms_error) / n0 + anova.ms_error
        total_variance = image_variance + noise_variance / ratings_per_image
        return float(image_variance / max(total_variance, _EPSILON))

    # Satterthwaite's approximation gives the denominator's degrees of freedom for the interval.
    icc21 = compute_icc(1)
    capped_icc21 = min(icc21, 1 - 1e-9)
    rater_weight = k0 * capped_icc21 / (n0 * (1 - capped_icc21))
    rater_term = rater_weight * anova.ms_raters + 1e-30
    error_term = (1 + rater_weight * (n0 - 1)) * anova.ms_error + 1e-30
    df_denominator = (rater_term + error_term) ** 2 / (
        rater_term**2 / anova.df_raters + error_term**2 / anova.df_error
    )
    f_upper, f_lower = stats.f.ppf([0.975, 0.025], anova.df_images, max(df_denominator, 0.1))

    ms_signal = anova.ms_images - anova.ms_error
    return Reliability(
        alpha=float(ms_signal / max(ms_signal + anova.ms_error * k0 / k, _EPSILON)),
        icc21=icc21,
        icc2k=compute_icc(k),
        icc2k_interval=(compute_icc(k, f_upper), compute_icc(k, f_lower)),
        k=float(k),
    )


def compute_rater_taus(matrix: RatingMatrix) -> list[float | None]:
    """Return, for each rater, Kendall's τ-b between their scores and the other raters' means."""
    other_counts = np.bincount(matrix.image_indices)[matrix.image_indices] - 1
    image_sums = np.bincount(matrix.image_indices, matrix.scores)[matrix.image_indices]
    other_means = (image_sums - matrix.scores) / np.maximum(other_counts, 1)

    order = np.argsort(matrix.rater_indices, kind="stable")
    rater_boundaries = np.bincount(matrix.rater_indices).cumsum()[:-1]
    taus = []
    for rating_indices in np.split(order, rater_boundaries):
        shared_indices = rating_indices[other_counts[rating_indices] > 0]
        taus.append(compute_kendall_tau(matrix.scores[shared_indices], other_means[shared_indices]))
    return taus


def compute_kendall_tau(x: np.ndarray, y: np.ndarray) -> float | None:
    """Return τ-b, or None if there are too few values or either array is constant.

    `y` is rounded, so that means which differ only by floating-point error count as ties.
    """
    if len(x) < _MIN_TAU_SAMPLE_SIZE or not (np.ptp(x) and np.ptp(y)):
        return None
    result: Any = stats.kendalltau(x, y.round(9), method="asymptotic")
    return None if np.isnan(result.statistic) else float(result.statistic)


def compute_sampling_adequacy(observations: np.ndarray) -> SamplingAdequacy | None:
    """Test the columns of `observations`, using only the rows that have no NaN.

    Returns None unless there are at least two columns and their correlation matrix is invertible.
    """
    complete_rows = observations[~np.isnan(observations).any(axis=1)]
    row_count, column_count = complete_rows.shape
    if not 1 < column_count < row_count or not np.ptp(complete_rows, axis=0).all():
        return None
    correlation = np.corrcoef(complete_rows.T)
    if np.linalg.matrix_rank(correlation) < column_count:
        return None

    precision = np.linalg.inv(correlation)
    partial_correlation = precision / np.sqrt(np.outer(precision.diagonal(), precision.diagonal()))
    is_off_diagonal = ~np.eye(column_count, dtype=bool)
    ss_correlation = np.square(correlation[is_off_diagonal]).sum()
    ss_partial = np.square(partial_correlation[is_off_diagonal]).sum()

    _, log_determinant = np.linalg.slogdet(correlation)
    chi2 = -(row_count - 1 - (2 * column_count + 5) / 6) * log_determinant
    df = column_count * (column_count - 1) // 2
    return SamplingAdequacy(
        kmo=float(ss_correlation / max(ss_correlation + ss_partial, _EPSILON)),
        bartlett_chi2=float(chi2),
        bartlett_df=df,
        bartlett_p=float(stats.chi2.sf(chi2, df)),
    )


def _compute_anova(matrix: RatingMatrix) -> _Anova | None:
    """Fit images after raters, and raters after images (Henderson's method III).

    Returns None if any effect has no degrees of freedom.
    """
    scores = matrix.scores - matrix.scores.mean()
    rating_count = len(scores)
    image_count = matrix.image_indices.max() + 1
    rater_count = matrix.rater_indices.max() + 1
    # The design matrix has a row for each rating, and a column for each image and each rater.
    row_indices = np.tile(np.arange(rating_count), 2)
    column_indices = np.concatenate([matrix.image_indices, image_count + matrix.rater_indices])
    design = sparse.csr_array((np.ones(2 * rating_count), (row_indices, column_indices)))
    component_count, _ = connected_components(design.T @ design)
    df_images = image_count - component_count
    df_raters = rater_count - component_count
    df_error = rating_count - image_count - rater_count + component_count
    if min(df_images, df_raters, df_error) < 1:
        return None

    effects = lsqr(design, scores, atol=1e-12, btol=1e-12)[0]
    ss_error = np.square(scores - design @ effects).sum()
    ss_images = _compute_within_group_ss(scores, matrix.rater_indices) - ss_error
    ss_raters = _compute_within_group_ss(scores, matrix.image_indices) - ss_error
    return _Anova(
        ms_images=ss_images / df_images,
        ms_raters=ss_raters / df_raters,
        ms_error=ss_error / df_error,
        df_images=df_images,
        df_raters=df_raters,
        df_error=df_error,
    )


def _compute_within_group_ss(values: np.ndarray, group_indices: np.ndarray) -> float:
    """Return the sum of squared deviations of `values` from their groups' means."""
    group_means = np.bincount(group_indices, values) / np.bincount(group_indices)
    return np.square(values - group_means[group_indices]).sum()
