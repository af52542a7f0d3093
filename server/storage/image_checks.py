"""The people and vehicles that a bundle found in the images of studies."""

from typing import NamedTuple

from .images import is_referenced
from .store import ServerStore


class ImageCheck(NamedTuple):
    """Two PNG files that span the image, at any resolution. Each is 1 where it must be blurred."""

    person_mask_png: bytes
    vehicle_mask_png: bytes


def find_image_check(store: ServerStore, image_name: str, bundle_name: str) -> ImageCheck | None:
    rows = store.database.execute(
        "SELECT people, vehicles FROM image_checks WHERE picture = ? AND bundle = ?",
        image_name,
        bundle_name,
    )
    return ImageCheck(*rows[0]) if rows else None


def add_image_check(
    store: ServerStore, image_name: str, bundle_name: str, check: ImageCheck
) -> None:
    """Store `check`, unless the image was deleted or replaced while it was being computed."""
    row = {
        "picture": image_name,
        "bundle": bundle_name,
        "people": check.person_mask_png,
        "vehicles": check.vehicle_mask_png,
    }
    with store.database.transaction():
        if is_referenced(store, image_name):
            store.database.insert_row("image_checks", row)


def list_unchecked_image_names(
    store: ServerStore, bundle_name: str, *, study_key: int | None = None
) -> list[str]:
    """Return the images that `bundle_name` has not checked: a study's, or all open studies'."""
    rows = store.database.execute(
        """
        SELECT DISTINCT picture FROM studies
        JOIN items ON study = studies.key JOIN views ON views.key = view
        WHERE coalesce(studies.key = ?, is_open) AND NOT EXISTS
            (SELECT 1 FROM image_checks WHERE picture = views.picture AND bundle = ?)
        """,
        study_key,
        bundle_name,
    )
    return [name for (name,) in rows]
