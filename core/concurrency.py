"""An ordered, bounded parallel map over a thread pool."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MAX_CORE_COUNT = 8
_PREFETCH_PER_THREAD = 3


def map_with_prefetch(
    function: Callable[[T], R], items: Iterable[T]
) -> Iterator[tuple[T, Future[R]]]:
    """Yield each item with the future of `function(item)`, in order, submitting a few items ahead.

    Decoding, inference and encoding all release the GIL, so threads overlap them. The pool has one
    thread more than there are cores, to keep the cores busy during disk I/O.
    """
    thread_count = min(os.cpu_count() or 1, _MAX_CORE_COUNT) + 1
    pending: deque[tuple[T, Future[R]]] = deque()
    with ThreadPoolExecutor(thread_count) as pool:
        for item in items:
            pending.append((item, pool.submit(function, item)))
            if len(pending) > _PREFETCH_PER_THREAD * thread_count:
                yield pending.popleft()
        yield from pending
