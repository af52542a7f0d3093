"""Blurring people and vehicles."""

import numpy as np
import pytest
from parksight.core.media.images import read_pixels
from parksight.core.media.views import CaptureImages, ViewImage
from parksight.models.privacy import blur_people, blur_vehicles

NOISE = np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8)


def create_probabilities(region, probability):
    probabilities = np.zeros((40, 40), np.float32)
    probabilities[region] = probability
    return probabilities


def analyse_photo(pipeline, path):
    images = CaptureImages([ViewImage(read_pixels(path))])
    return pipeline.analyse_views(images, height_m=1.55)[0]


def test_blur_removes_detail_in_the_faint_outline_of_a_person_and_above_it():
    probabilities = create_probabilities(np.s_[10:30, 15:25], 0.05)
    probabilities[18:22, 18:22] = 0.99

    blurred = blur_people(NOISE, probabilities)

    assert blurred[92:298, 152:248].std() < 0.1 * NOISE.std()
    assert (blurred[:, :130] == NOISE[:, :130]).all()


@pytest.mark.parametrize(
    ("region", "is_blurred"), [(np.s_[10:14, 10:12], True), (np.s_[5:35, 10:20], False)]
)
def test_moderate_probability_is_blurred_only_in_a_small_region(region, is_blurred):
    blurred = blur_people(NOISE, create_probabilities(region, 0.4))

    assert (blurred != NOISE).any() == is_blurred


def test_hole_in_a_vehicle_is_blurred():
    probabilities = create_probabilities(np.s_[10:30, 10:30], 0.99)
    probabilities[22:25, 16:24] = 0

    blurred = blur_vehicles(NOISE, probabilities)

    assert blurred[220:250, 160:240].std() < 0.1 * NOISE.std()


def test_blurred_fraction_exceeds_person_fraction_in_real_photos(pipeline, data_directory):
    for path in sorted((data_directory / "park-photos/osie/people_in_parks").iterdir()):
        analysis = analyse_photo(pipeline, path)
        person_fraction = analysis.indicators["person"]
        if person_fraction > 0.02:
            is_changed = analysis.render_anonymized_image() != analysis.segmented_view.rgb
            assert is_changed.any(axis=2).mean() > person_fraction, path


@pytest.mark.parametrize(
    ("relative_path", "plate"),
    [
        ("field/photos/walk_arezzo/DSCN0029.jpg", np.s_[388:400, 198:224]),
        ("park-photos/iiith-campus/campus/img_0341.webp", np.s_[178:188, 92:121]),
    ],
)
def test_number_plate_loses_its_detail(pipeline, data_directory, relative_path, plate):
    analysis = analyse_photo(pipeline, data_directory / relative_path)

    original, stored = (
        np.abs(np.diff(rgb[plate].mean(axis=2))).mean()
        for rgb in (analysis.segmented_view.rgb, analysis.render_anonymized_image())
    )
    assert stored < 0.25 * original
