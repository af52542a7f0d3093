"""Formatting alerts and score names as the text that every page and output file shows."""

from collections import defaultdict
from collections.abc import Sequence

from ..core.formatting import format_value
from .records import Alert, BundleSchema


def format_alert_parts(alert: Alert, schema: BundleSchema) -> dict[str, str]:
    """Return an alert's sentences: problem, value against target, audience, low scores, remedy.

    The pages' scripts read the keys. `audience` and `low` may be empty.
    """
    return {
        "problem": alert.problem,
        "measure": _format_value_and_target(alert, schema),
        "audience": alert.audience,
        "low": _format_low_scores(alert, schema),
        "remedy": alert.remedy,
    }


def format_alert(alert: Alert, schema: BundleSchema) -> str:
    return " ".join(part for part in format_alert_parts(alert, schema).values() if part)


def format_score_label(score_name: str, schema: BundleSchema) -> str:
    """Return a label such as "Beauty for older people" for the score `beauty_older`."""
    dimension, cohort = score_name.rsplit("_", 1)
    return f"{schema.dimension_labels[dimension]} for {schema.cohort_labels[cohort].lower()}"


def _format_value_and_target(alert: Alert, schema: BundleSchema) -> str:
    is_fraction = alert.indicator in schema.fraction_indicators
    if alert.max_value is None:
        bound = f"at least {format_value(alert.min_value or 0, is_fraction)}"
    else:
        bound = f"at most {format_value(alert.max_value or 0, is_fraction)}"
    label = schema.indicator_labels[alert.indicator]
    target = f"the {alert.zone} target" if alert.zone else "the target"
    return f"{label}: {format_value(alert.value, is_fraction)}; {target} is {bound}."


def _format_low_scores(alert: Alert, schema: BundleSchema) -> str:
    """Return one sentence that groups the dimensions which are low for the same cohorts.

    For example: "Low beauty and restoration for everyone; low safety for older people."
    """
    cohorts_by_dimension: dict[str, list[str]] = defaultdict(list)
    for low_score in alert.low_scores:
        dimension = schema.dimension_labels[low_score.dimension].lower()
        cohorts_by_dimension[dimension].append(schema.cohort_labels[low_score.cohort].lower())

    dimensions_by_cohort_text: dict[str, list[str]] = defaultdict(list)
    for dimension, cohorts in cohorts_by_dimension.items():
        is_every_cohort = len(cohorts) == len(schema.cohort_labels) > 1
        cohort_text = "everyone" if is_every_cohort else _join_words(cohorts)
        dimensions_by_cohort_text[cohort_text].append(dimension)

    clauses = [
        f"{_join_words(dimensions)} for {cohort_text}"
        for cohort_text, dimensions in dimensions_by_cohort_text.items()
    ]
    return f"Low {'; low '.join(clauses)}." if clauses else ""


def _join_words(words: Sequence[str]) -> str:
    """Return "a", "a and b" or "a, b and c"."""
    if len(words) == 1:
        return words[0]
    return f"{', '.join(words[:-1])} and {words[-1]}"
