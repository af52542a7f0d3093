"""Reading a site's outline from GeoJSON and from images."""

import cv2
import numpy as np
import pytest
import shapely
from parksight.analysis.layout.sites import read_site
from parksight.core.errors import ParksightError

CLOSED_RING = [(0, 0), (32, 0), (30, 22), (12, 24), (0, 15), (0, 0)]
OPEN_RING = CLOSED_RING[:-1]
SELF_INTERSECTING_RING = [(0, 0), (30, 30), (30, 0), (0, 30), (0, 0)]


def write_outline_image(path, points_m, *, is_filled=False):
    """Draw the points in black on white, at 10 pixels per metre."""
    image = np.full((300, 400, 3), 255, np.uint8)
    points_px = np.array(points_m) * (10, -10) + (30, 270)
    cv2.polylines(image, [points_px], False, (0, 0, 0), 3, cv2.LINE_AA)
    if is_filled:
        cv2.fillPoly(image, [points_px], (0, 0, 0))
    cv2.imwrite(str(path), image)
    return path


@pytest.mark.parametrize(
    ("points", "geometry_type", "expected_message"),
    [
        (OPEN_RING, "LineString", "open: its ends are 15.0 m apart"),
        (OPEN_RING, "Polygon", "is open"),
        (SELF_INTERSECTING_RING, "Polygon", "crosses itself"),
        (SELF_INTERSECTING_RING, "LineString", "crosses itself"),
        ([(x * 9, y * 9) for x, y in CLOSED_RING], "Polygon", "far outside the range"),
        ([(x / 9, y / 9) for x, y in CLOSED_RING], "Polygon", "far outside the range"),
    ],
)
def test_invalid_geojson_outline_is_rejected(
    write_outline, points, geometry_type, expected_message
):
    path = write_outline(points, geometry_type)

    with pytest.raises(ParksightError, match=expected_message):
        read_site(path)


@pytest.mark.parametrize("is_filled", [False, True])
def test_image_outline_matches_drawn_polygon(tmp_path, is_filled):
    expected = shapely.Polygon(CLOSED_RING)
    path = write_outline_image(tmp_path / "site.jpg", CLOSED_RING, is_filled=is_filled)

    outline = read_site(path, area_m2=expected.area).outline

    offset = np.subtract(expected.centroid.coords[0], outline.centroid.coords[0])
    aligned_outline = shapely.affinity.translate(outline, *offset)
    assert (aligned_outline ^ expected).area < 0.02 * expected.area


@pytest.mark.parametrize(
    ("points", "expected_message"),
    [
        (OPEN_RING, "is open"),
        ([(0, 0), (30, 24), (30, 0), (0, 24), (0, 0)], "crosses itself"),
    ],
)
def test_invalid_image_outline_is_rejected(tmp_path, points, expected_message):
    path = write_outline_image(tmp_path / "site.jpg", points)

    with pytest.raises(ParksightError, match=expected_message):
        read_site(path)
