"""Converting shapely geometries between degrees and local metres."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .geodesy import Position, compute_offset_m, translate_position


def project_to_metres(geometry: BaseGeometry, origin: Position) -> BaseGeometry:
    """Convert to metres east and north of `origin`, which must be within a few kilometres."""

    def convert_coordinates(coordinates: np.ndarray) -> np.ndarray:
        offsets_m = [
            compute_offset_m(origin, Position(lat, lon)) for lon, lat in coordinates.tolist()
        ]
        return np.reshape(offsets_m, (-1, 2))

    return shapely.transform(geometry, convert_coordinates)


def project_to_degrees(geometry: BaseGeometry, origin: Position) -> BaseGeometry:
    """Invert `project_to_metres`, rounding to 8 decimals (about a millimetre)."""

    def convert_coordinates(offsets_m: np.ndarray) -> np.ndarray:
        positions = (translate_position(origin, *offset_m) for offset_m in offsets_m.tolist())
        return np.reshape([(lon, lat) for lat, lon in positions], (-1, 2)).round(8)

    return shapely.transform(geometry, convert_coordinates)


def get_positions(geometry: shapely.Geometry) -> list[Position]:
    """Return the vertices of a geometry that is in longitude and latitude."""
    return [Position(lat, lon) for lon, lat in shapely.get_coordinates(geometry).tolist()]
