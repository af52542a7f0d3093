"""Ranking the missed targets at deficit nodes by the score gain that the models predict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...models.alert_evaluation import get_scale_range
from ...models.alerts import Target
from ...models.bundle import Bundle
from ...models.indicators import Indicator
from ...models.trees import FeatureValues
from ...survey.records import BundleSchema, Node
from ..comparison.visits import NodeVisit

_MIN_GAIN_FRACTION = 0.025
"""A gain below this fraction of the score's scale is not listed."""


@dataclass(frozen=True)
class WorkItem:
    """One missed target at one node."""

    visit: NodeVisit
    target: Target
    gains: dict[str, float]
    """The predicted increase in each score if the target were met, largest first."""
    priority: float
    """The sum of the gains in the node's deficit scores, each as a fraction of its scale."""

    @property
    def has_alert(self) -> bool:
        return any(alert.indicator == self.target.indicator for alert in self.visit.node.alerts)


def build_work_list(visits: Sequence[NodeVisit], bundle: Bundle) -> list[WorkItem]:
    """Return the items with an alert, then those that raise a deficit score, each by priority."""
    schema = bundle.schema
    missed_targets = [
        (visit, target)
        for visit in visits
        if _list_deficit_scores(visit.node, schema) or visit.node.alerts
        for target in bundle.alert_rules.find_missed_targets(visit.node).values()
    ]
    if not missed_targets:
        return []
    items = []
    all_gains = _predict_gains(missed_targets, bundle)
    for (visit, target), gains in zip(missed_targets, all_gains, strict=True):
        priority = sum(
            gains.get(name, 0) / get_scale_range(schema, name)
            for name in _list_deficit_scores(visit.node, schema)
        )
        item = WorkItem(visit, target, gains, priority)
        if item.priority or item.has_alert:
            items.append(item)
    return sorted(items, key=lambda item: (item.has_alert, item.priority), reverse=True)


def _predict_gains(
    missed_targets: Sequence[tuple[NodeVisit, Target]], bundle: Bundle
) -> list[dict[str, float]]:
    """Return `WorkItem.gains` for each missed target, predicting all views in one batch."""
    current_rows = []
    counterfactual_rows = []
    item_indices = []
    for item_index, (visit, target) in enumerate(missed_targets):
        for view in visit.node.good_views:
            values = view.result.indicators
            current_rows.append(values)
            counterfactual_rows.append(_apply_target(values, target, bundle.indicators))
            item_indices.append(item_index)

    view_counts = np.bincount(item_indices)
    all_gains: list[dict[str, float]] = [{} for _ in missed_targets]
    for score_name, model in bundle.explainers.items():
        view_gains = model.predict(counterfactual_rows) - model.predict(current_rows)
        mean_gains = np.bincount(item_indices, view_gains) / view_counts
        min_gain = _MIN_GAIN_FRACTION * get_scale_range(bundle.schema, score_name)
        for item_index in np.flatnonzero(mean_gains >= min_gain).tolist():
            all_gains[item_index][score_name] = float(mean_gains[item_index])
    return [dict(sorted(gains.items(), key=lambda entry: -entry[1])) for gains in all_gains]


def _apply_target(
    values: FeatureValues, target: Target, indicators: Mapping[str, Indicator]
) -> FeatureValues:
    """Return a view's indicator `values` as they would be if `target` were met.

    If the indicator is a fraction of the pixels, the fractions of other classes are rescaled to
    compensate for its change.
    """
    indicator = indicators[target.indicator]
    old_value = values[target.indicator] or 0
    if target.side == "at_least":
        new_value = max(old_value, target.limit)
    else:
        new_value = min(old_value, target.limit)

    new_values = dict(values)
    if indicator.measure == "share" and old_value < 1:
        for name, other in indicators.items():
            if other.measure == "share" and set(indicator.classes).isdisjoint(other.classes):
                new_values[name] = (values[name] or 0) * (1 - new_value) / (1 - old_value)
    new_values[target.indicator] = new_value
    return new_values


def _list_deficit_scores(node: Node, schema: BundleSchema) -> list[str]:
    """Return the names of the scores that are below the reference's first quartile."""
    return [
        name
        for name, score in node.scores.items()
        if score is not None and score < schema.quartiles[name][0]
    ]
