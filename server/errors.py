"""The server's domain errors. `web/` maps each to an HTTP status code."""

from ..core.errors import ParksightError


class AuthenticationError(ParksightError):
    """A token or password is missing, unknown or revoked."""


class AuthorizationError(ParksightError):
    """The caller is authenticated, but may not perform the operation."""


class NotFoundError(ParksightError):
    """The requested record or file does not exist."""


class ConflictError(ParksightError):
    """The operation is not valid in the record's current state."""


class StudyClosedError(ParksightError):
    """The rating study no longer accepts raters or answers."""


class QuotaExceededError(ParksightError):
    """The rating study has reached its maximum number of raters."""


class CheckUnavailableError(ParksightError):
    """An image has not been checked for people and vehicles, and the model cannot be loaded."""
