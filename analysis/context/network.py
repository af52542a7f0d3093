"""Street network analysis: walking distances and space syntax. Coordinates are in metres."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

WALKING_DISTANCE_M = 500
SYNTAX_RADIUS_M = 1000

_GRID_SIZE_M = 0.01
_MAX_VERTEX_SPACING_M = 25
_ACCESS_DISTANCE_M = 15
_TILE_SIZE_M = 500
_MAX_SOURCES_PER_BATCH = 256


def split_into_segments(lines: np.ndarray, is_bridge: np.ndarray) -> np.ndarray:
    """Return lines from junction to junction. A bridge joins a line only at a shared vertex."""
    ground_lines = shapely.get_parts(shapely.union_all(lines[~is_bridge], grid_size=_GRID_SIZE_M))
    bridges = shapely.set_precision(lines[is_bridge], _GRID_SIZE_M)
    vertices, edge_starts = _extract_edges(np.append(ground_lines, bridges))
    edges: Any = shapely.linestrings(
        np.stack([vertices[edge_starts], vertices[edge_starts + 1]], axis=1)
    )
    return shapely.get_parts(shapely.line_merge(shapely.multilinestrings(edges)))


def compute_space_syntax(segments: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each segment's choice and integration, over shortest paths within `SYNTAX_RADIUS_M`.

    Choice is the number of pairs of other segments whose path passes through the segment.
    Integration is Hillier and Hanson's, from the mean topological depth of those paths. momepy's
    centralities build a subgraph for each segment, which takes hours for a town at this radius.
    """
    graph = _build_dual_graph(segments)
    midpoints = shapely.line_interpolate_point(segments, 0.5, normalized=True)
    choice = np.zeros(len(segments))
    reached_counts = np.zeros(len(segments))
    total_depths = np.zeros(len(segments))
    for sources, neighbourhood in _iterate_source_batches(midpoints):
        distances_m, predecessors = dijkstra(
            graph[neighbourhood][:, neighbourhood],
            indices=np.searchsorted(neighbourhood, sources),
            limit=SYNTAX_RADIUS_M,
            return_predecessors=True,
        )
        has_path = predecessors >= 0
        depths, descendant_counts = _measure_path_trees(distances_m, predecessors)
        # Each path is found once from each of its ends.
        choice[neighbourhood] += (descendant_counts * has_path).sum(axis=0) / 2
        reached_counts[sources] = has_path.sum(axis=1) + 1
        total_depths[sources] = (depths * has_path).sum(axis=1)
    return choice, _compute_integration(reached_counts, total_depths)


def count_reachable_destinations(
    lines: np.ndarray, blocks: np.ndarray, destinations: np.ndarray
) -> np.ndarray:
    """Count the destinations in each block or within `WALKING_DISTANCE_M` of it along `lines`."""
    graph, vertex_tree = _build_walking_graph(lines)
    destination_tree = shapely.STRtree(destinations)
    # A destination has a link to each vertex in or beside it, and to its nearest vertex.
    link_destinations, link_vertices = np.c_[
        vertex_tree.query(destinations, "dwithin", _ACCESS_DISTANCE_M),
        vertex_tree.query_nearest(destinations),
    ]
    link_lengths_m = shapely.distance(
        destinations[link_destinations], vertex_tree.geometries[link_vertices]
    )
    link_count = len(link_destinations)
    links_by_vertex = sparse.csr_array(
        (np.ones(link_count), (link_vertices, np.arange(link_count))),
        shape=(len(vertex_tree), link_count),
    )
    counts = np.zeros(len(blocks))
    for block_index, block in enumerate(blocks):
        reached_destinations = set(destination_tree.query(block, "intersects").tolist())
        sources = vertex_tree.query(block, "dwithin", _ACCESS_DISTANCE_M)
        if sources.size:
            neighbourhood = np.sort(vertex_tree.query(block, "dwithin", WALKING_DISTANCE_M))
            distances_m = dijkstra(
                graph[neighbourhood][:, neighbourhood],
                directed=False,
                indices=np.searchsorted(neighbourhood, sources),
                limit=WALKING_DISTANCE_M,
                min_only=True,
            )
            vertices, links = links_by_vertex[neighbourhood].nonzero()
            is_reachable = distances_m[vertices] + link_lengths_m[links] <= WALKING_DISTANCE_M
            reached_destinations.update(link_destinations[links[is_reachable]].tolist())
        counts[block_index] = len(reached_destinations)
    return counts


