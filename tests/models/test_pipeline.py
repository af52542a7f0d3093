"""Segmentation, quality flags and anonymization, on real and synthetic images."""

from functools import partial

import cv2
import numpy as np
import pytest
from parksight.core.media.views import CaptureImages, ViewGeometry, ViewImage
from parksight.models.classes import CLASS_NAMES, OUTSIDE_INDEX
from parksight.models.indicators import SegmentedView
from parksight.models.quality import detect_quality_flags
from parksight.models.segmenter import Segmenter, SegmenterError
from support.media import crop_sample_image

SAMPLE_RGB = np.asarray(crop_sample_image())


def analyse_image(pipeline, pixels):
    return pipeline.analyse_views(CaptureImages([ViewImage(pixels)]), height_m=1.55)[0]


def detect_flags(rgb, mask):
    return detect_quality_flags(SegmentedView(rgb, mask, ViewGeometry(), 1.55))


def add_glare(rgb):
    y, x = np.mgrid[: rgb.shape[0], : rgb.shape[1]]
    opacity = np.clip(1.25 - np.hypot(x - 400, y - 80) / 330, 0.45, 1)[..., None]
    return (rgb * (1 - opacity) + 255 * opacity).astype(np.uint8)


def add_finger(rgb, colour):
    """Cover 40% of the image with a defocused rounded bar."""
    opacity = np.zeros(rgb.shape[:2], np.float32)
    cv2.line(opacity, (0, 420), (190, 260), 1, 270)
    opacity = cv2.GaussianBlur(opacity, (0, 0), 12)[..., None]
    return (rgb * (1 - opacity) + np.array(colour) * opacity).astype(np.uint8)


def test_sample_image_has_expected_classes_and_no_flags(pipeline):
    expected_classes = {(50, 450): "sky", (200, 170): "building", (380, 480): "tree"}

    analysis = analyse_image(pipeline, SAMPLE_RGB)

    mask = cv2.resize(
        analysis.segmented_view.mask, SAMPLE_RGB.shape[1::-1], interpolation=cv2.INTER_NEAREST
    )
    assert {point: CLASS_NAMES[mask[point]] for point in expected_classes} == expected_classes
    assert analysis.quality_flags == ()
    assert analysis.segmentation.features.shape == (1856,)


def test_image_without_vegetation_has_gvi_near_0(pipeline):
    assert analyse_image(pipeline, SAMPLE_RGB[:200, 60:].copy()).indicators["gvi"] < 0.02


def test_transparent_pixels_are_excluded_and_rendered_black(pipeline):
    alpha = np.full(SAMPLE_RGB.shape[:2], 255, np.uint8)
    alpha[210:] = 0

    analysis = analyse_image(pipeline, np.dstack([SAMPLE_RGB, alpha]))

    assert (analysis.segmented_view.mask == OUTSIDE_INDEX).mean() == pytest.approx(0.5, abs=0.01)
    assert analysis.indicators["gvi"] < 0.05
    assert not analysis.render_anonymized_image()[215:].any()


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3)])
def test_degenerate_image_size_is_flagged(pipeline, size):
    assert analyse_image(pipeline, cv2.resize(SAMPLE_RGB, size)).quality_flags


@pytest.mark.parametrize(
    ("expected_flag", "degrade_image"),
    [
        ("blur", lambda rgb: cv2.GaussianBlur(rgb, (0, 0), 4)),
        ("blur", lambda rgb: cv2.blur(rgb, (25, 1))),
        ("underexposed", lambda rgb: rgb // 9),
        ("overexposed", lambda rgb: cv2.convertScaleAbs(rgb, alpha=5, beta=40)),
        ("flare", add_glare),
        ("lens_covered", partial(add_finger, colour=(215, 150, 125))),
        ("lens_covered", partial(add_finger, colour=(150, 45, 30))),
        ("lens_covered", partial(add_finger, colour=(35, 25, 22))),
    ],
)
def test_degraded_image_gets_matching_flag(pipeline, expected_flag, degrade_image):
    assert expected_flag in analyse_image(pipeline, degrade_image(SAMPLE_RGB)).quality_flags


def test_one_large_person_region_is_flagged():
    mask = np.zeros((120, 160), np.uint8)
    mask[20:, 50:100] = CLASS_NAMES.index("person")

    assert detect_flags(SAMPLE_RGB, mask) == ("person_close",)


def test_many_small_person_regions_are_not_flagged():
    mask = np.zeros((120, 160), np.uint8)
    mask[20:, ::3] = CLASS_NAMES.index("person")

    assert detect_flags(SAMPLE_RGB, mask) == ()


def test_foliage_is_flagged_only_when_out_of_focus():
    mask = np.full((120, 160), CLASS_NAMES.index("tree"), np.uint8)
    sharp_foliage = SAMPLE_RGB[330:, 380:].copy()
    close_foliage = cv2.resize(sharp_foliage[:40, :50], (640, 480), interpolation=cv2.INTER_CUBIC)

    assert detect_flags(sharp_foliage, mask) == ()
    assert detect_flags(close_foliage, mask) == ("foliage_close",)


@pytest.mark.parametrize(("pitch_deg", "expected_flags"), [(-15, ()), (-30, ("tilted",))])
def test_recorded_pitch_is_used_and_flagged_if_steep(pipeline, pitch_deg, expected_flags):
    image = ViewImage(SAMPLE_RGB, ViewGeometry(pitch_deg=pitch_deg), is_pitch_recorded=True)

    (analysis,) = pipeline.analyse_views(CaptureImages([image]), height_m=1.55)

    assert analysis.segmented_view.geometry.pitch_deg == pitch_deg
    assert analysis.quality_flags == expected_flags


@pytest.mark.parametrize(("class_index", "feature_value"), [(0, np.nan), (0, 0), (77, 1)])
def test_invalid_backend_output_raises_segmenter_error(class_index, feature_value):
    class ConstantBackend:
        name = "constant"

        def run_inference(self, batch):
            return [
                np.full((1, 8, 8), class_index, np.uint8),
                np.zeros((1, 2, 2)),
                np.full((1, 4), feature_value),
            ]

    with pytest.raises(SegmenterError):
        Segmenter(ConstantBackend(), 96**2)(SAMPLE_RGB)
