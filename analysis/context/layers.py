"""A town as layers in a metric CRS, combined from OpenStreetMap extracts and GIS files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from geopandas import GeoDataFrame, GeoSeries

from ...core.errors import InvalidInputError
from ...core.geo.geodesy import Position
from ...core.geo.osm import detect_osm_format
from .gis_source import extract_gis_layers
from .osm_source import extract_osm_layers

_MAX_EXTENT_M = 200_000


@dataclass(frozen=True)
class TownLayers:
    layers: Mapping[str, GeoDataFrame]
    """Only layers that have features. An absent layer means unknown, not zero."""
    crs: Any
    """The UTM zone of all the layers."""

    def get_geometries(self, *layer_names: str) -> np.ndarray:
        """Return the concatenated geometries of those of the layers that are present."""
        arrays = [
            self.layers[name].geometry.to_numpy() for name in layer_names if name in self.layers
        ]
        return np.concatenate([np.empty(0, object), *arrays])

    def project_positions(self, positions: Sequence[Position | None]) -> np.ndarray:
        """Return a point in `crs` for each position, and None for None."""
        points = [
            shapely.Point(position.lon, position.lat) if position else None
            for position in positions
        ]
        return GeoSeries(np.array(points, object), crs="EPSG:4326").to_crs(self.crs).to_numpy()


def read_town_layers(paths: Sequence[Path]) -> TownLayers:
    """Read extracts and GIS files. A GIS layer replaces an extract's layer of the same name.

    Raises `InvalidInputError` if there are neither streets nor blocks, or they span too far.
    """
    layers: dict[str, GeoDataFrame] = {}
    osm_paths = [path for path in paths if detect_osm_format(path)]
    for path in osm_paths:
        layers |= extract_osm_layers(path)
    for path in paths:
        if path not in osm_paths:
            layers |= extract_gis_layers(path)
    base_layer = layers.get("blocks", layers.get("streets"))
    if base_layer is None:
        raise InvalidInputError(
            f"There are no streets in {', '.join(map(str, paths))}. Give an OpenStreetMap "
            "extract, or a GIS layer that is named streets or blocks."
        )
    crs = base_layer.estimate_utm_crs()
    extents_m = np.ptp(base_layer.to_crs(crs).total_bounds.reshape(2, 2), axis=0)
    if not (extents_m < _MAX_EXTENT_M).all():
        raise InvalidInputError(
            f"The map is over {_MAX_EXTENT_M // 1000} km across. Cut out one town."
        )
    return TownLayers({name: layer.to_crs(crs) for name, layer in layers.items()}, crs)
