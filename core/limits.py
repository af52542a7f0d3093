"""Rejecting input files that exceed a documented limit, before they use time or memory."""

from pathlib import Path

from .errors import UnreadableFileError


def check_limit(path: Path, value: float, limit: int, unit: str, *, subject: str = "it") -> None:
    """Raise `UnreadableFileError` if `value` exceeds `limit`.

    `unit` is a plural noun such as "cells". `subject` names the part of the file that was measured.
    """
    if value > limit:
        raise UnreadableFileError(path, f"{subject} is over the limit of {limit:,} {unit}")


def check_file_size(path: Path, max_bytes: int, *, size_bytes: int | None = None) -> None:
    """Raise `UnreadableFileError` if the file is larger than `max_bytes`.

    `size_bytes` replaces the size on disk, for a file that is compressed.
    """
    if size_bytes is None:
        size_bytes = path.stat().st_size
    check_limit(path, size_bytes / 10**6, max_bytes // 10**6, "MB")
