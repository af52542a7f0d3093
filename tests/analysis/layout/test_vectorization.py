"""Converting layouts to polygons."""

import cv2
import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis.strategies import integers
from parksight.analysis.layout.canvas import create_canvas
from parksight.analysis.layout.elements import (
    ELEMENT_NAMES,
    OUTSIDE_SITE_INDEX,
    compute_element_fractions,
)
from parksight.analysis.layout.vectorization import vectorize_layout


@settings(max_examples=15)
@given(integers(0, 10**6))
def test_polygons_tile_site_and_preserve_element_fractions(seed):
    rng = np.random.default_rng(seed)
    outline = shapely.MultiPoint(rng.uniform(0, 35, (12, 2))).convex_hull
    canvas = create_canvas(outline)
    logits = cv2.resize(rng.random((5, 5, 3)), (256, 256), interpolation=cv2.INTER_CUBIC)
    site_mask = canvas.rasterize_shape(outline)
    layout = np.where(site_mask, logits.argmax(2), OUTSIDE_SITE_INDEX).astype(np.uint8)

    regions = vectorize_layout(layout, canvas, outline)

    assert (shapely.union_all([polygon for _, polygon in regions]) ^ outline).area < 1e-6
    areas = np.zeros(len(ELEMENT_NAMES))
    for element, polygon in regions:
        areas[ELEMENT_NAMES.index(element)] += polygon.area
    assert areas.sum() == pytest.approx(outline.area)
    np.testing.assert_allclose(areas / outline.area, compute_element_fractions(layout), atol=0.01)
