"""Figures of a model's accuracy and SHAP values. Each public function returns an SVG data URL."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from scipy import stats
from statsmodels.nonparametric.smoothers_lowess import lowess

from ...training.scorer.results import ModelEvaluation
from .plotting import (
    BLACK,
    BLUE,
    GREEN,
    GREY,
    MAX_VECTOR_POINT_COUNT,
    RED,
    format_axis_label,
    format_percent_tick,
    render_as_svg,
)

FeatureLabels = Mapping[str, str]
"""Display labels by feature name. A feature with no label is shown by its name."""

_MAX_IMPORTANCE_FEATURE_COUNT = 7
_MAX_BEESWARM_ROW_COUNT = 1500
_BEESWARM_BIN_COUNT = 40
_COHORT_COLOURS = {"Children": "#e69f00", "Older people": "#7a2f8f", "All ages": GREY}


@render_as_svg()
def plot_agreement(axes: Axes, evaluation: ModelEvaluation) -> None:
    """Plot out-of-fold predictions against targets, with the 90% interval as a band."""
    diagonal = np.array([evaluation.observed.min(), evaluation.observed.max()])
    margin = evaluation.margin
    axes.fill_between(diagonal, diagonal - margin, diagonal + margin, color=GREEN, alpha=0.1, lw=0)
    axes.plot(diagonal, diagonal, color=GREY, lw=1)
    _draw_points(axes, evaluation.observed, evaluation.predicted)
    axes.set(xlabel="Observed", ylabel="Predicted, out of fold")


@render_as_svg()
def plot_importance(
    axes: Axes, evaluation_by_cohort: Mapping[str, ModelEvaluation], labels: FeatureLabels
) -> None:
    """Plot the mean absolute SHAP value of the main features, with one bar for each cohort.

    `evaluation_by_cohort` is keyed by label. If its only key is empty, there is no legend.
    """
    importances_by_cohort = {
        cohort: {name: evaluation.compute_importance(name) for name in evaluation.feature_names}
        for cohort, evaluation in evaluation_by_cohort.items()
    }
    max_importances: dict[str, float] = {}
    for importances in importances_by_cohort.values():
        for name, importance in importances.items():
            max_importances[name] = max(max_importances.get(name, 0), importance)
    ranked_names = sorted(max_importances, key=lambda name: -max_importances[name])
    feature_names = ranked_names[:_MAX_IMPORTANCE_FEATURE_COUNT]

    bar_height = 0.8 / len(importances_by_cohort)
    for cohort_index, (cohort, importances) in enumerate(importances_by_cohort.items()):
        y = np.arange(len(feature_names)) + (cohort_index + 0.5) * bar_height - 0.4
        widths = [importances.get(name, 0) for name in feature_names]
        axes.barh(y, widths, bar_height, color=_COHORT_COLOURS.get(cohort, GREEN), label=cohort)
    _label_feature_axis(axes, feature_names, labels)
    axes.set_xlabel("Mean effect on the score, either way")
    if any(evaluation_by_cohort.keys()):
        axes.legend(loc="lower right")


@render_as_svg()
def plot_beeswarm(axes: Axes, evaluation: ModelEvaluation, labels: FeatureLabels) -> None:
    """Plot the top features' SHAP values, coloured by the rank of the feature's value."""
    rng = np.random.default_rng(0)
    rows = rng.permutation(len(evaluation.feature_matrix))[:_MAX_BEESWARM_ROW_COUNT]
    top_features = evaluation.top_features
    shap_values = np.array([evaluation.get_shap_values(name)[rows] for name in top_features])
    values = np.array([evaluation.get_feature_values(name)[rows] for name in top_features])
    value_counts = (~np.isnan(values)).sum(axis=1)
    ranks = stats.rankdata(values, axis=1, nan_policy="omit") / value_counts[:, None]

    # The vertical jitter of a point grows with the number of points in its bin.
    normalized = (shap_values - shap_values.min()) / (np.ptp(shap_values) or 1)
    densities = []
    for bin_indices in (normalized * _BEESWARM_BIN_COUNT).astype(int):
        bin_counts = np.bincount(bin_indices)
        densities.append(bin_counts[bin_indices] / bin_counts.max())
    jitter = np.sqrt(densities) * rng.uniform(-0.38, 0.38, shap_values.shape)
    y = np.arange(len(top_features))[:, None] + jitter

    axes.axvline(0, color=GREY, lw=1)
    markers = axes.scatter(shap_values, y, 6, ranks, cmap="coolwarm", lw=0, rasterized=True)
    colour_bar = axes.figure.colorbar(markers, aspect=40, pad=0.02)
    colour_bar.set_ticks(markers.get_clim(), labels=["low", "high"])
    _label_feature_axis(axes, top_features, labels)
    axes.set_xlabel("Effect on the score (SHAP)")


@render_as_svg()
def plot_heat_map(axes: Axes, evaluation: ModelEvaluation, labels: FeatureLabels) -> None:
    """Plot the top features' SHAP values for every row, in ascending order of prediction."""
    order = np.argsort(evaluation.contributions.sum(axis=1))
    shap_values = np.array(
        [evaluation.get_shap_values(name)[order] for name in evaluation.top_features]
    )
    limit = float(np.quantile(abs(shap_values), 0.99))
    image = axes.imshow(
        shap_values, "RdBu", aspect="auto", interpolation="nearest", vmin=-limit, vmax=limit
    )
    axes.figure.colorbar(image, aspect=40, pad=0.02)
    _label_feature_axis(axes, evaluation.top_features, labels)
    axes.set(xlabel="From the lowest score to the highest", xticks=[])


