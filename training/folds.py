"""Assigning rows to cross-validation folds, so that a model is validated on unseen locations."""

from collections.abc import Hashable, Sequence
from typing import Literal

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..core.geo.geodesy import Position, compute_offset_m
from ..survey.nodes import NodeIndex
from ..survey.records import ScoredView

FOLD_COUNT = 5
_MAX_IMBALANCE = 0.3
"""The fraction of a fold by which a split may move to reach a gap, such as one between parks."""

FoldStrategy = Literal["space", "group", "chance"]
"""How folds were assigned: by position, by a group column, or at random. The values are stored."""


def assign_view_folds(views: Sequence[ScoredView]) -> tuple[np.ndarray, np.ndarray, FoldStrategy]:
    """Return each view's location group, each view's fold, and the strategy that was used."""
    positions = [view.capture.position for view in views]
    location_groups = assign_location_groups(positions, [view.node_id for view in views])
    folds, strategy = assign_spatial_folds(location_groups, positions)
    return location_groups, folds, strategy


def assign_location_groups(
    positions: Sequence[Position | None], *label_columns: Sequence[Hashable]
) -> np.ndarray:
    """Return each row's group index.

    Two rows are in one group if their positions fall in one node, or if they have equal values in
    any of `label_columns`. The relation is transitive.
    """
    edges = [
        edge
        for labels in (_label_locations(positions), *label_columns)
        for edge in enumerate(_find_first_occurrences(labels))
    ]
    endpoints = np.array(edges, int).reshape(-1, 2).T
    graph = sparse.coo_array((np.ones(len(edges)), endpoints), (len(positions), len(positions)))
    _, location_groups = connected_components(graph, directed=False)
    return location_groups


def assign_spatial_folds(
    location_groups: np.ndarray, positions: Sequence[Position | None]
) -> tuple[np.ndarray, FoldStrategy]:
    """Assign location groups to spatially compact folds of about equal size.

    A group with no position gets a random fold. Returns each row's fold and the strategy, which
    is "space" if more than half of the rows are in groups that have a position.
    """
    group_sizes = np.bincount(location_groups)
    fold_by_group = np.random.default_rng(0).permutation(len(group_sizes)) % FOLD_COUNT
    position_by_group = {
        group: position
        for group, position in zip(location_groups, positions, strict=True)
        if position
    }
    located_groups = list(position_by_group)
    located_sizes = group_sizes[located_groups]
    if located_groups:
        origin = position_by_group[located_groups[0]]
        points_m = np.array(
            [compute_offset_m(origin, position) for position in position_by_group.values()]
        )
        fold_by_group[located_groups] = _partition_points(points_m, located_sizes, FOLD_COUNT)
    strategy = "space" if located_sizes.sum() > len(location_groups) / 2 else "chance"
    return fold_by_group[location_groups], strategy


def assign_group_folds(groups: Sequence[Hashable]) -> np.ndarray:
    """Return each row's fold. Groups are added, largest first, to the currently smallest fold."""
    _, group_indices, group_sizes = np.unique(
        _find_first_occurrences(groups), return_inverse=True, return_counts=True
    )
    fold_by_group = np.zeros(len(group_sizes), int)
    fold_sizes = np.zeros(FOLD_COUNT)
    for group_index in np.argsort(-group_sizes, kind="stable"):
        smallest_fold = fold_sizes.argmin()
        fold_by_group[group_index] = smallest_fold
        fold_sizes[smallest_fold] += group_sizes[group_index]
    return fold_by_group[group_indices]


def _label_locations(positions: Sequence[Position | None]) -> list[str]:
    """Return a label for each position. Nearby positions share one, and each None has its own."""
    node_index = NodeIndex()
    labels = []
    for row_index, position in enumerate(positions):
        label = str(row_index)
        if position:
            if nearby_labels := node_index.find_nearby_nodes(position):
                label = nearby_labels[0]
            else:
                node_index.add_node(label, position)
        labels.append(label)
    return labels


def _partition_points(points: np.ndarray, sizes: np.ndarray, fold_count: int) -> np.ndarray:
    """Return each point's fold, by recursive bisection along the principal axis.

    Each split is at the widest gap that keeps the sums of `sizes` approximately balanced.
    """
    if fold_count == 1 or len(points) < 2:
        return np.zeros(len(points), int)
    principal_axis = np.linalg.eigh(np.cov(points.T))[1][:, -1]
    projections = points @ principal_axis
    order = np.argsort(projections, kind="stable")

    lower_fold_count = fold_count // 2
    upper_fold_count = fold_count - lower_fold_count
    imbalances = abs(sizes[order].cumsum()[:-1] / sizes.sum() * fold_count - lower_fold_count)
    is_balanced = imbalances <= max(_MAX_IMBALANCE, imbalances.min())
    gaps = np.diff(projections[order]) - imbalances * 1e-3  # The imbalance only breaks ties.
    split_index = np.where(is_balanced, gaps, -np.inf).argmax() + 1

    lower, upper = np.split(order, [split_index])
    folds = np.empty(len(points), int)
    folds[lower] = _partition_points(points[lower], sizes[lower], lower_fold_count)
    folds[upper] = _partition_points(points[upper], sizes[upper], upper_fold_count)
    folds[upper] += lower_fold_count
    return folds


def _find_first_occurrences(labels: Sequence[Hashable]) -> list[int]:
    """Return, for each row, the index of the first row with the same label."""
    first_index_by_label: dict[Hashable, int] = {}
    return [first_index_by_label.setdefault(label, index) for index, label in enumerate(labels)]
