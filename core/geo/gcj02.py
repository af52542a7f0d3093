"""Conversion between WGS 84 and GCJ-02, the datum of Chinese maps, offset by hundreds of metres."""

from math import cos, pi, radians, sin, sqrt

from .geodesy import Position

# The Krasovsky ellipsoid.
_SEMI_MAJOR_AXIS_M = 6_378_245.0
_ECCENTRICITY_SQUARED = 0.006693421622965943


def convert_to_wgs84(gcj02: Position) -> Position:
    """Invert `convert_to_gcj02` by fixed-point iteration.

    The offset varies so slowly that three iterations are accurate to a millimetre.
    """
    estimate = gcj02
    for _ in range(3):
        converted = convert_to_gcj02(estimate)
        estimate = Position(
            estimate.lat + gcj02.lat - converted.lat, estimate.lon + gcj02.lon - converted.lon
        )
    return estimate


def convert_to_gcj02(wgs84: Position) -> Position:
    """Apply the GCJ-02 offset, which is zero outside China's bounding box."""
    if not (0.8293 <= wgs84.lat <= 55.8271 and 72.004 <= wgs84.lon <= 137.8347):
        return wgs84
    x = wgs84.lon - 105
    y = wgs84.lat - 35
    common_m = _sum_sinusoids(x, (20, 1 / 6), (20, 1 / 2))
    north_m = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x)) + common_m
    north_m += _sum_sinusoids(y, (20, 1), (40, 3), (160, 12), (320, 30))
    east_m = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x)) + common_m
    east_m += _sum_sinusoids(x, (20, 1), (40, 3), (150, 12), (300, 30))

    curvature_term = 1 - _ECCENTRICITY_SQUARED * sin(radians(wgs84.lat)) ** 2
    meridian_radius_m = _SEMI_MAJOR_AXIS_M * (1 - _ECCENTRICITY_SQUARED) / curvature_term**1.5
    parallel_radius_m = _SEMI_MAJOR_AXIS_M * cos(radians(wgs84.lat)) / sqrt(curvature_term)
    return Position(
        wgs84.lat + north_m / meridian_radius_m * 180 / pi,
        wgs84.lon + east_m / parallel_radius_m * 180 / pi,
    )


def _sum_sinusoids(x: float, *terms: tuple[float, float]) -> float:
    """Each of `terms` is an amplitude in metres and a half period in degrees."""
    return 2 / 3 * sum(amplitude * sin(pi * x / half_period) for amplitude, half_period in terms)
