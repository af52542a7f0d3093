"""Formatting numbers for messages and pages."""

import math


def format_value(value: float | None, is_fraction: bool) -> str:
    """Return a percentage if `is_fraction`, otherwise at least three significant digits.

    None and NaN are shown as a dash.
    """
    if value is None or math.isnan(value):
        return "–"
    if is_fraction:
        return f"{round(value * 100, 1):g}%"
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"


def format_count(count: int, noun: str) -> str:
    """Return "1 node" or "1,200 nodes". `noun` must have a regular plural."""
    plural_suffix = "" if count == 1 else "s"
    return f"{count:,} {noun}{plural_suffix}"
