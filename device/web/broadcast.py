"""A repeatable event with which the main loop's thread wakes asyncio request handlers."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any


class BroadcastSignal:
    def __init__(self) -> None:
        self._event = asyncio.Event()

    def create_notifier(self) -> Callable[[], Any]:
        """Return a thread-safe function that wakes every waiter. Call this on the event loop."""
        loop = asyncio.get_running_loop()
        return lambda: loop.call_soon_threadsafe(self._wake_waiters)

    def create_waiter(self, timeout_s: float) -> Awaitable[None]:
        """Return an awaitable that completes at the next notification, or after `timeout_s`.

        It also completes for a notification that arrives between this call and the `await`.
        """
        return asyncio.ensure_future(_wait_for_event(self._event, timeout_s))

    def _wake_waiters(self) -> None:
        self._event.set()
        self._event = asyncio.Event()


async def _wait_for_event(event: asyncio.Event, timeout_s: float) -> None:
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(event.wait(), timeout_s)
