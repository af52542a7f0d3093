"""Applying a bundle's scorer to views that a compatible bundle has already measured.

Compatible bundles produce the same masks and indicators, so this reads and segments no image.
`retraining/rescoring.py` also rescores the views that need a new mask.
"""

from collections.abc import Collection, Iterator, Sequence, Set
from functools import lru_cache
from pathlib import Path

from ...core.concurrency import map_with_prefetch
from ...core.errors import InvalidInputError, UnreadableFileError
from ...models.bundle import Bundle, load_bundle
from ...models.pipeline import Pipeline
from ...survey.records import ViewResult
from ..storage.results import (
    ViewHistories,
    add_results,
    find_compatible_bundle_ids,
    get_view_histories,
    list_stale_view_keys,
)
from ..storage.store import ServerStore

_VIEWS_PER_BATCH = 64


def rescore_compatible_views(
    store: ServerStore, bundle: Bundle, *, capture_keys: Collection[int] | None = None
) -> None:
    """Add `bundle`'s result to each view that lacks it and has a compatible bundle's result.

    `capture_keys` restricts this to the views of those captures. `bundle` must be a release's,
    whose directory never changes, because the pipeline is cached by directory.
    """
    schema = bundle.schema
    source_bundle_ids = find_compatible_bundle_ids(store, schema) - {schema.bundle_id}
    if not source_bundle_ids:
        return
    view_keys = list_stale_view_keys(
        store, schema.bundle_id, source_bundle_ids=source_bundle_ids, capture_keys=capture_keys
    )
    for histories in iterate_history_batches(store, view_keys, _VIEWS_PER_BATCH):
        pipeline = _load_pipeline(bundle.directory)
        results = rescore_batch(pipeline, histories, source_bundle_ids, store.images_directory)
        add_results(store, schema, results)


def iterate_history_batches(
    store: ServerStore, view_keys: Sequence[int], batch_size: int
) -> Iterator[ViewHistories]:
    for start in range(0, len(view_keys), batch_size):
        yield get_view_histories(store, view_keys[start : start + batch_size])


def rescore_batch(
    pipeline: Pipeline,
    histories: ViewHistories,
    compatible_bundle_ids: Set[str],
    images_directory: Path,
) -> dict[int, ViewResult]:
    """Return new results by view key, omitting each view whose data is missing or invalid."""

    def rescore_view(view_key: int) -> ViewResult | None:
        try:
            return pipeline.rescore_view(
                histories[view_key], compatible_bundle_ids, images_directory
            )
        except InvalidInputError:
            raise  # A `ValueError` about the bundle or the installation, not about this view.
        except (UnreadableFileError, ValueError):
            return None  # One invalid view from one rig must not abort the job.

    result_by_view = {}
    for view_key, future in map_with_prefetch(rescore_view, list(histories)):
        result = future.result()
        if result is not None:
            result_by_view[view_key] = result
    return result_by_view


@lru_cache(maxsize=1)
def _load_pipeline(bundle_directory: Path) -> Pipeline:
    """Return a cached pipeline, because each batch of records in a sync needs one."""
    return Pipeline(load_bundle(bundle_directory))
