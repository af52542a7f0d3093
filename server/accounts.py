"""Credentials and authentication for rigs, staff, invitees of a study, and raters."""

import hashlib
import secrets
from typing import Literal

from ..core.errors import InvalidInputError
from .errors import AuthenticationError, AuthorizationError
from .storage.accounts import (
    add_session,
    delete_session,
    find_accounts_by_name,
    find_staff_account,
    find_token_owner,
    revoke_account,
    set_account_secret,
)
from .storage.store import ServerStore, format_utc_now

Role = Literal["rig", "staff", "invited", "rater"]

_SESSION_LIFETIME_HOURS = 12
_MAX_NAME_LENGTH = 100


def generate_secret() -> str:
    return secrets.token_hex(16)


def hash_secret(secret: str) -> str:
    """Return the SHA-256 in hex. Generated secrets have 128 random bits, so they need no salt."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue_credential(store: ServerStore, role: Literal["rig", "staff"], name: str) -> str:
    """Return a new rig token or staff password, and invalidate the account's previous one."""
    name = name.strip()
    if not 0 < len(name) <= _MAX_NAME_LENGTH or not name.isprintable():
        raise InvalidInputError(
            f"A name must have from 1 to {_MAX_NAME_LENGTH} printable characters."
        )
    secret = generate_secret()
    set_account_secret(store, role, name, hash_secret(secret))
    return secret


def revoke_accounts_by_name(store: ServerStore, name: str) -> list[str]:
    """Revoke every account named `name`, and return their roles."""
    accounts = find_accounts_by_name(store, name.strip())
    if not accounts:
        raise InvalidInputError(f"No rig and no member of staff is named {name!r}.")
    for account_key, _ in accounts:
        revoke_account(store, account_key)
    return [role for _, role in accounts]


def create_session(store: ServerStore, name: str, password: str) -> str:
    """Return a new session token for a member of staff, or raise `AuthenticationError`."""
    account_key = find_staff_account(store, name.strip(), hash_secret(password.strip()))
    if account_key is None:
        raise AuthenticationError("That name and password do not match.")
    token = generate_secret()
    expires_at = format_utc_now(offset_hours=_SESSION_LIFETIME_HOURS)
    add_session(store, account_key, hash_secret(token), expires_at)
    return token


def end_session(store: ServerStore, token: str) -> None:
    delete_session(store, hash_secret(token))


def authenticate_token(store: ServerStore, token: str, required_role: Role) -> int:
    """Return the key of the account, rater or study that `token` identifies.

    Raises `AuthenticationError` for an unknown token, and `AuthorizationError` for another role's.
    """
    # Invitations are ASCII, and SQLite rejects a string that contains a lone surrogate.
    invitation = token if token.isascii() else ""
    owner = find_token_owner(store, token_hash=hash_secret(token), invitation=invitation)
    if owner is None:
        raise AuthenticationError("The token or link is missing, unknown or revoked.")
    role, owner_key = owner
    if role != required_role:
        raise AuthorizationError("This token does not allow that.")
    return owner_key
