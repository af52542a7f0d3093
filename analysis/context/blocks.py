"""Dividing a town into street blocks: the smallest polygons that streets enclose."""

from typing import Any

import momepy
import numpy as np
import shapely
from geopandas import GeoDataFrame, GeoSeries

from ...core.errors import InvalidInputError
from .layers import TownLayers

# A smaller or narrower polygon is a traffic island, or the gap between two carriageways.
_MIN_AREA_M2 = 1000
_MIN_WIDTH_M = 24
_KERB_TO_CENTRE_LINE_M = 10


def build_street_blocks(town: TownLayers) -> GeoDataFrame:
    """Return the town's `blocks` layer if it has one, or else the blocks that its streets enclose.

    The columns are `block_id`, the `lat` and `lon` of an interior point, `area_km2`, and `edge_m`,
    the distance to the edge of the map. Ids are generated unless every block has a unique one.
    Raises `InvalidInputError` if there is no block.
    """
    if "blocks" in town.layers:
        polygons = town.get_geometries("blocks")
        block_ids = town.layers["blocks"]["block_id"].tolist()
    else:
        polygons = _find_enclosed_polygons(town)
        block_ids = []
    if len(polygons) == 0:
        raise InvalidInputError("The streets of this map enclose no block. Use a larger extract.")
    if len(set(block_ids) - {""}) < len(polygons):
        block_ids = [f"b{index + 1}" for index in range(len(polygons))]
    interior_points = GeoSeries(shapely.point_on_surface(polygons), crs=town.crs)
    interior_points = interior_points.to_crs("EPSG:4326")
    map_bounds = shapely.total_bounds(town.get_geometries("streets", "blocks"))
    columns = {
        "block_id": block_ids,
        "lat": interior_points.y.round(7),
        "lon": interior_points.x.round(7),
        "area_km2": shapely.area(polygons) / 1e6,
        "edge_m": shapely.distance(polygons, shapely.box(*map_bounds).boundary).round(),
    }
    return GeoDataFrame(columns, geometry=polygons, crs=town.crs)


def _find_enclosed_polygons(town: TownLayers) -> np.ndarray:
    """Return the polygons that streets enclose, from north to south.

    Land that is open to the edge of the map is omitted, because its extent is unknown.
    """
    enclosures: Any = momepy.enclosures(GeoSeries(town.get_geometries("streets"), crs=town.crs))
    street_area_tree = shapely.STRtree(town.get_geometries("street_areas"))
    parts = [
        part
        for enclosure in _drop_small_polygons(enclosures.geometry.to_numpy())
        for part in _split_at_street_areas(enclosure, street_area_tree)
    ]
    polygons = np.array(parts, object)
    return polygons[np.argsort(-shapely.get_y(shapely.centroid(polygons)))]


def _drop_small_polygons(polygons: np.ndarray) -> np.ndarray:
    is_wide = shapely.area(shapely.buffer(polygons, -_MIN_WIDTH_M / 2)) > 0
    return polygons[is_wide & (shapely.area(polygons) >= _MIN_AREA_M2)]


def _split_at_street_areas(
    enclosure: shapely.Polygon, street_area_tree: shapely.STRtree
) -> list[Any]:
    """Split `enclosure` along the middle of any street that is mapped only as an area."""
    area_indices = street_area_tree.query(enclosure, "intersects")
    street_area = shapely.union_all(street_area_tree.geometries[area_indices])
    remainder = enclosure - street_area.buffer(_KERB_TO_CENTRE_LINE_M)
    cores = _drop_small_polygons(shapely.get_parts(remainder))
    if len(cores) < 2:
        return [enclosure]
    cells: Any = momepy.morphological_tessellation(GeoSeries(cores), clip=enclosure, segment=3)
    return list(cells.geometry)
