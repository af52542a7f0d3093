"""Loading and exporting stored posts, and setting staff's labels, which override a model's."""

from collections.abc import Mapping, Sequence

from ...core.errors import InvalidInputError
from ...core.tables.writer import encode_csv
from ..errors import NotFoundError
from ..storage.posts import (
    STAFF_SOURCE,
    LabelRecord,
    PostRecord,
    delete_labels,
    insert_labels,
    list_effective_labels,
    list_posts,
    list_posts_with_images,
)
from ..storage.store import ServerStore
from .dimensions import QUESTIONS, PostLabel
from .tables import Post

NO_LABELS_MESSAGE = "No post has been labelled yet. Run `parksight posts label` first."

_POST_COLUMNS = ("id", "user", "posted_at", "lat", "lon", "text", "dropped")
_LABEL_COLUMNS = tuple(
    dimension + suffix for dimension in QUESTIONS for suffix in ("", "_by", "_chance", "_passage")
)


def load_posts(store: ServerStore, post_keys: Sequence[int]) -> dict[int, Post]:
    """Return the posts that exist by key, in order of key, without their ids and times."""
    return {
        record.key: Post(
            text=record.text,
            image_paths=tuple(store.images_directory / name for name in image_names),
            user=record.user_hash or "",
            position=record.position,
        )
        for record, image_names in list_posts_with_images(store, post_keys)
    }


def get_post(store: ServerStore, post_key: int) -> Post:
    """Return the post, or raise `NotFoundError`."""
    posts = load_posts(store, [post_key])
    if not posts:
        raise NotFoundError("There is no such post.")
    return posts[post_key]


def set_staff_labels(store: ServerStore, post_key: int, labels: Mapping[str, PostLabel]) -> None:
    """Replace all of staff's labels for a post with `labels`, which is keyed by dimension."""
    if unknown_dimensions := set(labels) - set(QUESTIONS):
        raise InvalidInputError(
            f"{min(unknown_dimensions)[:40]!r} is not one of {', '.join(QUESTIONS)}."
        )
    records = [
        LabelRecord(post_key, STAFF_SOURCE, dimension, label) for dimension, label in labels.items()
    ]
    with store.database.transaction():
        get_post(store, post_key)  # Raises if the post does not exist.
        delete_labels(store, post_key, STAFF_SOURCE)
        insert_labels(store, records)


def export_posts_csv(store: ServerStore) -> bytes:
    """Return a row for each post, excluded or not, with its effective labels and passages."""
    rows = {record.key: _build_post_row(record) for record in list_posts(store)}
    for label in list_effective_labels(store):
        # A post that was imported between the two queries has no row.
        if label["post_key"] in rows:
            dimension = label["dimension"]
            rows[label["post_key"]] |= {
                dimension: label["label"],
                f"{dimension}_by": label["source"],
                f"{dimension}_chance": label["probability"],
                f"{dimension}_passage": label["passage"],
            }
    return encode_csv([*_POST_COLUMNS, *_LABEL_COLUMNS], rows.values())


def _build_post_row(record: PostRecord) -> dict[str, object]:
    return {
        "id": record.id,
        "user": record.user_hash,
        "posted_at": record.posted_at,
        "lat": record.position.lat,
        "lon": record.position.lon,
        "text": record.text,
        "dropped": record.violated_rule,
    }
