"""Converting between GCJ-02 and WGS 84."""

from hypothesis import given
from hypothesis.strategies import floats
from parksight.core.geo.gcj02 import convert_to_gcj02, convert_to_wgs84
from parksight.core.geo.geodesy import Position, compute_distance_m
from support.media import ORIGIN


def test_conversion_to_wgs84_matches_published_coordinates():
    # People's Square in Shanghai, from the tests of eviltransform.
    gcj02_position = Position(31.17530398364597, 121.531541859215)
    expected = Position(31.1774276, 121.5272106)

    assert compute_distance_m(convert_to_wgs84(gcj02_position), expected) < 0.05


def test_position_outside_china_is_unchanged():
    assert convert_to_wgs84(ORIGIN) == ORIGIN


@given(floats(20, 50), floats(80, 130))
def test_round_trip_error_is_below_one_centimetre(lat, lon):
    position = Position(lat, lon)

    assert compute_distance_m(convert_to_wgs84(convert_to_gcj02(position)), position) < 0.01
