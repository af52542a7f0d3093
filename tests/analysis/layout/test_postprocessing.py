"""Removing small regions, and checking that paving is connected."""

import numpy as np
import pytest
from parksight.analysis.layout.elements import ELEMENT_NAMES
from parksight.analysis.layout.postprocessing import is_paving_connected, remove_small_regions

GROUND_COVER, PATH, TREES = map(ELEMENT_NAMES.index, ("ground_cover", "path", "trees"))


@pytest.fixture
def layout(create_striped_layout):
    return create_striped_layout({"ground_cover": 40, "path": 10, "trees": 50})


@pytest.fixture
def noisy_layout(layout):
    """`layout` with a small region of trees and an isolated piece of path."""
    noisy = layout.copy()
    noisy[30:33, 30:33] = TREES
    noisy[80:89, 90:99] = PATH
    return noisy


def test_small_regions_take_surrounding_element(layout, noisy_layout):
    np.testing.assert_array_equal(remove_small_regions(noisy_layout, pixel_size_m=0.2), layout)


def test_path_across_site_is_connected(layout):
    assert is_paving_connected(layout)


def test_isolated_paving_is_not_connected(noisy_layout):
    assert not is_paving_connected(noisy_layout)


def test_path_that_does_not_reach_boundary_is_not_connected(layout):
    layout[20:25, 20:120] = GROUND_COVER
    layout[115:120, 20:120] = GROUND_COVER

    assert not is_paving_connected(layout)
