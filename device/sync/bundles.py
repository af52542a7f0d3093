"""Installing the server's bundle: it is verified, compiled and self-tested before activation."""

import hashlib
import io
import zipfile
from pathlib import Path

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from ...core.atomic_files import write_file
from ...core.errors import InvalidInputError
from ...models.bundle import load_bundle
from ...models.registry import BundleRegistry
from ...models.self_test import run_self_test
from ...survey.sync.protocol import BUILT_IN_RELEASE
from .client import SyncClient


def install_release(
    registry: BundleRegistry, release_id: str, client: SyncClient, public_key: bytes
) -> str:
    """Activate the server's release, and return its scorer version.

    Raises `ParksightError`, without changing the active bundle, if any check fails.
    """
    if release_id == BUILT_IN_RELEASE:
        location = BUILT_IN_RELEASE
    else:
        location = registry.downloads_directory / release_id
        zip_bytes, signature_hex = client.download_bundle()
        # A bundle contains C code, so nothing is written to disk before it is verified.
        _verify_download(zip_bytes, signature_hex, public_key, release_id)
        _extract_zip(zip_bytes, location)
    bundle = load_bundle(location)
    run_self_test(bundle)
    registry.activate_bundle(location, release_id=release_id)
    return bundle.schema.scorer_version


def _verify_download(
    zip_bytes: bytes, signature_hex: str, public_key: bytes, release_id: str
) -> None:
    try:
        signature = bytes.fromhex(signature_hex)
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, zip_bytes)
    except (InvalidSignature, ValueError):
        raise InvalidInputError("It is damaged, or is not signed by this rig's server.") from None
    if not hashlib.sha256(zip_bytes).hexdigest().startswith(release_id):
        raise InvalidInputError("It is not the one that the server announced.")


def _extract_zip(zip_bytes: bytes, output_directory: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(zip_bytes)) as zip_file:
        for name in zip_file.namelist():
            if name.startswith("/") or ".." in name.split("/"):
                raise InvalidInputError(f"Its file {name} lies outside it.")
            write_file(output_directory / name, zip_file.read(name))
