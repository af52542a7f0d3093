"""Distances and bearings on a spherical Earth, accurate over the few kilometres of a park."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

EARTH_RADIUS_M = 6_371_008.8

HeadingReference = Literal["true", "magnetic", "course"]
"""Whether a heading is from true north, from magnetic north, or the direction of travel."""


class Position(NamedTuple):
    """WGS 84 degrees; south and west are negative."""

    lat: float
    lon: float


def validate_position(lat: float, lon: float) -> Position | None:
    """Return the position, or None if it is out of range, NaN, or 0°, 0° (a receiver's no fix)."""
    is_in_range = abs(lat) <= 90 and abs(lon) <= 180
    return Position(lat, lon) if is_in_range and (lat, lon) != (0, 0) else None


def compute_offset_m(origin: Position, target: Position) -> tuple[float, float]:
    """Return the metres east and north from `origin` to `target`, even across the antimeridian."""
    cos_lat = math.cos(math.radians(origin.lat + target.lat) / 2)
    east_rad = math.radians(_wrap_longitude(target.lon - origin.lon)) * cos_lat
    north_rad = math.radians(target.lat - origin.lat)
    return east_rad * EARTH_RADIUS_M, north_rad * EARTH_RADIUS_M


def translate_position(origin: Position, east_m: float, north_m: float) -> Position:
    """Return the position at an offset from `origin`: the inverse of `compute_offset_m`."""
    lat = origin.lat + math.degrees(north_m / EARTH_RADIUS_M)
    cos_lat = math.cos(math.radians(origin.lat + lat) / 2)
    lon = origin.lon + math.degrees(east_m / EARTH_RADIUS_M / cos_lat)
    return Position(lat, _wrap_longitude(lon))


def compute_distance_m(start: Position, end: Position) -> float:
    return math.hypot(*compute_offset_m(start, end))


def compute_bearing_deg(origin: Position, target: Position) -> float:
    """Return the bearing of `target`, clockwise from true north, from 0 to 360."""
    return math.degrees(math.atan2(*compute_offset_m(origin, target))) % 360


def interpolate_position(start: Position, end: Position, fraction: float) -> Position:
    lat = start.lat + fraction * (end.lat - start.lat)
    lon = start.lon + fraction * _wrap_longitude(end.lon - start.lon)
    return Position(lat, _wrap_longitude(lon))


def compute_centroid(positions: Sequence[Position]) -> Position:
    """Return the mean of one or more positions, which may span the antimeridian."""
    reference_lon = positions[0].lon
    lon_offsets = [_wrap_longitude(position.lon - reference_lon) for position in positions]
    lat = sum(position.lat for position in positions) / len(positions)
    lon = reference_lon + sum(lon_offsets) / len(positions)
    return Position(lat, _wrap_longitude(lon))


def _wrap_longitude(lon: float) -> float:
    """Return the equivalent longitude from -180 to 180."""
    return math.remainder(lon, 360)
