"""Synthetic layouts and site outlines."""

import json

import numpy as np
import pytest
import shapely
from parksight.analysis.layout.elements import ELEMENT_NAMES, OUTSIDE_SITE_INDEX
from parksight.analysis.layout.sites import Site
from parksight.core.geo.geodesy import translate_position
from support.media import ORIGIN


@pytest.fixture
def site():
    return Site(shapely.Polygon([(0, 0), (32, 0), (30, 22), (12, 24), (0, 15)]), None)


@pytest.fixture
def create_striped_layout():
    """A factory of 100 × 100 sites with a margin of 20, in stripes whose widths sum to 100."""

    def create_layout(widths_by_element):
        indices = [ELEMENT_NAMES.index(element) for element in widths_by_element]
        stripes = np.tile(np.repeat(indices, list(widths_by_element.values())), (100, 1))
        return np.pad(stripes, 20, constant_values=OUTSIDE_SITE_INDEX).astype(np.uint8)

    return create_layout


@pytest.fixture
def write_outline(tmp_path):
    """A function that writes points, in metres from `ORIGIN`, as GeoJSON and returns the path."""

    def write_geojson(points_m, geometry_type="Polygon"):
        ring = [translate_position(ORIGIN, *point)[::-1] for point in points_m]
        coordinates = [ring] if geometry_type == "Polygon" else ring
        path = tmp_path / "site.geojson"
        path.write_text(json.dumps({"type": geometry_type, "coordinates": coordinates}))
        return path

    return write_geojson
