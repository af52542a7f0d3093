"""The starter bundle's indicators, on synthetic masks with known values."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis.strategies import floats
from parksight.core.media.views import ViewGeometry
from parksight.models.bundle import load_bundle
from parksight.models.classes import CLASS_NAMES, OUTSIDE_INDEX, get_class_indices
from parksight.models.indicators import Indicator, SegmentedView
from parksight.models.scene import Scene

INDICATORS = load_bundle().indicators
HFOV_DEG = 75


def build_striped_mask(**widths_by_class):
    """Return a mask 30 rows high, with one vertical stripe for each class or "outside"."""
    class_indices = [
        OUTSIDE_INDEX if name == "outside" else CLASS_NAMES.index(name) for name in widths_by_class
    ]
    row = np.repeat(class_indices, list(widths_by_class.values())).astype(np.uint8)
    return np.tile(row, (30, 1))


def render_hedge_mask(hedge_height_m, *, eye_height_m, pitch_deg=0.0):
    """Return an 800 × 600 mask of a hedge 5 m away on grass, by casting a ray through each row."""
    focal_length_px = 400 / math.tan(math.radians(HFOV_DEG / 2))
    y = (300 - np.arange(600) - 0.5) / focal_length_px
    pitch_rad = math.radians(pitch_deg)
    ray_up = math.sin(pitch_rad) + y * math.cos(pitch_rad)
    ray_forward = math.cos(pitch_rad) - y * math.sin(pitch_rad)
    ray_heights_m = eye_height_m + 5 * ray_up / ray_forward
    grass, shrub, sky = get_class_indices(["grass", "shrub", "sky"])
    column = np.select([ray_heights_m < 0, ray_heights_m < hedge_height_m], [grass, shrub], sky)
    return np.tile(column.astype(np.uint8)[:, None], (1, 800))


def create_scene(obstruction=((1,),), below_horizon=((0,), (1,))):
    empty = np.zeros((1, 1), np.float32)
    return Scene(np.float32(obstruction), np.float32(below_horizon), empty, 0, 0)


def compute_indicators(
    mask, *, rgb=None, pitch_deg=0.0, height_m=1.55, sphere_mask=None, obstruction=((1,),)
):
    if rgb is None:
        rgb = np.zeros((*mask.shape, 3), np.uint8)
    geometry = ViewGeometry(hfov_deg=HFOV_DEG, pitch_deg=pitch_deg)
    view = SegmentedView(rgb, mask, geometry, height_m, sphere_mask, create_scene(obstruction))
    return {name: indicator.compute_value(view) for name, indicator in INDICATORS.items()}


def test_fractions_exclude_outside_pixels():
    mask = build_striped_mask(
        tree=20,
        flower=5,
        sky=10,
        water=8,
        path=12,
        pavement=18,
        steps=2,
        building=9,
        wall=4,
        seat=3,
        pole=3,
        vehicle=5,
        person=1,
        outside=50,
    )
    expected = {
        "gvi": 0.25, "svi": 0.10, "wr": 0.08, "pr": 0.32, "par": 0.12, "br": 0.09, "fv": 0.06,
        "vod": 0.38, "car": 0.05, "wall": 0.04, "person": 0.01, "billboard": 0, "parterre": 0.05,
        "enclosure": 0.13, "visual_diversity": 13 / 23, "facility_entropy": 1,
        "enclosure_index": 33 / 30, "walkability_index": 0.4,
    }  # fmt: skip

    actual = compute_indicators(mask)

    assert {name: actual[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("name", ["enclosure_index", "walkability_index", "svf"])
def test_indicator_without_denominator_or_sphere_is_none(name):
    assert compute_indicators(build_striped_mask(tree=20, sky=20))[name] is None


def test_entropy_is_log_2_for_two_equal_classes_and_0_for_none():
    indicators = compute_indicators(build_striped_mask(tree=20, sky=20))

    assert indicators["shdi"] == pytest.approx(math.log(2))
    assert indicators["facility_entropy"] == pytest.approx(0)


@given(floats(0, 3), floats(1.0, 1.8))
def test_vod_equals_occluded_fraction_of_band(hedge_height_m, eye_height_m):
    mask = render_hedge_mask(hedge_height_m, eye_height_m=eye_height_m)
    expected = np.clip((hedge_height_m - 0.8) / 1.2, 0, 1)

    actual = compute_indicators(mask, height_m=eye_height_m)["vod"]

    assert actual == pytest.approx(expected, abs=0.01)


@given(floats(-18, 18))
def test_vod_is_invariant_to_camera_pitch(pitch_deg):
    mask = render_hedge_mask(1.4, eye_height_m=1.55, pitch_deg=pitch_deg)

    assert compute_indicators(mask, pitch_deg=pitch_deg)["vod"] == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("obstruction", "expected"), [([[0]], 0), ([[1, 0]], 0.5), ([[0.3]], 0.3)])
def test_vod_counts_only_columns_that_are_obstructed(obstruction, expected):
    actual = compute_indicators(build_striped_mask(shrub=40), obstruction=obstruction)["vod"]

    assert actual == pytest.approx(expected)


def test_sightline_measure_counts_its_classes_without_a_scene():
    indicator = Indicator(label="Hedges", measure="sightline", classes=["shrub"])
    mask = build_striped_mask(shrub=10, tree=30)
    view = SegmentedView(np.zeros((*mask.shape, 3), np.uint8), mask, ViewGeometry(), 1.55)

    assert indicator.compute_value(view) == pytest.approx(0.25)


@given(floats(-25, 25))
def test_pitch_is_recovered_from_the_horizon(pitch_deg):
    focal_length_px = 400 / math.tan(math.radians(HFOV_DEG / 2))
    horizon_row = 300 + focal_length_px * math.tan(math.radians(pitch_deg))
    scene = create_scene([[0]], np.arange(600)[:, None] + 0.5 > horizon_row)

    actual = scene.estimate_pitch_deg(ViewGeometry(hfov_deg=HFOV_DEG), 4 / 3)

    assert actual == pytest.approx(pitch_deg, abs=0.1)


def test_vod_is_none_when_band_is_out_of_view():
    assert compute_indicators(build_striped_mask(shrub=40), pitch_deg=60)["vod"] is None


@pytest.mark.parametrize(("skyline_deg", "expected"), [(-90, 1), (0, 1), (30, 0.5), (90, 0)])
def test_sky_view_factor_is_weighted_by_solid_angle(skyline_deg, expected):
    sphere_mask = np.full((180, 360), CLASS_NAMES.index("tree"), np.uint8)
    sphere_mask[: 90 - skyline_deg] = CLASS_NAMES.index("sky")

    indicators = compute_indicators(build_striped_mask(sky=40), sphere_mask=sphere_mask)

    assert indicators["svf"] == pytest.approx(expected)


@pytest.mark.parametrize("name", ["colourfulness", "colour_richness", "colour_harmony"])
def test_colour_indicator_of_uniform_grey_is_0(name):
    rgb = np.full((30, 40, 3), 90, np.uint8)

    assert compute_indicators(build_striped_mask(other=40), rgb=rgb)[name] == 0


def test_colour_indicators_of_red_and_blue_halves_match_formulas():
    rgb = np.zeros((30, 40, 3), np.uint8)
    rgb[:, :20] = (200, 0, 0)
    rgb[:, 20:] = (0, 0, 200)

    indicators = compute_indicators(build_striped_mask(other=40), rgb=rgb)

    # The opponent coordinates are (200, 100) for red and (0, −200) for blue.
    expected_colourfulness = math.hypot(100, 150) + 0.3 * math.hypot(100, 50)
    assert indicators["colourfulness"] == pytest.approx(expected_colourfulness)
    assert indicators["colour_richness"] == pytest.approx(1)
    assert 100 < indicators["colour_harmony"] < 200
