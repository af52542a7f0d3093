"""The `parksight rig` process: the main loop, the HTTP server and signal handling."""

import signal
import sys
import threading
from collections.abc import Callable

import uvicorn

from ..core.sockets import open_listening_socket
from .config import RigConfig
from .daemon import RigDaemon
from .web.access import list_page_urls, load_or_create_token
from .web.app import create_rig_app


def run_rig(config: RigConfig, *, on_ready: Callable[[list[str]], None]) -> int:
    """Run until SIGINT, SIGTERM or the end of a video file, and return the completed node count.

    `on_ready` is called with the page's URLs once the page accepts connections.
    """
    with open_listening_socket(config.host, config.port) as listener:
        daemon = RigDaemon(config)
        token = load_or_create_token()
        server_config = uvicorn.Config(
            create_rig_app(daemon, token),
            log_level="critical",
            ws="none",
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(server_config)
        server_thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signal_number, lambda *_: daemon.stop_event.set())
        # Rewriting a large survey's report must not keep a capture waiting for the GIL.
        sys.setswitchinterval(0.0005)
        server_thread.start()
        port = listener.getsockname()[1]
        on_ready(list_page_urls(config.host, port, token))
        try:
            daemon.run()
        finally:
            server.should_exit = True
            server_thread.join(3)
    return len(daemon.rig.recorder.completed_node_ids)
