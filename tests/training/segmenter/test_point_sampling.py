"""Sampling the head's training points from masks."""

import numpy as np
from parksight.models.classes import CLASS_NAMES

SKY, SEAT = map(CLASS_NAMES.index, ("sky", "seat"))


def test_mask_sampling_favours_small_regions_and_skips_unlabelled_pixels(torch):
    from parksight.training.segmenter.point_sampling import sample_mask_points

    mask = np.zeros((100, 200), np.uint8)
    mask[:50] = 1
    mask[:20, :50] = 2
    allowed_classes = np.zeros((3, len(CLASS_NAMES)), bool)
    allowed_classes[1, SKY] = True
    allowed_classes[2, SEAT] = True

    points = sample_mask_points(mask, allowed_classes, np.random.default_rng(0))

    is_seat = points.allowed_classes[:, SEAT]
    assert (points.xy[:, 1] < 0.5).all()
    assert (is_seat == (points.xy < (0.25, 0.2)).all(1)).all()
    assert is_seat.mean() > 0.2
