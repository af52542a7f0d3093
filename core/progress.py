"""Progress callbacks for long-running jobs."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

ProgressCallback = Callable[[int, int], None]
"""Called with the count of completed items and the total count."""


def ignore_progress(completed_count: int, total_count: int) -> None:
    """No-op progress callback."""


def iterate_with_progress(items: Sequence[T], progress: ProgressCallback) -> Iterator[T]:
    """Yield each item, calling `progress` before it."""
    for completed_count, item in enumerate(items):
        progress(completed_count, len(items))
        yield item
