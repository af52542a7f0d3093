"""Printing lines, tables, progress bars and log records."""

import io
import logging
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..core.progress import ProgressCallback, ignore_progress

_LIBRARY_LOGGER_NAME = "parksight"


def print_line(text: str) -> None:
    """Print `text` with its control characters escaped, as it may contain a user's file name."""
    print(_escape_control_characters(text), flush=True)


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str]], *, text_columns: Container[int] = (0,)
) -> None:
    """Print aligned columns, without wrapping, truncating or interpreting markup in any cell.

    The columns whose indices are in `text_columns` are left-aligned, and the rest right-aligned.
    """
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for index, header in enumerate(headers):
        justify = "left" if index in text_columns else "right"
        table.add_column(Text(_escape_control_characters(header)), justify=justify)
    for row in rows:
        table.add_row(*(Text(_escape_control_characters(cell)) for cell in row))

    buffer = io.StringIO()
    Console(file=buffer, width=sys.maxsize, force_terminal=False).print(table)
    for line in buffer.getvalue().splitlines():
        print_line(line.rstrip())


def format_statistic(value: float | None, *, decimals: int = 3) -> str:
    """Format `value` with a fixed number of decimals, or as a dash if it is undefined."""
    return "–" if value is None else f"{value:.{decimals}f}"


@contextmanager
def show_progress(description: str) -> Iterator[ProgressCallback]:
    """Yield a callback that draws a progress bar if stderr is a terminal, and else does nothing."""
    if not sys.stderr.isatty():
        yield ignore_progress
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task_id = bar.add_task(description, total=None)
        yield lambda completed, total: bar.update(task_id, completed=completed, total=total)


def configure_logging() -> None:
    """Show the library's log records, from INFO up, on the terminal."""
    logger = logging.getLogger(_LIBRARY_LOGGER_NAME)
    logger.setLevel(logging.INFO)
    logger.handlers = [_TerminalHandler()]


@contextmanager
def suppress_info_logs() -> Iterator[None]:
    logger = logging.getLogger(_LIBRARY_LOGGER_NAME)
    previous_level = logger.level
    logger.setLevel(logging.WARNING)
    try:
        yield
    finally:
        logger.setLevel(previous_level)


class _TerminalHandler(logging.Handler):
    """Prints INFO records to stdout, like a command's own output, and higher levels to stderr."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno > logging.INFO:
            print(record.getMessage(), file=sys.stderr)
        else:
            print_line(record.getMessage())


def _escape_control_characters(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
