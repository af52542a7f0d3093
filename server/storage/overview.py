"""Pagination and spatial clustering, for filters that match more views than one page can show."""

from ...models.bundle import Bundle
from .filters import ViewFilter
from .store import ServerStore

MAX_VIEWS_PER_PAGE = 2000
NODES_PER_PAGE = 500

_GRID_CELLS_PER_SIDE = 8


def fits_on_page(store: ServerStore, view_filter: ViewFilter, bundle: Bundle) -> bool:
    """Return whether at most `MAX_VIEWS_PER_PAGE` views match."""
    excess_rows = store.database.execute_with_parameters(
        f"SELECT 1 FROM {view_filter.from_clause} WHERE {view_filter.where_clause}"
        f" LIMIT 1 OFFSET {MAX_VIEWS_PER_PAGE}",
        view_filter.build_parameters(bundle),
    )
    return not excess_rows


def list_node_page(
    store: ServerStore, view_filter: ViewFilter, bundle: Bundle, page_number: int
) -> tuple[list[tuple[str, str]], bool]:
    """Return a page of (survey id, node id) pairs, and whether another page follows.

    `page_number` starts at 1.
    """
    page_range = {"limit": NODES_PER_PAGE + 1, "offset": (page_number - 1) * NODES_PER_PAGE}
    rows = store.database.execute_with_parameters(
        f"SELECT DISTINCT survey, node_id FROM {view_filter.from_clause}"
        f" WHERE {view_filter.where_clause} ORDER BY survey, node_id LIMIT :limit OFFSET :offset",
        view_filter.build_parameters(bundle) | page_range,
    )
    node_keys = [(survey_id, node_id) for survey_id, node_id in rows]
    return node_keys[:NODES_PER_PAGE], len(node_keys) > NODES_PER_PAGE


def list_view_clusters(
    store: ServerStore, view_filter: ViewFilter, bundle: Bundle
) -> list[dict[str, float | None]]:
    """Return the count, centroid and bounds of the matching views in each cell of a grid.

    Views without a position form one more cluster, whose coordinates are None.
    """
    matching_views_sql = f"FROM {view_filter.from_clause} WHERE {view_filter.where_clause}"
    parameters = view_filter.build_parameters(bundle)
    ((extent_deg,),) = store.database.execute_with_parameters(
        f"SELECT max(max(lat) - min(lat), max(lon) - min(lon), 1e-4) {matching_views_sql}",
        parameters,
    )
    cell_size_deg = None if extent_deg is None else extent_deg / _GRID_CELLS_PER_SIDE
    rows = store.database.execute_with_parameters(
        "SELECT count(*) AS views, avg(lat) AS lat, avg(lon) AS lon, min(lat) AS south,"
        f" min(lon) AS west, max(lat) AS north, max(lon) AS east {matching_views_sql}"
        " GROUP BY round(lat / :cell_size), round(lon / :cell_size)",
        parameters | {"cell_size": cell_size_deg},
    )
    return [dict(row) for row in rows]
