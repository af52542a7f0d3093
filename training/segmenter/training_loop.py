"""A training loop that runs for a fixed time and resumes from its checkpoint."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from ...core.atomic_files import open_atomic
from ..torch_device import select_device
from .crops import CropSampler

logger = logging.getLogger(__name__)

PEAK_LEARNING_RATE_KEY = "peak"
"""The key of a parameter group's maximum learning rate. It is stored in checkpoints."""

_WARM_UP_STEP_COUNT = 60
_CHECKPOINT_INTERVAL_S = 120


def run_training_loop(
    network: nn.Module,
    optimizers: Sequence[torch.optim.Optimizer],
    sampler: CropSampler,
    compute_losses: Callable[[], dict[str, torch.Tensor]],
    *,
    minutes: float,
    checkpoint_path: Path,
) -> None:
    """Minimize the sum of the named losses that `compute_losses` returns for each new batch.

    `minutes` includes the time recorded in the checkpoint. Every parameter group must have
    `PEAK_LEARNING_RATE_KEY`. Afterwards `network` is on the CPU, in evaluation mode.
    """
    checkpointed_objects = [network, *optimizers]
    step = 0
    elapsed_s = 0.0
    if checkpoint_path.exists():
        step, elapsed_s, states = torch.load(checkpoint_path, map_location=select_device())
        for checkpointed, state in zip(checkpointed_objects, states, strict=True):
            checkpointed.load_state_dict(state)
    # Seeding with the step prevents a resumed run from repeating the same crops.
    sampler.rng = np.random.default_rng(step)
    duration_s = minutes * 60
    start_s = time.monotonic() - elapsed_s
    last_checkpoint_s = elapsed_s
    recent_losses = []

    while elapsed_s < duration_s:
        warm_up_scale = (step + 1) / _WARM_UP_STEP_COUNT
        decay_scale = 1.3 * (1 - elapsed_s / minutes / 60)
        _scale_learning_rates(optimizers, min(warm_up_scale, 1, decay_scale))
        losses_by_name = compute_losses()
        losses = torch.stack(list(losses_by_name.values()))
        network.zero_grad()
        losses.sum().backward()
        for optimizer in optimizers:
            optimizer.step()
        recent_losses.append(losses.tolist())
        step += 1
        elapsed_s = time.monotonic() - start_s

        if elapsed_s - last_checkpoint_s > _CHECKPOINT_INTERVAL_S or elapsed_s >= duration_s:
            states = [checkpointed.state_dict() for checkpointed in checkpointed_objects]
            with open_atomic(checkpoint_path) as file:
                torch.save((step, elapsed_s, states), file)
            mean_losses = zip(losses_by_name, np.mean(recent_losses, axis=0), strict=True)
            summary = ", ".join(f"{name} loss {mean:.3f}" for name, mean in mean_losses)
            logger.info(
                "%.0f of %g minutes, %s steps: %s", elapsed_s / 60, minutes, f"{step:,}", summary
            )
            last_checkpoint_s = elapsed_s
            recent_losses = []
    network.cpu().eval()


def compute_class_loss(
    logits: torch.Tensor, probabilities: torch.Tensor, class_weights: np.ndarray
) -> torch.Tensor:
    """Return the weighted cross entropy of two N×classes×H×W tensors."""
    # Both are channels-last in memory, so this order is contiguous.
    logits = logits.permute(0, 2, 3, 1)
    probabilities = probabilities.permute(0, 2, 3, 1)
    return -((logits.log_softmax(3) * probabilities) @ logits.new_tensor(class_weights)).mean()


def _scale_learning_rates(optimizers: Sequence[torch.optim.Optimizer], scale: float) -> None:
    for optimizer in optimizers:
        for group in optimizer.param_groups:
            group["lr"] = scale * group[PEAK_LEARNING_RATE_KEY]
