"""Accounts of rigs and staff, and staff sessions. Secrets are stored only as hashes."""

from typing import Any

from .store import ServerStore, format_utc_now

_TOKEN_OWNER_SQL = """
    SELECT 'rig', key FROM accounts WHERE secret = ?1 AND role = 'rig'
    UNION ALL SELECT 'staff', account FROM sessions WHERE secret = ?1 AND expires_at > ?2
    UNION ALL SELECT 'rater', key FROM raters WHERE secret = ?1
    UNION ALL SELECT 'invited', key FROM studies WHERE invitation = ?3
"""


def set_account_secret(store: ServerStore, role: str, name: str, secret_hash: str) -> None:
    """Create the account if it is new, replace its secret, and end its sessions."""
    database = store.database
    with database.transaction():
        database.insert_row("accounts", {"role": role, "name": name})
        account_key = database.fetch_value(
            "SELECT key FROM accounts WHERE role = ? AND name = ?", role, name
        )
        revoke_account(store, account_key)
        database.execute("UPDATE accounts SET secret = ? WHERE key = ?", secret_hash, account_key)


def revoke_account(store: ServerStore, account_key: int) -> None:
    """Clear the account's secret, and end its sessions."""
    with store.database.transaction():
        store.database.execute("UPDATE accounts SET secret = NULL WHERE key = ?", account_key)
        store.database.execute("DELETE FROM sessions WHERE account = ?", account_key)


def set_account_last_seen(store: ServerStore, account_key: int, timestamp: str) -> None:
    sql = "UPDATE accounts SET last_seen = ? WHERE key = ?"
    store.database.execute(sql, timestamp, account_key)


def find_accounts_by_name(store: ServerStore, name: str) -> list[tuple[int, str]]:
    """Return the key and role of each account named `name`, ignoring ASCII case."""
    rows = store.database.execute("SELECT key, role FROM accounts WHERE name = ?", name)
    return [(account_key, role) for account_key, role in rows]


def find_staff_account(store: ServerStore, name: str, password_hash: str) -> int | None:
    """Return the key of the staff account with this name and password, or None."""
    sql = "SELECT key FROM accounts WHERE role = 'staff' AND name = ? AND secret = ?"
    return store.database.fetch_value(sql, name, password_hash)


def has_staff_account(store: ServerStore) -> bool:
    return bool(store.database.fetch_value("SELECT 1 FROM accounts WHERE role = 'staff'"))


def list_rigs(store: ServerStore) -> list[dict[str, Any]]:
    rows = store.database.execute(
        "SELECT key, name, last_seen AS last_sync, secret IS NULL AS revoked FROM accounts"
        " WHERE role = 'rig' ORDER BY name"
    )
    return [dict(row) for row in rows]


def add_session(store: ServerStore, account_key: int, token_hash: str, expires_at: str) -> None:
    """Store a session, and delete all expired ones."""
    database = store.database
    with database.transaction():
        database.execute("DELETE FROM sessions WHERE expires_at <= ?", format_utc_now())
        database.execute(
            "INSERT INTO sessions VALUES (?, ?, ?)", token_hash, account_key, expires_at
        )


def delete_session(store: ServerStore, token_hash: str) -> None:
    store.database.execute("DELETE FROM sessions WHERE secret = ?", token_hash)


def find_token_owner(
    store: ServerStore, *, token_hash: str, invitation: str
) -> tuple[str, int] | None:
    """Return the role and key of the account, rater or study that a token identifies, or None.

    Invitations are stored unhashed, so they are compared with `invitation`.
    """
    rows = store.database.execute(_TOKEN_OWNER_SQL, token_hash, format_utc_now(), invitation)
    if not rows:
        return None
    role, owner_key = rows[0]
    return role, owner_key
