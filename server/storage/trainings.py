"""The `trainings` table, whose only row records the latest retraining."""

from .store import ServerStore, format_utc_now


def save_training(store: ServerStore, input_digest: str, report_json: str) -> None:
    """Replace the latest retraining with one that has just finished."""
    store.database.execute(
        "INSERT OR REPLACE INTO trainings (key, digest, finished_at, findings) VALUES (1, ?, ?, ?)",
        input_digest,
        format_utc_now(),
        report_json,
    )


def get_training_digest(store: ServerStore) -> str | None:
    """Return the digest of the latest retraining's inputs, or None if there has been none.

    The digest is empty if a release has been published since that retraining.
    """
    return store.database.fetch_value("SELECT digest FROM trainings")


def get_training_report_json(store: ServerStore) -> str | None:
    """Return the latest retraining's `TrainingReport` as JSON, or None if there has been none."""
    return store.database.fetch_value("SELECT findings FROM trainings")