@render_as_svg()
def plot_interactions(axes: Axes, evaluation: ModelEvaluation, labels: FeatureLabels) -> None:
    """Plot the SHAP interaction of each pair of top features, as a lower triangle."""
    top_features = evaluation.top_features
    strengths = np.where(np.tri(len(top_features), k=-1), 2 * evaluation.interactions, np.nan)
    # The colour scale is tied to the main effects, so that a weak interaction looks weak.
    limit = max(np.nanmax(strengths, initial=0), evaluation.interactions.max() / 4)
    image = axes.imshow(
        strengths, "Greens", aspect="auto", interpolation="none", vmin=0, vmax=limit
    )
    axes.figure.colorbar(image, aspect=40, pad=0.02)
    _label_feature_axis(axes, top_features, labels)
    tick_labels = [format_axis_label(labels.get(name, name), 14) for name in top_features[:-1]]
    axes.set_xticks(range(len(tick_labels)), tick_labels, rotation=40, ha="right")


@render_as_svg()
def plot_extremes(axes: Axes, evaluation: ModelEvaluation, labels: FeatureLabels) -> None:
    """Plot the top features' mean SHAP values in the highest and lowest 30% of the targets."""
    order = np.argsort(evaluation.observed)
    row_count = round(0.3 * len(evaluation.observed))
    for label, rows, y_offset, colour in (
        ("Top 30%", order[-row_count:], -0.2, BLUE),
        ("Bottom 30%", order[:row_count], 0.2, RED),
    ):
        means = [evaluation.get_shap_values(name)[rows].mean() for name in evaluation.top_features]
        axes.barh(np.arange(len(means)) + y_offset, means, 0.4, color=colour, label=label)
    axes.axvline(0, color=GREY, lw=1)
    _label_feature_axis(axes, evaluation.top_features, labels)
    axes.set_xlabel("Mean effect on the score")
    axes.legend(loc="lower right")


@render_as_svg(4.2, 2.7)
def plot_dependence(
    axes: Axes, evaluation: ModelEvaluation, feature_name: str, label: str, *, is_fraction: bool
) -> None:
    """Plot a feature's SHAP values against its values, with a LOWESS curve and its knees."""
    has_value = ~np.isnan(evaluation.get_feature_values(feature_name))
    values = evaluation.get_feature_values(feature_name)[has_value]
    shap_values = evaluation.get_shap_values(feature_name)[has_value]
    axes.axhline(0, color=GREY, lw=1)
    _draw_points(axes, values, shap_values)
    if len(np.unique(values)) > 10:
        curve = lowess(shap_values, values, frac=0.3, it=0, delta=np.ptp(values) / 100)
        axes.plot(*curve.T, color=BLACK)
    for knee in evaluation.knees:
        if knee.feature == feature_name:
            axes.axvspan(knee.low, knee.high, color=RED, alpha=0.15, lw=0)
            axes.axvline(knee.value, color=RED, ls="--", lw=1)
    if is_fraction:
        axes.xaxis.set_major_formatter(format_percent_tick)
    # Every feature of a model uses the top feature's y range, so that a weak effect looks weak.
    y_range = np.percentile(evaluation.get_shap_values(evaluation.top_features[0]), [0, 100])
    axes.update_datalim([(values[0], y) for y in y_range])
    axes.autoscale_view()
    axes.set(xlabel=format_axis_label(label, 50), ylabel="Effect on the score")


def _draw_points(axes: Axes, x: np.ndarray, y: np.ndarray) -> None:
    is_dense = len(x) > MAX_VECTOR_POINT_COUNT
    marker_size = 2 if is_dense else 3.5
    axes.plot(x, y, "o", ms=marker_size, mew=0, alpha=0.45, color=GREEN, rasterized=is_dense)


def _label_feature_axis(axes: Axes, feature_names: Sequence[str], labels: FeatureLabels) -> None:
    """Put one feature at each integer on the y axis, with the first at the top."""
    tick_labels = [format_axis_label(labels.get(name, name)) for name in feature_names]
    axes.set_yticks(range(len(feature_names)), tick_labels)
    axes.set_ylim(len(feature_names) - 0.5, -0.5)
