"""The `releases` table: signed bundles in order of promotion. The latest is the active one."""

from .store import ServerStore, format_utc_now

_MAX_RELEASE_COUNT = 10
_FROM_LATEST_SQL = "FROM releases ORDER BY key DESC LIMIT 1"


def get_latest_release_id(store: ServerStore) -> str | None:
    return store.database.fetch_value(f"SELECT id {_FROM_LATEST_SQL}")


def get_latest_signed_bundle(store: ServerStore) -> tuple[bytes, bytes] | None:
    """Return the latest release's zip file and signature, or None if there is no release."""
    rows = store.database.execute(f"SELECT packed, signature {_FROM_LATEST_SQL}")
    if not rows:
        return None
    packed_bundle, signature = rows[0]
    return packed_bundle, signature


def list_release_ids(store: ServerStore) -> list[str]:
    """Return the ids of the stored releases, oldest first."""
    return [row["id"] for row in store.database.execute("SELECT id FROM releases ORDER BY key")]


def get_packed_bundle(store: ServerStore, release_id: str) -> bytes:
    return store.database.fetch_value("SELECT packed FROM releases WHERE id = ?", release_id)


def get_provenance_json(store: ServerStore, release_id: str) -> bytes:
    return store.database.fetch_value("SELECT pedigrees FROM releases WHERE id = ?", release_id)


def add_release(
    store: ServerStore,
    release_id: str,
    *,
    packed_bundle: bytes,
    signature: bytes,
    provenance_json: bytes,
) -> None:
    """Store a release as the latest, and delete all but the last `_MAX_RELEASE_COUNT`.

    This clears the digest of the last retraining, so that the next one is not skipped.
    """
    database = store.database
    row = {
        "id": release_id,
        "promoted_at": format_utc_now(),
        "signature": signature,
        "packed": packed_bundle,
        "pedigrees": provenance_json,
    }
    with database.transaction():
        database.execute("UPDATE trainings SET digest = ''")
        database.execute("DELETE FROM releases WHERE id = ?", release_id)
        database.insert_row("releases", row)
        database.execute(
            "DELETE FROM releases WHERE key <= (SELECT max(key) FROM releases) - ?",
            _MAX_RELEASE_COUNT,
        )


def delete_latest_release(store: ServerStore) -> bool:
    """Delete the latest release. Return False if there is none."""
    sql = f"DELETE FROM releases WHERE key = (SELECT key {_FROM_LATEST_SQL}) RETURNING 1"
    return bool(store.database.execute(sql))
