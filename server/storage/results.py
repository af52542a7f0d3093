"""Finding the views that lack a bundle's result, and adding results to them."""

import json
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from ...survey.records import BundleSchema, ScoredView, ViewResult
from ...survey.serialization import deserialize_scored_view, serialize_result
from .images import delete_unreferenced_images
from .store import ServerStore
from .sync_records import add_survey_schemas

ViewHistories = Mapping[int, list[ScoredView]]
"""Each view once for each of its results, oldest first, by view key."""

_STALE_VIEWS_SQL = """
    SELECT views.key FROM views JOIN captures ON captures.key = capture
    WHERE NOT withdrawn
        AND NOT EXISTS (SELECT 1 FROM results WHERE view = views.key AND bundle = :bundle_id)
"""
_HAS_SOURCE_RESULT_SQL = """
    EXISTS (SELECT 1 FROM results
        WHERE view = views.key AND bundle IN (SELECT value FROM json_each(:source_bundle_ids)))
"""
_VIEW_HISTORIES_SQL = """
    SELECT captures.*, views.key AS view_key, views.id AS view_id, yaw_deg, pitch_deg, hfov_deg,
        picture, results.*
    FROM views JOIN captures ON captures.key = capture JOIN results ON view = views.key
    WHERE views.key IN (SELECT value FROM json_each(?)) ORDER BY views.key, results.rowid
"""


def find_compatible_bundle_ids(store: ServerStore, schema: BundleSchema) -> set[str]:
    """Return the stored bundles that produce the same masks and indicators as `schema`'s."""
    rows = store.database.execute(
        "SELECT id FROM bundles WHERE json_extract(legend, '$.measures') = ?", schema.measurement_id
    )
    return {bundle_id for (bundle_id,) in rows}


def list_stale_view_keys(
    store: ServerStore,
    bundle_id: str,
    *,
    source_bundle_ids: Collection[str] | None = None,
    capture_keys: Collection[int] | None = None,
) -> list[int]:
    """Return, in ascending order, the views that have no result from `bundle_id`.

    Withdrawn captures are excluded. `source_bundle_ids` selects only views with a result from one
    of those bundles, and `capture_keys` only the views of those captures.
    """
    sql = _STALE_VIEWS_SQL
    parameters: dict[str, object] = {"bundle_id": bundle_id}
    if source_bundle_ids is not None:
        sql += f" AND {_HAS_SOURCE_RESULT_SQL}"
        parameters["source_bundle_ids"] = json.dumps(list(source_bundle_ids))
    if capture_keys is not None:
        sql += " AND capture IN (SELECT value FROM json_each(:capture_keys))"
        parameters["capture_keys"] = json.dumps(list(capture_keys))
    rows = store.database.execute_with_parameters(f"{sql} ORDER BY views.key", parameters)
    return [view_key for (view_key,) in rows]


def get_view_histories(store: ServerStore, view_keys: Sequence[int]) -> ViewHistories:
    rows = store.database.execute(_VIEW_HISTORIES_SQL, json.dumps(view_keys))
    return {
        view_key: [deserialize_scored_view(row) for row in view_rows]
        for view_key, view_rows in groupby(rows, lambda row: row["view_key"])
    }


def add_results(
    store: ServerStore, schema: BundleSchema, result_by_view: Mapping[int, ViewResult]
) -> int:
    """Store results by view key in one transaction, and return how many were stored.

    The result of a view that was deleted in the meantime is discarded, together with its mask.
    """
    with store.database.transaction():
        survey_ids = set()
        discarded_mask_names = []
        for view_key, result in result_by_view.items():
            survey_id = _find_view_survey_id(store, view_key)
            if survey_id is None:
                discarded_mask_names.append(result.mask_name)
            else:
                survey_ids.add(survey_id)
                store.database.insert_row("results", serialize_result(result) | {"view": view_key})
        for survey_id in survey_ids:
            add_survey_schemas(store, survey_id, [schema])
        delete_unreferenced_images(store, discarded_mask_names)
    return len(result_by_view) - len(discarded_mask_names)


def _find_view_survey_id(store: ServerStore, view_key: int) -> str | None:
    sql = "SELECT survey FROM views JOIN captures ON captures.key = capture WHERE views.key = ?"
    return store.database.fetch_value(sql, view_key)
