"""Descriptive statistics of parks and features, in the form that the report's templates use."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...analysis.comparison.visits import ParkVisits
from ...analysis.works.work_list import WorkItem
from ...core.geo.geodesy import Position
from ...survey.records import Node


class SummaryStatistics(NamedTuple):
    """The fields are in the order of the report's columns."""

    mean: float
    std: float
    minimum: float
    median: float
    maximum: float


@dataclass(frozen=True, kw_only=True)
class ParkSummary:
    """One park at one eye height. A measure is an indicator or a score."""

    name: str
    label: str
    """The name, with the eye height if the report covers several."""
    node_count: int
    revisits: list[tuple[Node, Node]]
    values_by_measure: dict[str, np.ndarray]
    """The nodes' values, without those that are unknown."""
    statistics_by_measure: dict[str, SummaryStatistics | None]
    positions: list[Position]
    """The positions of the nodes that have one."""
    located_values_by_measure: dict[str, np.ndarray]
    """One value for each of `positions`."""
    work_position_by_rank: dict[int, Position]
    """The positions of this park's work items, by their rank in the work list, from 1."""


def summarize_parks(
    parks: Sequence[ParkVisits], work_items: Sequence[WorkItem]
) -> list[ParkSummary]:
    has_several_heights = len({park.height_m for park in parks}) > 1
    summaries = []
    for park in parks:
        label = f"{park.name}, {park.height_m:.2f} m" if has_several_heights else park.name
        summaries.append(_summarize_park(park, label, work_items))
    return summaries


def collect_values_by_park(parks: Sequence[ParkSummary], measure: str) -> dict[str, np.ndarray]:
    """Return the values of `measure` by park label, omitting the parks that have none."""
    return {
        park.label: park.values_by_measure[measure]
        for park in parks
        if park.values_by_measure[measure].size
    }


def compute_summary_statistics(values: np.ndarray) -> SummaryStatistics | None:
    """Return the statistics of the `values` that are not NaN, or None if there are none."""
    valid_values = _drop_nan(values)
    if not valid_values.size:
        return None
    minimum, median, maximum = np.percentile(valid_values, [0, 50, 100])
    return SummaryStatistics(valid_values.mean(), valid_values.std(), minimum, median, maximum)


def _summarize_park(park: ParkVisits, label: str, work_items: Sequence[WorkItem]) -> ParkSummary:
    nodes = [visit.node for visit in park.visits]
    rows = [node.indicators | node.scores for node in nodes]
    columns = {name: np.array([row[name] for row in rows], float) for name in rows[0]}
    has_position = np.array([bool(node.position) for node in nodes])
    visit_identities = set(map(id, park.visits))
    return ParkSummary(
        name=park.name,
        label=label,
        node_count=len(nodes),
        revisits=park.revisits,
        values_by_measure={name: _drop_nan(column) for name, column in columns.items()},
        statistics_by_measure={
            name: compute_summary_statistics(column) for name, column in columns.items()
        },
        positions=[node.position for node in nodes if node.position],
        located_values_by_measure={name: column[has_position] for name, column in columns.items()},
        work_position_by_rank={
            rank: item.visit.node.position
            for rank, item in enumerate(work_items, 1)
            if id(item.visit) in visit_identities and item.visit.node.position
        },
    )


def _drop_nan(values: np.ndarray) -> np.ndarray:
    return values[~np.isnan(values)]
