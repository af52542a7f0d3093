"""Comparing what a release wrote with what the working tree writes."""

import math


def find_differences(expected, actual, *, tolerance=1e-9):
    """Return a line for each part of `expected` that `actual` lacks or changes.

    A mapping may gain keys, as a later release may add a column. A list must keep its length.
    Numbers may differ by `tolerance`, relative or absolute.
    """

    def compare_values(path, old, new):
        if isinstance(old, dict) and isinstance(new, dict):
            for key in old:
                if key in new:
                    yield from compare_values(f"{path}/{key}", old[key], new[key])
                else:
                    yield f"{path}/{key}: missing"
        elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
            if len(old) != len(new):
                yield f"{path}: expected {len(old)} items, got {len(new)}"
                return
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from compare_values(f"{path}/{index}", *pair)
        elif not is_equal(old, new, tolerance):
            yield f"{path}: expected {old!r:.200}, got {new!r:.200}"

    return list(compare_values("", expected, actual))


def is_equal(expected, actual, tolerance):
    if {type(expected), type(actual)} <= {int, float}:
        is_close = math.isclose(expected, actual, rel_tol=tolerance, abs_tol=tolerance)
        return is_close or (math.isnan(expected) and math.isnan(actual))
    return type(expected) is type(actual) and expected == actual
