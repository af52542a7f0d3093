"""The density of positive posts in each street block, as tables for `retrain --table`."""

from pathlib import Path

import numpy as np
import shapely

from ...analysis.context.block_files import iterate_block_rows, read_blocks
from ...analysis.context.columns import BLOCK_COLUMN_LABELS
from ...core.errors import InvalidInputError
from ...core.tables.writer import write_csv
from ..storage.posts import list_effective_labels
from ..storage.store import ServerStore
from .repository import NO_LABELS_MESSAGE

DENSITY_COLUMN = "positive_per_km2"

_COLUMNS = ["block_id", "lat", "lon", *BLOCK_COLUMN_LABELS, DENSITY_COLUMN]


def write_densities(
    store: ServerStore, blocks_path: Path, output_directory: Path
) -> dict[str, int]:
    """Write DIMENSION.csv for each labelled dimension, and return its positive posts in blocks.

    The files are separate because one dimension's density would leak the target of another.
    """
    blocks = read_blocks(blocks_path)
    coordinates_by_dimension = _collect_positive_coordinates(store)
    if not coordinates_by_dimension:
        raise InvalidInputError(NO_LABELS_MESSAGE)
    block_tree = shapely.STRtree(blocks.geometry.to_numpy())
    post_counts = {}
    for dimension, coordinates in coordinates_by_dimension.items():
        points = shapely.points(np.reshape(coordinates, (-1, 2)))
        post_indices, block_indices = block_tree.query(points, "intersects")
        # A post on the boundary between two blocks counts only in the first.
        _, first_matches = np.unique(post_indices, return_index=True)
        counts_by_block = np.bincount(block_indices[first_matches], minlength=len(blocks))
        blocks[DENSITY_COLUMN] = counts_by_block / blocks["area_km2"]
        post_counts[dimension] = int(counts_by_block.sum())
        rows = iterate_block_rows(blocks[_COLUMNS])
        write_csv(output_directory / f"{dimension}.csv", _COLUMNS, rows)
    return post_counts


def _collect_positive_coordinates(store: ServerStore) -> dict[str, list[tuple[float, float]]]:
    """Return the (lon, lat) of positive posts, if any, for each dimension that has a label."""
    coordinates_by_dimension = {}
    for row in list_effective_labels(store):
        coordinates = coordinates_by_dimension.setdefault(row["dimension"], [])
        if row["label"] == "positive":
            coordinates.append((row["lon"], row["lat"]))
    return coordinates_by_dimension
