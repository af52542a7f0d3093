"""The public import path of the exception that callers of `score` catch."""

from ..core.errors import ParksightError

__all__ = ["ParksightError"]
