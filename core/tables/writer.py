"""Writing UTF-8 CSV that is safe to open in a spreadsheet.

A value that is None or absent from its row is written as an empty cell. Text that a spreadsheet
would evaluate as a formula is prefixed with an apostrophe.
"""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from ..atomic_files import open_atomic

_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


def encode_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    buffer = io.BytesIO()
    _write_rows(buffer, columns, rows)
    return buffer.getvalue()


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    with open_atomic(path) as file:
        _write_rows(file, columns, rows)


def _write_rows(
    file: BinaryIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]]
) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(file))
    writer.writerow(map(_escape_formula, columns))
    writer.writerows([_escape_formula(row.get(column)) for column in columns] for row in rows)


def _escape_formula(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_PREFIXES) else value
