"""Parsing a column of dates and times in the formats that platforms and spreadsheets export."""

import re
import warnings
from datetime import date, datetime, timedelta, timezone

from dateutil import parser

from ..errors import UnreadableFileError
from ..timestamps import validate_timestamp
from .table import Table

_YEAR_LAST_PATTERN = re.compile(
    r"(?P<first>\d\d?)(?P<separator>[-/.]) ?(?P<second>\d\d?)(?P=separator) ?\d\d(\d\d)?\b"
)
_UNIX_TIME_PATTERN = re.compile(r"\d{9,10}(\.\d+)?|\d{12,13}")
"""Matches seconds or milliseconds."""
_COMPACT_DATETIME_PATTERN = re.compile(r"20\d{10}")
"""Matches YYYYMMDDhhmm, which would otherwise be read as milliseconds."""
_SERIAL_DATE_PATTERN = re.compile(r"\d{5}([.,]\d+)?")
"""Matches a spreadsheet's days since `_SPREADSHEET_EPOCH`."""
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_CHINESE_UNITS_TO_SEPARATORS = str.maketrans("年月日时分秒", "-- :  ")
# dateutil takes omitted fields from this sentinel. A missing year then fails validation, and a
# missing time is recognizable by its microsecond.
_SENTINEL_DATETIME = datetime(1, 1, 1, microsecond=1)


def parse_datetime_column(table: Table, column_index: int) -> list[date | None]:
    """Return a `datetime` for each cell with a time, a `date` for one without, or None if blank.

    Raises `UnreadableFileError` if a cell is invalid or the order of day and month is ambiguous.
    """
    cells = table.get_cells(column_index)
    is_day_first = _is_day_first(table, cells)
    value_by_cell: dict[str, date | None] = {"": None}
    for cell, (row_number, _) in zip(cells, table.rows, strict=True):
        if cell in value_by_cell:
            continue
        try:
            value_by_cell[cell] = _parse_cell(cell, is_day_first)
        except (ValueError, ArithmeticError, OSError):
            raise UnreadableFileError(
                table.path, f"in row {row_number}, {cell[:40]!r} is no date"
            ) from None
    return [value_by_cell[cell] for cell in cells]


def _is_day_first(table: Table, cells: list[str]) -> bool:
    """Infer the order of day and month in dates such as 1/2/2024 from any field over 12.

    Without such a field, a date with points (1.2.2024) has the day first.
    """
    matches = [match for cell in cells if (match := _YEAR_LAST_PATTERN.match(cell))]
    has_day_first = any(int(match["first"]) > 12 for match in matches)
    has_day_second = any(int(match["second"]) > 12 for match in matches)
    if has_day_first != has_day_second:
        return has_day_first
    is_inconsistent = has_day_first and has_day_second
    for match in matches:
        is_ambiguous = match["separator"] != "." and int(match["first"]) != int(match["second"])
        if is_inconsistent or is_ambiguous:
            raise UnreadableFileError(
                table.path, f"{match[0]} could have the day or the month first; write 2024-06-01"
            )
    return True


def _parse_cell(cell: str, is_day_first: bool) -> date:
    if _UNIX_TIME_PATTERN.fullmatch(cell) and not _COMPACT_DATETIME_PATTERN.fullmatch(cell):
        timestamp = _parse_unix_time(cell)
    elif _SERIAL_DATE_PATTERN.fullmatch(cell):
        timestamp = _parse_serial_date(cell)
    else:
        timestamp = _parse_formatted_datetime(cell, is_day_first)
    if not validate_timestamp(timestamp):
        raise ValueError(f"Implausible year {timestamp.year}.")
    if timestamp.time() == _SENTINEL_DATETIME.time():
        return timestamp.date()
    return timestamp.replace(microsecond=0)


def _parse_unix_time(cell: str) -> datetime:
    value = float(cell)
    is_milliseconds = value > 1e11
    return datetime.fromtimestamp(value / 1000 if is_milliseconds else value, timezone.utc)


def _parse_serial_date(cell: str) -> datetime:
    days = float(cell.replace(",", "."))
    timestamp = _SPREADSHEET_EPOCH + timedelta(seconds=round(days * 86_400))
    if cell.isdigit():
        return datetime.combine(timestamp.date(), _SENTINEL_DATETIME.time())
    return timestamp


def _parse_formatted_datetime(cell: str, is_day_first: bool) -> datetime:
    is_year_last = bool(_YEAR_LAST_PATTERN.match(cell))
    text = cell[:80].translate(_CHINESE_UNITS_TO_SEPARATORS)
    with warnings.catch_warnings():
        # dateutil warns about an unknown time zone name, and returns a naive datetime.
        warnings.simplefilter("ignore")
        return parser.parse(
            text, default=_SENTINEL_DATETIME, dayfirst=is_day_first and is_year_last
        )
