"""Reading layouts from colour-coded images."""

import cv2
import numpy as np
import pytest
from parksight.analysis.layout.elements import (
    ELEMENT_COLOURS,
    ELEMENT_NAMES,
    OUTSIDE_SITE_INDEX,
    compute_element_fractions,
)
from parksight.analysis.layout.layout_images import read_layout
from parksight.core.errors import ParksightError
from PIL import Image


def create_round_layout():
    """Return a large layout with curved and diagonal boundaries."""
    layout = np.full((2400, 2400), OUTSIDE_SITE_INDEX, np.uint8)
    cv2.circle(layout, (1200, 1200), 1100, ELEMENT_NAMES.index("ground_cover"), cv2.FILLED)
    for index, element in enumerate(("water", "trees", "building", "trees", "platform")):
        centre = (600 + 300 * index, 900 + index % 2 * 500)
        cv2.circle(layout, centre, 220, ELEMENT_NAMES.index(element), cv2.FILLED)
    return cv2.line(layout, (500, 1900), (1800, 500), ELEMENT_NAMES.index("path"), 60)


@pytest.mark.parametrize(
    ("file_name", "background_rgba", "save_options"),
    [
        ("layout.png", (255, 255, 255, 255), {}),
        ("layout.png", (0, 0, 0, 0), {}),
        ("layout.png", (0, 0, 0, 255), {}),
        ("layout.jpg", (255, 255, 255, 255), {"quality": 90}),
        ("layout.jpg", (255, 255, 255, 255), {"quality": 60}),
    ],
)
def test_antialiasing_and_jpeg_add_no_elements(tmp_path, file_name, background_rgba, save_options):
    layout = create_round_layout()
    element_rgba = [(*rgb, 255) for rgb in ELEMENT_COLOURS.values()]
    palette = np.array([*element_rgba, background_rgba], np.uint8)
    image = Image.fromarray(palette[layout]).resize((512, 512), Image.Resampling.LANCZOS)
    path = tmp_path / file_name
    if path.suffix == ".jpg":
        image = image.convert("RGB")
    image.save(path, **save_options)

    actual_fractions = compute_element_fractions(read_layout(path))

    expected_fractions = compute_element_fractions(layout)
    np.testing.assert_allclose(actual_fractions, expected_fractions, atol=0.003)
    assert not actual_fractions[expected_fractions == 0].any()


@pytest.mark.parametrize(
    ("colour", "expected_message"),
    [("white", "none of the 12"), ((120, 120, 200), "120, 120, 200")],
)
def test_image_without_element_colours_is_rejected(tmp_path, colour, expected_message):
    path = tmp_path / "layout.png"
    Image.new("RGB", (50, 50), colour).save(path)

    with pytest.raises(ParksightError, match=expected_message):
        read_layout(path)
