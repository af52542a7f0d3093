"""Inferring the decimal mark and digit grouping of a table's column."""

from pathlib import Path

import pytest
from parksight.core.errors import UnreadableFileError
from parksight.core.tables.table import Table


def parse_column(cells, other_cell="a"):
    """Parse `cells` as the first column of a table whose second column repeats `other_cell`."""
    rows = [(1, [cell, other_cell]) for cell in cells]
    return Table(Path("a.csv"), ["n", "other"], rows).parse_numbers(0).tolist()


@pytest.mark.parametrize(
    ("cells", "other_cell", "expected"),
    [
        (["1,250", "40"], "0.5", [1250, 40]),
        (["1.250", "40"], "0,5", [1250, 40]),
        (["1,250", "40"], "0,5", [1.25, 40]),
        (["1.250", "40"], "a", [1.25, 40]),
        (["1,250", "999"], "a", [1250, 999]),
        (["1,250", "0,125", "−3,5%"], "0.5", [1.25, 0.125, -0.035]),
        (["1.250", "1.250,5", "2.000.000"], "a", [1250, 1250.5, 2e6]),
        (["1\u202f250", "1'250.5", "1e3"], "a", [1250, 1250.5, 1000]),
        (["0,5", "0.7"], "a", [0.5, 0.7]),
    ],
)
def test_decimal_mark_is_inferred_from_column_then_table(cells, other_cell, expected):
    assert parse_column(cells, other_cell) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("cells", "message"), [(["1,250", "40"], "thousands or decimals"), (["1,2,3"], "not a number")]
)
def test_ambiguous_or_invalid_number_raises_error(cells, message):
    with pytest.raises(UnreadableFileError, match=message):
        parse_column(cells)