def _extract_edges(lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return all vertices, and the indices of those that have a next vertex on the same line."""
    vertices, line_indices = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    return vertices, np.flatnonzero(line_indices[1:] == line_indices[:-1])


def _build_walking_graph(lines: np.ndarray) -> tuple[sparse.csr_array, shapely.STRtree]:
    """Return the edge lengths between the densified lines' vertices, and a tree of the vertices."""
    coordinates, edge_starts = _extract_edges(shapely.segmentize(lines, _MAX_VERTEX_SPACING_M))
    vertices, vertex_indices = np.unique(coordinates.round(2), axis=0, return_inverse=True)
    edges = np.c_[vertex_indices[edge_starts], vertex_indices[edge_starts + 1]]
    starts, ends = np.unique(edges, axis=0).T
    lengths_m = np.hypot(*(vertices[starts] - vertices[ends]).T)
    graph = sparse.csr_array((lengths_m, (starts, ends)), shape=(len(vertices), len(vertices)))
    return graph, shapely.STRtree(np.asarray(shapely.points(vertices)))


def _build_dual_graph(segments: np.ndarray) -> sparse.csr_array:
    """Link segments that share an endpoint, weighted by the distance between their midpoints."""
    endpoints = shapely.get_coordinates(shapely.get_point(segments[:, None], [0, -1]))
    _, junction_indices = np.unique(endpoints, axis=0, return_inverse=True)
    segment_indices = np.arange(len(endpoints)) // 2
    incidence = sparse.csr_array((np.ones(len(endpoints)), (segment_indices, junction_indices)))
    rows, columns = (incidence @ incidence.T).nonzero()
    half_lengths_m = shapely.length(segments) / 2
    return sparse.csr_array((half_lengths_m[rows] + half_lengths_m[columns], (rows, columns)))


def _iterate_source_batches(midpoints: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the indices of segments in one tile, and the sorted indices of all within the radius.

    Searching only each batch's neighbourhood makes the total time linear in the segment count.
    """
    midpoint_tree = shapely.STRtree(midpoints)
    tile_coordinates = shapely.get_coordinates(midpoints) // _TILE_SIZE_M
    _, tile_indices = np.unique(tile_coordinates, axis=0, return_inverse=True)
    tile_boundaries = np.bincount(tile_indices).cumsum()[:-1]
    for tile_segments in np.split(np.argsort(tile_indices), tile_boundaries):
        batch_count = math.ceil(len(tile_segments) / _MAX_SOURCES_PER_BATCH)
        for sources in np.array_split(tile_segments, batch_count):
            hull = shapely.MultiPoint(list(midpoints[sources])).convex_hull
            yield sources, np.sort(midpoint_tree.query(hull, "dwithin", SYNTAX_RADIUS_M))


def _measure_path_trees(
    distances_m: np.ndarray, predecessors: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each segment's depth and descendant count in each source's shortest-path tree.

    All arrays have shape (sources, segments). Results are valid only where there is a predecessor.
    """
    source_count, segment_count = predecessors.shape
    has_path = predecessors >= 0
    # A segment with no predecessor gets a dummy parent in an extra column.
    parents = np.where(has_path, predecessors, segment_count)
    max_reached_count = has_path.sum(axis=1).max()
    # Row k has each source's (k + 1)th nearest segment, so parents precede their children.
    visit_order = np.argsort(distances_m, axis=1).T[1 : max_reached_count + 1]
    rows = np.arange(source_count)
    depths = np.zeros((source_count, segment_count + 1))
    for columns in visit_order:
        depths[rows, columns] = depths[rows, parents[rows, columns]] + 1
    descendant_counts = np.zeros((source_count, segment_count + 1))
    for columns in visit_order[::-1]:
        descendant_counts[rows, parents[rows, columns]] += descendant_counts[rows, columns] + 1
    return depths[:, :-1], descendant_counts[:, :-1]


def _compute_integration(reached_counts: np.ndarray, total_depths: np.ndarray) -> np.ndarray:
    """Return the diamond graph's relative asymmetry divided by each segment's.

    The result is NaN where a segment reaches too few others, or all of them at depth 1.
    """
    k = reached_counts
    with np.errstate(divide="ignore", invalid="ignore"):
        asymmetry = 2 * (total_depths / (k - 1) - 1) / (k - 2)
        diamond_asymmetry = 2 * (k * (np.log2((k + 2) / 3) - 1) + 1) / ((k - 1) * (k - 2))
        return np.where(asymmetry > 0, diamond_asymmetry / asymmetry, np.nan)
