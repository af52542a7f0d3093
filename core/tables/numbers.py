"""Parsing numbers whose decimal mark and digit grouping depend on an unknown locale."""

import re
from collections.abc import Callable

_MAX_MAGNITUDE = 1e30
_GROUP_MARK_BY_DECIMAL_MARK = {".": ",", ",": "."}

_NUMBER_PATTERN = re.compile(
    r"(?P<value>[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)\s*(?P<percent_sign>%?)", re.I
)
_AMBIGUOUS_PATTERN = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
"""Matches 1,250 and 1.250, in which the mark could separate either thousands or decimals."""
_DECIMAL_PATTERN = re.compile(rf"(?!{_AMBIGUOUS_PATTERN.pattern}$)[-+−]?\d*(?P<mark>[.,])\d+ ?%?")
"""Matches 0,5 and 12.25%, in which the mark can only be a decimal mark."""
_GROUPED_PATTERN_BY_DECIMAL_MARK = {
    decimal_mark: re.compile(
        rf"[-+−]?[1-9]\d{{0,2}}([{group_mark} '’]\d{{3}})+([{decimal_mark}]\d*)?"
    )
    for decimal_mark, group_mark in _GROUP_MARK_BY_DECIMAL_MARK.items()
}


def parse_number(cell: str, decimal_mark: str) -> float | None:
    """Return the value of `cell`, or None if it is not a number. "50%" is 0.5."""
    if _GROUPED_PATTERN_BY_DECIMAL_MARK[decimal_mark].fullmatch(cell):
        cell = re.sub(rf"[^-+−\d{decimal_mark}]", "", cell)
    # A column may mix marks, such as 0,5 among 0.7 and 0.9. An unambiguous mark takes precedence.
    if decimal_match := _DECIMAL_PATTERN.fullmatch(cell):
        decimal_mark = decimal_match["mark"]
    match = _NUMBER_PATTERN.fullmatch(cell.replace(decimal_mark, ".").replace("−", "-"))
    if not match:
        return None
    value = float(match["value"])
    if abs(value) >= _MAX_MAGNITUDE:
        return None
    return value / 100 if match["percent_sign"] else value


def infer_decimal_mark(cells: set[str], get_table_marks: Callable[[], set[str]]) -> str | None:
    """Return the decimal mark of a column, or None if a number such as 1,250 remains ambiguous.

    `get_table_marks` returns the decimal marks of the whole table. It is called only if the
    column's own `cells` are inconclusive.
    """
    if column_marks := find_decimal_marks(cells):
        return "." if "." in column_marks else ","
    ambiguous_number = find_ambiguous_number(cells)
    if ambiguous_number is None:
        return "."
    table_marks = get_table_marks()
    if len(table_marks) == 1:
        return next(iter(table_marks))
    # Next to a three-digit integer such as 999, the comma in 1,250 separates thousands.
    if "." in ambiguous_number or any(re.fullmatch(r"\d{3}", cell) for cell in cells):
        return "."
    return None


def find_ambiguous_number(cells: set[str]) -> str | None:
    """Return the first cell, in sort order, whose value depends on the decimal mark, or None."""
    return min(filter(_AMBIGUOUS_PATTERN.fullmatch, cells), default=None)


def find_decimal_marks(cells: set[str]) -> set[str]:
    """Return each decimal mark that at least one of `cells` implies unambiguously."""
    decimal_marks = set()
    for cell in cells:
        if match := _DECIMAL_PATTERN.fullmatch(cell):
            decimal_marks.add(match["mark"])
        # The shortest unambiguous grouped number, such as 1,250.5, has seven characters.
        if len(cell) < 7 or _AMBIGUOUS_PATTERN.fullmatch(cell):
            continue
        for decimal_mark, pattern in _GROUPED_PATTERN_BY_DECIMAL_MARK.items():
            if _GROUP_MARK_BY_DECIMAL_MARK[decimal_mark] in cell and pattern.fullmatch(cell):
                decimal_marks.add(decimal_mark)
    return decimal_marks
