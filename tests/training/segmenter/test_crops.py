"""Sampling augmented crops of distillation targets."""

import numpy as np
import pytest
from parksight.models.classes import CLASS_NAMES

SKY, SEAT = map(CLASS_NAMES.index, ("sky", "seat"))


def create_tiled_target(seed):
    """Return random tiles: white seats with features of 1, and black sky with features of 0."""
    from parksight.training.segmenter.teacher import FEATURE_COUNT, DistillationTarget

    is_seat_tile = np.random.default_rng(seed).random((6, 8)) < 0.3
    is_seat = np.kron(is_seat_tile, np.ones((16, 16), bool))
    rgb = np.kron(is_seat, np.full((4, 4), 255, np.uint8))[..., None].repeat(3, 2)
    probabilities = np.eye(len(CLASS_NAMES), dtype=np.uint8)[np.where(is_seat, SEAT, SKY)] * 255
    features = is_seat[::4, ::4, None].repeat(FEATURE_COUNT, 2).astype(np.float32)
    return DistillationTarget(rgb, probabilities, features, has_mask=False)


def test_labels_stay_aligned_with_pixels_after_augmentation(torch):
    from parksight.training.segmenter.crops import CropSampler

    targets = [create_tiled_target(seed) for seed in range(4)]

    batch = CropSampler(targets, np.random.default_rng(0)).sample_batch(24)

    assert batch.probabilities.sum(1).numpy() == pytest.approx(1, abs=0.02)
    for label_maps, stride in ((batch.probabilities[:, SEAT], 4), (batch.features[:, 0], 16)):
        brightness_maps = torch.nn.functional.avg_pool2d(batch.rgb.mean(1), stride)
        for labels, brightness in zip(label_maps, brightness_maps, strict=True):
            assert np.corrcoef(labels.flatten(), brightness.flatten())[0, 1] > 0.85
