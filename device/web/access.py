"""The page's access token, and the URLs that contain it for the QR code."""

import secrets
import socket

import psutil

from ...core.atomic_files import write_file
from ...core.directories import get_state_directory


def load_or_create_token(*, renew: bool = False) -> str:
    """Return the saved token, generating a new one if there is none or `renew` is true.

    It persists across restarts, so that a printed QR code stays valid. It is stored in the state
    directory, never in a survey.
    """
    path = get_state_directory() / "rig-token"
    if renew or not path.exists() or not path.read_text().strip():
        write_file(path, secrets.token_urlsafe(16).encode(), private=True)
    return path.read_text().strip()


def list_page_urls(host: str, port: int, token: str) -> list[str]:
    """Return the page's URL at `host`, or at every IPv4 address if `host` is 0.0.0.0."""
    if host == "0.0.0.0":
        addresses = _list_ipv4_addresses()
    else:
        addresses = [f"[{host}]" if ":" in host else host]
    return [f"http://{address}:{port}/?token={token}" for address in addresses]


def _list_ipv4_addresses() -> list[str]:
    """Return this machine's addresses: Wi-Fi first, which a phone can reach, and loopback last."""
    ranked_addresses = []
    for interface, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family == socket.AF_INET and not interface.startswith("docker"):
                is_wireless = interface.startswith("wl")
                is_loopback = entry.address.startswith("127.")
                ranked_addresses.append((not is_wireless, is_loopback, entry.address))
    return [address for *_, address in sorted(ranked_addresses)]
