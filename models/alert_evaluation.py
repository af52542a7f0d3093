"""Evaluating alert rules: which targets a node misses, and which low scores each one explains."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from ..survey.records import Alert, BundleSchema, LowScore, Node
from .alerts import AlertRules, Target
from .trees import TreeModel


def evaluate_alerts(
    nodes: Sequence[Node],
    rules: AlertRules,
    explainers: Mapping[str, TreeModel],
    schema: BundleSchema,
) -> list[Node]:
    """Return copies of `nodes` with their alerts and benchmarks set.

    A clear miss raises an alert, as does any missed zone target, because the crew chose the zone.
    Any other miss raises one only if it explains a score that is below the first quartile, and
    whose entire interval is below the midpoint of the quartiles. Each indicator raises at most one
    alert at a node.
    """
    missed_targets = [rules.find_missed_targets(node) for node in nodes]
    low_scores = _attribute_low_scores(nodes, missed_targets, rules, explainers, schema)
    return [
        replace(
            node,
            alerts_evaluated=bool(node.good_views),
            alerts=_build_alerts(node, rules, missed_targets[index], low_scores[index]),
            benchmarks=_list_benchmarks(node, schema),
        )
        for index, node in enumerate(nodes)
    ]


def _attribute_low_scores(
    nodes: Sequence[Node],
    missed_targets: Sequence[Mapping[str, Target]],
    rules: AlertRules,
    explainers: Mapping[str, TreeModel],
    schema: BundleSchema,
) -> list[dict[str, list[LowScore]]]:
    """Return each node's low scores, grouped by the missed indicator that reduces them most."""
    low_scores: list[dict[str, list[LowScore]]] = [defaultdict(list) for _ in nodes]
    for score_name, model in explainers.items():
        dimension, cohort = score_name.rsplit("_", 1)
        quartiles = schema.quartiles[score_name]
        deficit_threshold = quartiles[0]
        margin = schema.margins.get(score_name, 0)
        alert_threshold = min(deficit_threshold, fmean(quartiles) - margin)
        min_effect = rules.min_effect * get_scale_range(schema, score_name) / DEFAULT_SCALE_RANGE

        low_indices = [
            index
            for index, node in enumerate(nodes)
            if missed_targets[index] and _get_score(node, score_name) < alert_threshold
        ]
        node_contributions = compute_node_contributions(
            model, [nodes[index] for index in low_indices]
        )
        for index, contributions in zip(low_indices, node_contributions, strict=True):
            effect, cause = min(
                (contributions.get(indicator, 0), indicator) for indicator in missed_targets[index]
            )
            if -effect >= min_effect:
                score = _get_score(nodes[index], score_name)
                low_score = LowScore(dimension, cohort, score, deficit_threshold, -effect)
                low_scores[index][cause].append(low_score)
    return low_scores


def _build_alerts(
    node: Node,
    rules: AlertRules,
    missed_targets: Mapping[str, Target],
    low_scores: Mapping[str, list[LowScore]],
) -> tuple[Alert, ...]:
    """Return the node's alerts in descending order of total score reduction, then in rule order."""
    zone_targets = rules.get_zone_targets(node.zone)
    alerts = [
        Alert(
            indicator=indicator,
            value=node.indicators[indicator] or 0,
            min_value=target.min_value,
            max_value=target.max_value,
            zone=node.zone if target in zone_targets else None,
            low_scores=tuple(low_scores.get(indicator, ())),
            problem=target.problem,
            audience=target.audience,
            remedy=target.remedy,
        )
        for indicator, target in missed_targets.items()
        if indicator in low_scores or target in zone_targets or target.is_clearly_missed_at(node)
    ]
    return tuple(sorted(alerts, key=_sum_score_reductions, reverse=True))


def _sum_score_reductions(alert: Alert) -> float:
    return sum(low_score.score_reduction for low_score in alert.low_scores)


def _list_benchmarks(node: Node, schema: BundleSchema) -> tuple[str, ...]:
    """Return the names of the node's scores that are above their third quartile."""
    return tuple(
        score_name
        for score_name, (_, third_quartile) in schema.quartiles.items()
        if _get_score(node, score_name) > third_quartile
    )


def _get_score(node: Node, score_name: str) -> float:
    """Return NaN, which compares as neither low nor high, if the node has no good view."""
    score = node.scores[score_name]
    return math.nan if score is None else score


DEFAULT_SCALE_RANGE = 4.0
"""The width of the 1 to 5 scale, which applies to every score that declares no scale."""


def get_scale_range(schema: BundleSchema, score_name: str) -> float:
    """Return the maximum of a score's rating scale minus its minimum."""
    min_score, max_score = schema.scales.get(score_name, (0, DEFAULT_SCALE_RANGE))
    return max_score - min_score


def compute_node_contributions(
    model: TreeModel, nodes: Sequence[Node]
) -> Iterator[dict[str, float]]:
    """Yield each node's SHAP values by feature. Every node must have a good view.

    A node's score is the mean over its good views, so its contributions are their mean too.
    """
    if not nodes:
        return
    rows = [view.result.indicators for node in nodes for view in node.good_views]
    contributions = model.compute_contributions(rows)
    start = 0
    for node in nodes:
        view_count = len(node.good_views)
        yield {
            name: float(column[start : start + view_count].sum()) / view_count
            for name, column in contributions.items()
        }
        start += view_count
