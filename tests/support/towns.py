"""A synthetic town of square blocks, as GIS layers in UTM."""

import geopandas
import shapely
from pyproj import Transformer
from shapely import affinity
from support.media import ORIGIN

CRS = "EPSG:32722"
SOUTH_WEST_CORNER_M = [
    round(metres) - 5 for metres in Transformer.from_crs(4326, CRS).transform(*ORIGIN)
]


def write_layer(path, shapes, **columns):
    """The shapes are in metres from 5 m south and west of ORIGIN."""
    translated_shapes = [affinity.translate(shape, *SOUTH_WEST_CORNER_M) for shape in shapes]
    path.parent.mkdir(parents=True, exist_ok=True)
    geopandas.GeoDataFrame(columns, geometry=translated_shapes, crs=CRS).to_file(path)
    return path


def build_street_grid(blocks_per_side, side_m=100):
    extent_m = blocks_per_side * side_m
    streets = []
    for offset_m in range(0, extent_m + 1, side_m):
        streets.append(shapely.LineString([(0, offset_m), (extent_m, offset_m)]))
        streets.append(shapely.LineString([(offset_m, 0), (offset_m, extent_m)]))
    return streets


def convert_to_lat_lon(east_m, north_m):
    return Transformer.from_crs(CRS, 4326).transform(
        SOUTH_WEST_CORNER_M[0] + east_m, SOUTH_WEST_CORNER_M[1] + north_m
    )
