"""A TCP proxy that injects connection failures between a rig and a test's server."""

import socket
import threading
from contextlib import suppress


class FaultyProxy:
    """Forwards connections from `port` to `server_port`, both on loopback."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._lock = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.disconnect_after(None)
        threading.Thread(target=self._accept_connections, daemon=True).start()

    def disconnect_after(self, byte_count, *, upstream=True, on_disconnect=lambda: None):
        """Drop one connection after `byte_count` more bytes in one direction, or never if None."""
        with self._lock:
            self._remaining_bytes = byte_count
            self._is_limit_upstream = upstream
            self._on_disconnect = on_disconnect
            self.was_disconnected = False
            self.upstream_bytes = b""

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept_connections(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._server_port))
                for source, sink in ((client, server), (server, client)):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    arguments = (source, sink, source is client)
                    threading.Thread(
                        target=self._forward_bytes, args=arguments, daemon=True
                    ).start()

    def _forward_bytes(self, source, sink, is_upstream):
        with source, suppress(OSError):
            while chunk := source.recv(65536):
                with self._lock:
                    if is_upstream:
                        self.upstream_bytes += chunk
                    if self._remaining_bytes is not None and is_upstream == self._is_limit_upstream:
                        if len(chunk) >= self._remaining_bytes:
                            sink.sendall(chunk[: self._remaining_bytes])
                            self._remaining_bytes = None
                            self.was_disconnected = True
                            self._on_disconnect()
                            break
                        self._remaining_bytes -= len(chunk)
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
