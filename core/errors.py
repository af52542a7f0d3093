"""Errors that a user can act on. The command line prints them without a traceback."""

from pathlib import Path


class ParksightError(Exception):
    """Base class of every error that parksight raises deliberately."""


class InvalidInputError(ParksightError, ValueError):
    """An argument, option, configuration file or bundle has an invalid value."""


class UnreadableFileError(ParksightError):
    """An input file cannot be used. A batch reports it and continues."""

    def __init__(self, path: str | Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.path = Path(path)
        self.reason = reason


class StorageError(ParksightError):
    """A survey or server directory cannot be opened or written."""
