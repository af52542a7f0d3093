"""Maps and box plots of parks. Each public function returns an SVG data URL."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.ticker import MaxNLocator

from ...core.geo.geodesy import Position, compute_offset_m
from .plotting import (
    BLACK,
    BLUE,
    GREEN,
    MAX_VECTOR_POINT_COUNT,
    RED,
    format_axis_label,
    format_percent_tick,
    render_as_svg,
)

_MIN_EXTENT_M = 60


@render_as_svg(3.2, 2.7)
def plot_score_map(
    axes: Axes, positions: Sequence[Position], scores: np.ndarray, quartiles: Sequence[float]
) -> None:
    """Map `scores`, with ▼ below the first of `quartiles` and ▲ above the second."""
    points_m = _prepare_map(axes, positions)
    marker_area = float(np.clip(4000 / len(scores), 5, 45))
    is_deficit = scores < quartiles[0]
    is_benchmark = scores > quartiles[1]

    def draw_markers(rows: np.ndarray, marker: str, edge_colour: str) -> PathCollection:
        east_m, north_m = points_m[rows].T
        return axes.scatter(
            east_m,
            north_m,
            marker_area,
            scores[rows],
            marker=marker,
            ec=edge_colour,
            lw=marker_area / 40,
            rasterized=len(scores) > MAX_VECTOR_POINT_COUNT,
            cmap="viridis",
            vmin=min(scores.min(), quartiles[0]),
            vmax=max(scores.max(), quartiles[1]),
        )

    draw_markers(~is_deficit & ~is_benchmark, "o", "none")
    draw_markers(is_benchmark, "^", BLUE)
    deficit_markers = draw_markers(is_deficit, "v", RED)
    axes.figure.colorbar(deficit_markers, aspect=30, pad=0.02, shrink=0.8)
    _draw_scale_bar(axes, points_m)


@render_as_svg(6.4, 4.2)
def plot_work_map(
    axes: Axes, positions: Sequence[Position], position_by_rank: Mapping[int, Position]
) -> None:
    """Map a park's nodes, and label each work item with its rank in the work list."""
    points_m = _prepare_map(axes, [*positions, *position_by_rank.values()])
    is_rasterized = len(points_m) > MAX_VECTOR_POINT_COUNT
    axes.plot(*points_m.T, "o", ms=3.5, mew=0, color="#b9c4bd", rasterized=is_rasterized)
    circle = {"boxstyle": "circle,pad=0.25", "fc": RED, "ec": "white"}
    ranked_points = list(zip(position_by_rank, points_m[len(positions) :], strict=True))
    for rank, (east_m, north_m) in reversed(ranked_points):  # The first is drawn on top.
        axes.text(
            east_m, north_m, str(rank), c="white", ha="center", va="center", size=7, bbox=circle
        )
    _draw_scale_bar(axes, points_m)


@render_as_svg(3.2, 1)
def plot_distributions(
    axes: Axes, values_by_park: Mapping[str, Sequence[float]], *, is_fraction: bool
) -> None:
    """Draw one horizontal box plot for each park."""
    axes.figure.set_figheight(0.45 + 0.3 * len(values_by_park))  # pyright: ignore[reportAttributeAccessIssue]
    axes.boxplot(
        list(values_by_park.values()),
        orientation="horizontal",
        tick_labels=[format_axis_label(park_label, 22) for park_label in values_by_park],
        widths=0.6,
        patch_artist=True,
        boxprops={"facecolor": "#dcebe0", "edgecolor": GREEN},
        medianprops={"color": BLACK},
        flierprops={"markersize": 2},
    )
    axes.invert_yaxis()
    axes.xaxis.set_major_locator(MaxNLocator(4))
    if is_fraction:
        axes.xaxis.set_major_formatter(format_percent_tick)


def _prepare_map(axes: Axes, positions: Sequence[Position]) -> np.ndarray:
    """Configure `axes` as a map with north up, and return `positions` in metres east and north."""
    points_m = np.array([compute_offset_m(positions[0], position) for position in positions])
    axes.update_datalim(points_m.mean(axis=0) + np.array([[-0.5], [0.5]]) * _MIN_EXTENT_M)
    axes.set_aspect("equal", "datalim")
    axes.set_axis_off()
    return points_m


def _draw_scale_bar(axes: Axes, points_m: np.ndarray) -> None:
    """Draw a bar below `points_m`. Its length is the largest power of ten within half the map."""
    extent_m = np.ptp(points_m, axis=0).max()
    length_m = float(10 ** np.floor(np.log10(max(extent_m, _MIN_EXTENT_M) / 2)))
    west_m, south_m = points_m.min(axis=0) - (0, 0.08 * max(extent_m, length_m))
    east_m = west_m + length_m
    axes.plot([west_m, east_m], [south_m, south_m], color=BLACK, lw=1.5)
    label = f"{length_m / 1000:g} km" if length_m >= 1000 else f"{length_m:g} m"
    axes.annotate(label, (east_m, south_m), (4, 0), textcoords="offset points", va="center")
