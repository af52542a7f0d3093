"""The enrolment string, which gives a rig its server's URL, its credentials and trusted keys."""

import base64
import ipaddress
from urllib.parse import urlsplit

from ...core.errors import InvalidInputError
from ...core.stored_keys import StoredKeys
from .protocol import Message

_PREFIX = "parksight1."


class Enrolment(Message):
    model_config = StoredKeys(
        "url", "token", "certificate", "bundle_key", rig_name="rig"
    ).model_config

    url: str
    rig_name: str
    token: str
    certificate: str | None
    """The server's self-signed certificate as PEM, trusted instead of certificate authorities."""
    bundle_key: bytes
    """The Ed25519 public key that signs the server's bundles."""

    def __str__(self) -> str:
        encoded = base64.urlsafe_b64encode(self.model_dump_json().encode())
        return _PREFIX + encoded.decode().rstrip("=")


def parse_enrolment(text: str) -> Enrolment:
    """Decode an enrolment string, ignoring quotes and the line breaks that mail clients add."""
    encoded = "".join(text.split()).strip("'\"").removeprefix(_PREFIX)
    try:
        enrolment = Enrolment.model_validate_json(base64.urlsafe_b64decode(encoded + "=="))
    except ValueError:
        raise InvalidInputError(
            "That is not a whole enrolment string. Copy the last line that `parksight enrol` "
            f"prints, from {_PREFIX} to its end."
        ) from None
    return enrolment.model_copy(update={"url": validate_server_url(enrolment.url)})


def validate_server_url(url: str) -> str:
    """Return the origin of `url`, which must be HTTPS or loopback to keep the token secret.

    Raises `InvalidInputError` for any other URL, or one with a path or an invalid port.
    """
    try:
        parts = urlsplit(url)
        is_local_http = parts.scheme == "http" and is_loopback(parts.hostname or "")
        is_secure = parts.scheme == "https" or is_local_http
        if is_secure and parts.hostname and parts.port != 0 and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:  # `urlsplit` or `port` rejected it.
        pass
    raise InvalidInputError(
        f"The server's address must be https://HOST[:PORT], or http on loopback, not {url}."
    )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
