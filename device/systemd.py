"""Readiness and watchdog notifications (sd_notify). Outside systemd, these are no-ops."""

import os
import socket
import time
from contextlib import suppress


def send_notification(message: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):  # An abstract socket.
        address = "\0" + address[1:]
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify_socket:
        notify_socket.sendto(message.encode(), address)


class Watchdog:
    """The main loop itself sends the pings, so that systemd restarts the rig if the loop hangs."""

    def __init__(self) -> None:
        timeout_s = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6
        self._interval_s = timeout_s / 4
        self._next_ping_time_s = 0.0

    def send_ping(self) -> None:
        """Notify systemd, at most once in each quarter of its watchdog timeout."""
        if self._interval_s and time.monotonic() >= self._next_ping_time_s:
            self._next_ping_time_s = time.monotonic() + self._interval_s
            send_notification("WATCHDOG=1")
