import pytest
from hypothesis import given
from hypothesis.strategies import builds, floats, lists, tuples
from parksight.core.geo.geodesy import (
    Position,
    compute_bearing_deg,
    compute_centroid,
    compute_distance_m,
    compute_offset_m,
    translate_position,
)
from parksight.survey.nodes import NODE_RADIUS_M, NodeIndex

POSITIONS = builds(Position, floats(-85, 85), floats(-180, 180))
DISTANCES_M = floats(-3000, 3000)
NEARBY_OFFSETS_M = tuples(floats(-20, 20), floats(-20, 20))


def test_one_minute_of_latitude_is_one_nautical_mile():
    distance_m = compute_distance_m(Position(45, 7), Position(45 + 1 / 60, 7))
    assert distance_m == pytest.approx(1853.2, abs=0.1)


@pytest.mark.parametrize(
    ("east_m", "north_m", "expected_deg"), [(0, 9, 0), (9, 0, 90), (-9, -9, 225)]
)
def test_bearing_is_clockwise_from_north(east_m, north_m, expected_deg):
    origin = Position(-33.9, 151.2)
    target = translate_position(origin, east_m, north_m)
    assert compute_bearing_deg(origin, target) == pytest.approx(expected_deg, abs=1e-6)


@given(POSITIONS, DISTANCES_M, DISTANCES_M)
def test_compute_offset_inverts_translate_position(origin, east_m, north_m):
    target = translate_position(origin, east_m, north_m)
    assert compute_offset_m(origin, target) == pytest.approx((east_m, north_m), abs=1e-4)


def test_centroid_across_antimeridian_has_longitude_180():
    centroid = compute_centroid([Position(-17, 179.9999), Position(-17, -179.9999)])
    assert abs(centroid.lon) == pytest.approx(180)


@given(POSITIONS, lists(NEARBY_OFFSETS_M, min_size=1, max_size=12))
def test_node_index_matches_brute_force_search(origin, offsets_m):
    nodes = [
        (str(index), translate_position(origin, *offset_m))
        for index, offset_m in enumerate(offsets_m)
    ]
    distances = sorted(
        (compute_distance_m(origin, position), node_id) for node_id, position in nodes
    )
    expected_ids = [node_id for distance_m, node_id in distances if distance_m <= NODE_RADIUS_M]
    assert NodeIndex(nodes).find_nearby_nodes(origin) == expected_ids
