"""SHAP waterfalls, which lead from a model's base value through each contribution to a score."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from ...core.formatting import format_value
from ...models.alert_evaluation import compute_node_contributions
from ...models.bundle import Bundle
from ...survey.alert_text import format_score_label
from ...survey.records import Node
from ...training.scorer.results import ModelEvaluation

_MAX_FEATURE_STEP_COUNT = 5


@dataclass(frozen=True)
class WaterfallStep:
    """One bar. Its position and width are percentages of the waterfall's width."""

    label: str
    contribution: float
    left_percent: float
    width_percent: float


@dataclass(frozen=True)
class Waterfall:
    title: str
    base_value: float
    steps: list[WaterfallStep]
    score: float
    decimal_places: int


def build_node_waterfall(node: Node, score_name: str, bundle: Bundle) -> Waterfall:
    """Explain one of a node's scores. The part that the indicators do not explain is one step."""
    explainer = bundle.explainers[score_name]
    schema = bundle.schema
    (contributions,) = compute_node_contributions(explainer, [node])
    contribution_by_label = {}
    for name, contribution in contributions.items():
        is_fraction = name in schema.fraction_indicators
        value_text = format_value(node.indicators[name], is_fraction=is_fraction)
        contribution_by_label[f"{schema.indicator_labels[name]} {value_text}"] = contribution

    indicator_rows = [view.result.indicators for view in node.good_views]
    explained_score = float(explainer.predict(indicator_rows).mean())
    if bundle.tree_models[score_name].context_model and bundle.get_context_features(node.position):
        residual_label = "The picture and its block"
    else:
        residual_label = "The look of the picture"
    return _build_waterfall(
        format_score_label(score_name, schema),
        explained_score - sum(contributions.values()),
        contribution_by_label,
        residual_label=residual_label,
        residual=(node.scores[score_name] or 0) - explained_score,
    )


def build_row_waterfall(evaluation: ModelEvaluation, row_index: int, row_number: int) -> Waterfall:
    """Explain the prediction for one row of a user's table, which is `row_number` in the file."""
    *contributions, base_value = evaluation.contributions[row_index]
    values = evaluation.feature_matrix[row_index]
    labels = [
        f"{name} {format_value(value, is_fraction=False)}"
        for name, value in zip(evaluation.feature_names, values, strict=True)
    ]
    title = f"Row {row_number}, observed {evaluation.observed[row_index]:.3g}"
    return _build_waterfall(title, base_value, dict(zip(labels, contributions, strict=True)))


def _build_waterfall(
    title: str,
    base_value: float,
    contribution_by_label: Mapping[str, float],
    *,
    residual_label: str = "",
    residual: float = 0,
) -> Waterfall:
    """Lay out the largest contributions, the sum of the others, and `residual`.

    A step that would be displayed as zero is omitted.
    """
    ranked = sorted(contribution_by_label.items(), key=lambda entry: -abs(entry[1]))
    remainder = sum(contribution for _, contribution in ranked[_MAX_FEATURE_STEP_COUNT:])
    entries = [
        *ranked[:_MAX_FEATURE_STEP_COUNT],
        ("The rest", remainder),
        (residual_label, residual),
    ]
    decimal_places = _select_decimal_places(max(abs(contribution) for _, contribution in entries))
    visible_entries = [entry for entry in entries if round(entry[1], decimal_places)]

    offsets = list(accumulate((contribution for _, contribution in visible_entries), initial=0.0))
    percent_per_unit = 100 / max(max(offsets) - min(offsets), 1e-9)
    steps = []
    for (label, contribution), start in zip(visible_entries, offsets[:-1], strict=True):
        left_percent = (min(start, start + contribution) - min(offsets)) * percent_per_unit
        width_percent = abs(contribution) * percent_per_unit
        steps.append(WaterfallStep(label, contribution, left_percent, width_percent))
    score = base_value + sum(contribution_by_label.values()) + residual
    return Waterfall(title, base_value, steps, score, decimal_places)


def _select_decimal_places(max_magnitude: float) -> int:
    """Return 2, or at unusual magnitudes as many places as give two significant digits."""
    if max_magnitude == 0 or 0.02 <= max_magnitude < 100:
        return 2
    return max(0, 1 - math.floor(math.log10(max_magnitude)))
