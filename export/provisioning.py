"""Resolving a bundle's name on a machine that may first have to build that bundle."""

import logging
from pathlib import Path

from ..models.bundle import MANIFEST_FILE, Bundle, load_bundle
from ..models.registry import ACCURATE_BUNDLE_NAME, BundleRegistry, resolve_bundle

logger = logging.getLogger(__name__)


def provide_bundle(
    name: Path | str | None = None, *, backbone_directory: Path | None = None
) -> Bundle:
    """Return `resolve_bundle(name)`, building `accurate` first if it is named and is missing.

    `backbone_directory` holds DINOv2's weights, for a machine that cannot reach Hugging Face.
    """
    build_bundle_if_missing(name, backbone_directory=backbone_directory)
    return resolve_bundle(name)


def build_bundle_if_missing(
    name: Path | str | None, *, backbone_directory: Path | None = None
) -> None:
    """Do the first step of `provide_bundle`, for a caller that passes `name` on to be loaded."""
    if is_build_required(name):
        _build_accurate(_get_accurate_directory(), backbone_directory)


def is_build_required(name: Path | str | None) -> bool:
    """Return whether `name` is `accurate` and this machine has not built that bundle."""
    if str(name) != ACCURATE_BUNDLE_NAME:
        return False
    return not (_get_accurate_directory() / MANIFEST_FILE).exists()


def _get_accurate_directory() -> Path:
    return BundleRegistry().segmenters_directory / ACCURATE_BUNDLE_NAME


def _build_accurate(directory: Path, backbone_directory: Path | None) -> None:
    # Imported here because it needs the `accurate` extra.
    from .accurate.network import BACKBONE_REPOSITORY, build_accurate_bundle

    source = backbone_directory or f"{BACKBONE_REPOSITORY} (350 MB)"
    logger.info("Preparing `accurate`, once, from %s", source)
    build_accurate_bundle(load_bundle(), directory, backbone_directory=backbone_directory)
