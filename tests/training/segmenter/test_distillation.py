"""Interpolating a trained student's weights with its initial weights."""

import copy

import numpy as np
import pytest
from parksight.models.classes import CLASS_NAMES
from support.media import crop_sample_image


def test_interpolation_blends_weights_and_updates_batch_norm_statistics(torch, monkeypatch):
    from parksight.training.segmenter import distillation
    from parksight.training.segmenter.backbone import normalize_rgb
    from parksight.training.segmenter.crops import CropSampler
    from parksight.training.segmenter.student import Student
    from parksight.training.segmenter.teacher import DistillationTarget

    monkeypatch.setattr(distillation, "_STATISTICS_BATCH_COUNT", 1)
    target = DistillationTarget(
        rgb=np.asarray(crop_sample_image()),
        probabilities=np.full((8, 8, len(CLASS_NAMES)), 11, np.uint8),
        features=np.zeros((2, 2, 8), np.float32),
        has_mask=False,
    )

    def create_sampler():
        return CropSampler([target], np.random.default_rng(0))

    initial_student = Student()
    student = copy.deepcopy(initial_student)
    student.skip_8th[0].weight.data *= 3

    distillation.interpolate_weights(student, initial_student, create_sampler())

    assert torch.allclose(student.skip_8th[0].weight, 2.3 * initial_student.skip_8th[0].weight)
    assert torch.equal(student.stem[1].running_mean, initial_student.stem[1].running_mean)
    rgb = create_sampler().sample_batch(distillation.BATCH_SIZE).rgb
    with torch.no_grad():
        batch_norm_output = student.skip_8th[:2](
            student.encoder_8th(student.stem(normalize_rgb(rgb)))
        )
    assert batch_norm_output.std((0, 2, 3)).numpy() == pytest.approx(1, abs=0.02)
