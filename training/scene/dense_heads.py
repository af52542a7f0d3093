"""Fitting the scene head's convolutional parts to the stored hidden layers."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from ..segmenter.scene_head import SceneHead
from ..segmenter.student import HiddenLayers
from .samples import SceneSample

_BATCH_SIZE = 24
_LAYOUT_EPOCH_COUNT = 8
_BLUR_EPOCH_COUNT = 5
_EMPTY_SAMPLE_WEIGHT = 0.25
"""Relative to a sample that has people."""

CreateTargets = Callable[[Sequence[SceneSample]], tuple[torch.Tensor, torch.Tensor]]
"""Returns a batch's targets and loss weights."""


def fit_dense_heads(head: SceneHead, samples: Sequence[SceneSample]) -> None:
    """Train `head.layout` and `head.blur` in place."""
    rng = np.random.default_rng(0)

    def draw_batches(weights: np.ndarray, epoch_count: int) -> list[list[SceneSample]]:
        step_count = max(1, epoch_count * np.count_nonzero(weights) // _BATCH_SIZE)
        indices = rng.choice(len(samples), (step_count, _BATCH_SIZE), p=weights / weights.sum())
        return [[samples[index] for index in row] for row in indices]

    has_layout = [
        sample.layout_weights[:2].any() or sample.layout_targets[2].any() for sample in samples
    ]
    layout_batches = draw_batches(np.array(has_layout, float), _LAYOUT_EPOCH_COUNT)
    layout_optimizer = torch.optim.AdamW(head.layout.parameters(), 3e-3, weight_decay=0.2)
    _fit_head(head.layout, layout_optimizer, layout_batches, _stack_layout_targets)

    has_person = [(sample.blur_targets[0] > 0).any() for sample in samples]
    blur_batches = draw_batches(np.where(has_person, 1, _EMPTY_SAMPLE_WEIGHT), _BLUR_EPOCH_COUNT)
    blur_optimizer = torch.optim.AdamW(head.blur.parameters(), 6e-3, weight_decay=0.05)
    _fit_head(head.blur, blur_optimizer, blur_batches, _stack_blur_targets)


def _fit_head(
    head: nn.Module,
    optimizer: torch.optim.Optimizer,
    batches: Sequence[Sequence[SceneSample]],
    create_targets: CreateTargets,
) -> None:
    peak_learning_rate = optimizer.defaults["lr"]
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, peak_learning_rate, len(batches))
    head.train()
    for batch in batches:
        layer_groups = zip(*(sample.hidden_layers for sample in batch), strict=True)
        logits = head(HiddenLayers(*(torch.cat(layers).float() for layers in layer_groups)))
        optimizer.zero_grad()
        F.binary_cross_entropy_with_logits(logits, *create_targets(batch)).backward()
        optimizer.step()
        scheduler.step()
    head.eval()


def _stack_layout_targets(batch: Sequence[SceneSample]) -> tuple[torch.Tensor, torch.Tensor]:
    targets = _stack_arrays([sample.layout_targets for sample in batch])
    return targets, _stack_arrays([sample.layout_weights for sample in batch])


def _stack_blur_targets(batch: Sequence[SceneSample]) -> tuple[torch.Tensor, torch.Tensor]:
    """Weight positive cells up where they are few, so that a small figure counts too."""
    labels = _stack_arrays([sample.blur_targets for sample in batch])
    targets = labels.nan_to_num()
    positive_weights = 60 / (targets.sum((2, 3), keepdim=True) + 15)
    return targets, labels.isfinite() * (1 + targets * positive_weights)


def _stack_arrays(arrays: Sequence[np.ndarray]) -> torch.Tensor:
    return torch.from_numpy(np.stack(arrays)).float()
