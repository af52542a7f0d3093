"""Opening a server's listening socket."""

import socket

from .errors import InvalidInputError


def open_listening_socket(host: str, port: int) -> socket.socket:
    """Bind and listen on `host` and `port`, or raise `InvalidInputError`.

    Call it before any slow initialization, so that a port conflict is reported immediately.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=512)
    except (OSError, OverflowError) as error:
        raise InvalidInputError(
            f"Cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}. "
            "Is parksight already running? If not, choose another --port."
        ) from error
    # With Nagle's algorithm, each small response would wait 40 ms for the previous one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
