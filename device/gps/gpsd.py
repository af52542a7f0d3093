"""A thread that streams reports from gpsd into a `FixTracker`."""

import socket
import threading
import time
from dataclasses import replace

from ..reconnection import ReconnectingThread
from .fixes import FixTracker, GpsFix

_WATCH_COMMAND = b'?WATCH={"enable":true,"json":true,"nmea":true}\n'
# A gpsd with no receiver and a hung gpsd both send nothing. Reconnecting is harmless for both.
_SOCKET_TIMEOUT_S = 10
_MAX_LINE_BYTES = 1 << 16


class GpsdClient(ReconnectingThread):
    def __init__(self, address: tuple[str, int], tracker: FixTracker) -> None:
        host, port = address
        super().__init__(f"gpsd at {host}:{port}")
        self._address = address
        self._tracker = tracker
        self._tracker_lock = threading.Lock()

    def get_fix(self) -> GpsFix:
        """Return the current fix. If it is not good, a connection failure replaces its message."""
        with self._tracker_lock:
            fix = self._tracker.get_fix(time.monotonic())
        failure = self.failure
        if fix.error_message and failure:
            return replace(fix, error_message=failure.message)
        return fix

    def run_connection(self) -> None:
        with (
            socket.create_connection(self._address, _SOCKET_TIMEOUT_S) as connection,
            connection.makefile("rb") as reader,
        ):
            connection.sendall(_WATCH_COMMAND)
            while not self.stop_event.is_set():
                try:
                    line = reader.readline(_MAX_LINE_BYTES)
                except TimeoutError:
                    if self.failure:
                        raise
                    return
                if not line:
                    raise ConnectionError("it closed the connection")
                self.record_success()
                with self._tracker_lock:
                    self._tracker.process_line(line, time.monotonic())
