"""The street blocks that a bundle includes, so that a rig can use context features offline."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ..core.geo.geodesy import Position

BLOCK_FEATURE_PREFIX = "block_"
"""Prefixes each block variable, because several have the same name as an indicator."""

_MAX_SNAP_DISTANCE_DEG = 0.0003
"""About 30 m, so that a node on a street or a traffic island matches the nearest block."""
_NEARBY_DISTANCE_DEG = 0.003


@dataclass(frozen=True)
class BlockContext:
    labels: Mapping[str, str]
    """The display label of each feature, by name, in column order."""
    blocks: np.ndarray
    """Polygons in WGS 84."""
    values: np.ndarray
    """A blocks × features matrix, with NaN for missing values."""

    def get_features(self, position: Position | None) -> dict[str, float]:
        """Return the nearest block's features, or an empty dict if none is within about 30 m."""
        if position is None:
            return {}
        point = shapely.Point(position.lon, position.lat)
        nearest_indices = self._spatial_index.query_nearest(point, _MAX_SNAP_DISTANCE_DEG)
        if len(nearest_indices) == 0:
            return {}
        return dict(zip(self.labels, self.values[min(nearest_indices)].tolist(), strict=True))

    def select_nearby_blocks(self, positions: Sequence[Position]) -> "BlockContext":
        """Return the blocks near `positions`, so that a bundle need not include an entire town."""
        points = shapely.points(np.reshape(positions, (-1, 2))[:, ::-1])
        _, block_indices = self._spatial_index.query(points, "dwithin", _NEARBY_DISTANCE_DEG)
        block_indices = np.unique(block_indices)
        return BlockContext(self.labels, self.blocks[block_indices], self.values[block_indices])

    def to_bytes(self) -> bytes:
        stored = {
            "labels": self.labels,
            "blocks": shapely.to_wkb(self.blocks, hex=True).tolist(),
            "values": self.values.tolist(),
        }
        return json.dumps(stored).encode()

    @cached_property
    def _spatial_index(self) -> shapely.STRtree:
        return shapely.STRtree(self.blocks)


def deserialize_block_context(content: bytes) -> BlockContext:
    stored = json.loads(content)
    blocks = shapely.from_wkb(np.array(stored["blocks"], object))
    return BlockContext(stored["labels"], blocks, np.array(stored["values"], float))
