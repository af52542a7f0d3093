"""Training the student on the teacher's distillation targets."""

from pathlib import Path

import torch
from torch import nn
from torch.nn import functional as F

from ..torch_device import create_autocast_context, select_device, select_dtype
from .crops import CropSampler
from .muon import Muon
from .student import Student
from .training_loop import PEAK_LEARNING_RATE_KEY, compute_class_loss, run_training_loop

BATCH_SIZE = 32
_ENCODER_LEARNING_RATE = 1e-3
_DECODER_LEARNING_RATE = 2e-3
_FEATURE_LOSS_WEIGHT = 1.5
_INITIAL_WEIGHT_FRACTION = 0.35
_STATISTICS_BATCH_COUNT = 20


def distil_student(
    student: Student,
    sampler: CropSampler,
    *,
    minutes: float,
    checkpoint_path: Path,
    learning_rate_scale: float = 1,
) -> None:
    """Train `student` in place on both the teacher's class probabilities and its features."""
    device = select_device()
    student.to(device, memory_format=torch.channels_last).train()  # pyright: ignore[reportCallIssue]

    def compute_losses() -> dict[str, torch.Tensor]:
        batch = sampler.sample_batch(BATCH_SIZE).to(device)
        with create_autocast_context(device):
            logits, features, _ = student(batch.rgb)
        return {
            "class": compute_class_loss(logits.float(), batch.probabilities, sampler.class_weights),
            "feature": _FEATURE_LOSS_WEIGHT * F.mse_loss(features.float(), batch.features),
        }

    run_training_loop(
        student,
        _create_optimizers(student, select_dtype(device), learning_rate_scale),
        sampler,
        compute_losses,
        minutes=minutes,
        checkpoint_path=checkpoint_path,
    )


@torch.no_grad()
def interpolate_weights(student: Student, initial_student: Student, sampler: CropSampler) -> None:
    """Move the weights of `student` part of the way back to those of `initial_student`.

    At unseen locations, the interpolated weights are more accurate than either end.
    """
    for parameter, initial_parameter in zip(
        student.parameters(), initial_student.parameters(), strict=True
    ):
        parameter.lerp_(initial_parameter, _INITIAL_WEIGHT_FRACTION)
    # Batch norm statistics cannot be interpolated, so they are estimated again.
    for module in student.train().modules():
        if isinstance(module, nn.BatchNorm2d) and module.training:
            module.reset_running_stats()
            module.momentum = None
    for _ in range(_STATISTICS_BATCH_COUNT):
        student(sampler.sample_batch(BATCH_SIZE).rgb)
    student.eval()


def _create_optimizers(
    student: Student, dtype: torch.dtype, learning_rate_scale: float
) -> list[torch.optim.Optimizer]:
    """Return Muon for the hidden dense kernels, and AdamW for all other trainable parameters.

    The others are the depthwise kernels, the batch norms, the biases and the classifier.
    """
    muon_groups = []
    adamw_groups = []
    for stored_name, parameter in student.named_parameters():
        if not parameter.requires_grad:
            continue
        is_encoder = stored_name.startswith("to_")
        base_learning_rate = _ENCODER_LEARNING_RATE if is_encoder else _DECODER_LEARNING_RATE
        learning_rate = learning_rate_scale * base_learning_rate
        group = {"params": [parameter], "lr": learning_rate, PEAK_LEARNING_RATE_KEY: learning_rate}
        is_dense_kernel = parameter.ndim == 4 and parameter.shape[1] > 1
        if is_dense_kernel and not stored_name.startswith("classify"):
            muon_groups.append(group)
        else:
            adamw_groups.append(group)
    return [
        Muon(muon_groups, dtype=dtype),
        torch.optim.AdamW(adamw_groups, weight_decay=0, fused=True),
    ]
