"""Reading rows of text from CSV, gzipped CSV and xlsx files, starting at the header row."""

import csv
import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from ..errors import UnreadableFileError
from ..limits import check_file_size, check_limit

MAX_TABLE_BYTES = 200_000_000
"""The limit applies to the decompressed size."""
MAX_TABLE_CELLS = 20_000_000

NumberedRow = tuple[int, list[str]]
"""A row's 1-based number, as a spreadsheet displays it, and its cells."""
_RawRows = Iterable[Sequence[object]]

_DELIMITERS = ",;\t|"
_DELIMITER_SAMPLE_LENGTH = 1_000_000
_HEADER_SEARCH_ROW_COUNT = 30
_READ_ERRORS = (
    OSError, EOFError, zlib.error, csv.Error, zipfile.BadZipFile, LookupError, ValueError,
    SyntaxError,
)  # fmt: skip


def read_rows_from_header(
    path: Path, is_header: Callable[[list[str]], bool]
) -> list[NumberedRow] | None:
    """Return the header row and the non-empty rows below it, with their cells stripped.

    The delimiter or worksheet is the first with which a row near the top satisfies `is_header`.
    Returns None if there is none. Raises `UnreadableFileError` for an invalid or oversized file.
    """
    is_workbook = path.suffix.lower() == ".xlsx"
    with _translate_errors(path):
        candidates = _iterate_worksheets(path) if is_workbook else _iterate_csv_readers(path)
        for raw_rows in candidates:
            rows = _iterate_non_empty_rows(path, raw_rows)
            for row_number, cells in islice(rows, _HEADER_SEARCH_ROW_COUNT):
                if is_header(cells):
                    return [(row_number, cells), *rows]
    return None


def read_keyed_rows(
    path: Path, required_headers: Sequence[str]
) -> list[tuple[int, dict[str, str]]]:
    """Return each data row's number and its cells, keyed by lower-case header.

    Raises `UnreadableFileError` if no row has all of `required_headers`.
    """

    def is_header(cells: list[str]) -> bool:
        return set(required_headers) <= {cell.lower() for cell in cells}

    rows = read_rows_from_header(path, is_header)
    if rows is None:
        raise UnreadableFileError(path, f"no line names the columns {', '.join(required_headers)}")
    (_, headers), *data_rows = rows
    keys = [header.lower() for header in headers]
    return [(row_number, dict(zip(keys, cells, strict=False))) for row_number, cells in data_rows]


def read_table_text(path: Path) -> str:
    """Read a UTF-8 file of at most `MAX_TABLE_BYTES`, decompressing it if its suffix is .gz."""
    open_file = gzip.open if path.suffix.lower() == ".gz" else open
    with _translate_errors(path), open_file(path, "rb") as file:
        content = file.read(MAX_TABLE_BYTES + 1)
        check_file_size(path, MAX_TABLE_BYTES, size_bytes=len(content))
        return content.decode("utf-8-sig")


@contextmanager
def _translate_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise UnreadableFileError(
            path, "it is not UTF-8 text; save it as 'CSV UTF-8' or xlsx"
        ) from None
    except _READ_ERRORS as error:
        reason = getattr(error, "strerror", None) or f"not a readable table ({error})"
        raise UnreadableFileError(path, reason) from error


def _iterate_csv_readers(path: Path) -> Iterator[_RawRows]:
    """Yield a reader for each delimiter.

    The most frequent delimiter is first, because a wrong one can still give a plausible header.
    """
    text = read_table_text(path)
    sample = text[:_DELIMITER_SAMPLE_LENGTH]
    for delimiter in sorted(_DELIMITERS, key=sample.count, reverse=True):
        lines = io.StringIO(text, newline=None)
        yield csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")


def _iterate_worksheets(path: Path) -> Iterator[_RawRows]:
    import openpyxl

    with zipfile.ZipFile(path) as zip_file:
        decompressed_bytes = sum(entry.file_size for entry in zip_file.infolist())
    check_file_size(path, MAX_TABLE_BYTES, size_bytes=decompressed_bytes)
    workbook = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    for worksheet in workbook.worksheets:
        worksheet.reset_dimensions()  # pyright: ignore[reportAttributeAccessIssue]
        yield worksheet.iter_rows(values_only=True)


def _iterate_non_empty_rows(path: Path, raw_rows: _RawRows) -> Iterator[NumberedRow]:
    cell_count = 0
    for row_number, values in enumerate(raw_rows, 1):
        cell_count += len(values)
        check_limit(path, cell_count, MAX_TABLE_CELLS, "cells")
        cells = ["" if value is None else str(value).strip() for value in values]
        if any(cells):
            yield row_number, cells
