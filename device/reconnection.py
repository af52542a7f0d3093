"""A thread that keeps a hardware connection open, reconnecting with exponential backoff."""

import random
import threading
from dataclasses import dataclass

_INITIAL_RETRY_DELAY_S = 0.25
_MAX_RETRY_DELAY_S = 3.0


@dataclass(frozen=True)
class ConnectionFailure:
    cause: str
    """A complete sentence for the crew."""
    will_retry: bool

    @property
    def message(self) -> str:
        """`cause`, followed by the retry notice if there will be a retry."""
        return f"{self.cause} Trying again." if self.will_retry else self.cause


class ReconnectingThread(threading.Thread):
    """Calls `run_connection` repeatedly until `stop_event` is set."""

    def __init__(self, name: str) -> None:
        super().__init__(name=name, daemon=True)
        self.stop_event = threading.Event()
        self.failure: ConnectionFailure | None = None
        """The latest failure, until `record_success` clears it."""
        self._retry_delay_s = _INITIAL_RETRY_DELAY_S

    def run_connection(self) -> None:
        """Connect, and read until `stop_event` is set. Raise if the connection fails."""
        raise NotImplementedError

    def record_success(self) -> None:
        """Clear `failure` and reset the backoff."""
        self.failure = None
        self._retry_delay_s = _INITIAL_RETRY_DELAY_S

    def run(self) -> None:
        while not self.stop_event.is_set():
            try:
                self.run_connection()
            except Exception as error:  # Camera drivers raise the base class itself.
                reason = str(getattr(error, "strerror", None) or error).rstrip(".")
                cause = f"Cannot reach {self.name}: {reason}."
                self.failure = ConnectionFailure(cause, will_retry=True)
                self.stop_event.wait(self._retry_delay_s * random.uniform(0.8, 1.2))
                self._retry_delay_s = min(2 * self._retry_delay_s, _MAX_RETRY_DELAY_S)
