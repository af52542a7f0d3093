"""The per-user cache and state directories, which environment variables can override."""

import os
from pathlib import Path

import platformdirs


def get_cache_directory() -> Path:
    """Return the directory for compiled trees and engines. It is safe to empty at any time."""
    return Path(os.environ.get("PARKSIGHT_CACHE") or platformdirs.user_cache_dir("parksight"))


def get_state_directory() -> Path:
    """Return the directory for this machine's secrets. Surveys are shared, so they hold none."""
    return Path(os.environ.get("PARKSIGHT_STATE") or platformdirs.user_state_dir("parksight"))
