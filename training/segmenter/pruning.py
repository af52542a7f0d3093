"""Selecting the attention heads and MLP neurons of DINOv2 that matter least to the teacher's head.

DINOv2 also represents irrelevant concepts, such as birds and furniture. A unit's importance is a
second-order estimate of how much the head's predictions would change if the unit were replaced by
its mean (Molchanov et al., 2019).
"""

import io
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from ...export.accurate.dinov2 import ATTENTION_HEAD_SIZE, LINEAR_LAYERS
from ...export.accurate.network import PX_PER_PATCH
from ...export.bundle_builder import FAST_AREA_PX
from .backbone import find_linear_layers
from .dataset import SegmentationExample
from .teacher import Teacher, resize_for_head

_PRUNED_COST_FRACTION = 0.23
_MAX_PHOTO_COUNT = 80
_MAX_MASK_IMAGE_COUNT = 48
_CHANNELS_PER_UNIT = {"attention": ATTENTION_HEAD_SIZE, "mlp": 1}
_COST_PER_CHANNEL = {"attention": 4.5, "mlp": 1.0}
"""Relative inference time on a CPU, where attention runs in float32 and the rest in INT8."""

_ArraysBySublayer = dict[str, np.ndarray]
"""Arrays for "attention" and "mlp", whose last two axes are layers × channels."""


def compute_pruning_constants(teacher: Teacher, examples: Sequence[SegmentationExample]) -> bytes:
    """Return the npz file that export/accurate/pruning.py reads."""
    shuffled = [examples[index] for index in np.random.default_rng(0).permutation(len(examples))]
    photo_examples = [example for example in shuffled if not example.mask_path]
    mask_examples = [example for example in shuffled if example.mask_path]
    statistics_by_image = [
        _measure_channel_statistics(teacher, example.read_rgb())
        for example in photo_examples[:_MAX_PHOTO_COUNT] + mask_examples[:_MAX_MASK_IMAGE_COUNT]
    ]
    means, importances = _estimate_importances(statistics_by_image)
    constants: dict[str, Any] = _select_pruned_channels(means, importances)
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **constants)
    return buffer.getvalue()


def _measure_channel_statistics(teacher: Teacher, rgb: np.ndarray) -> _ArraysBySublayer:
    """Return 3 × layers × channels: mean activation, Σ gradient and Σ gradient × activation."""
    activations: dict[str, list[torch.Tensor]] = {sublayer: [] for sublayer in _CHANNELS_PER_UNIT}
    hooks = [
        layer.register_forward_pre_hook(partial(_record_inputs, activations[sublayer]))
        for name, layer in find_linear_layers(teacher.backbone.network).items()
        for sublayer in activations
        if name.endswith(LINEAR_LAYERS[sublayer][-1])
    ]
    patch_count = FAST_AREA_PX // PX_PER_PATCH**2
    features = teacher.backbone.compute_feature_tensor(rgb, max_patch_count=patch_count)
    for hook in hooks:
        hook.remove()

    logits = teacher.head.compute_logits(features, resize_for_head(rgb))
    predictions = torch.distributions.Categorical(logits=logits)
    # With labels sampled from the predictions, the squared gradient is the Fisher information.
    log_likelihood = predictions.log_prob(predictions.sample()).sum()
    all_activations = [tensor for tensors in activations.values() for tensor in tensors]
    gradients = torch.autograd.grad(log_likelihood, all_activations)
    gradient_by_activation = dict(zip(all_activations, gradients, strict=True))

    statistics = {}
    for sublayer, tensors in activations.items():
        by_layer = [_reduce_tokens(tensor, gradient_by_activation[tensor]) for tensor in tensors]
        statistics[sublayer] = torch.stack(by_layer, 1).cpu().numpy()
    return statistics


def _record_inputs(recorded: list[torch.Tensor], _: nn.Module, inputs: tuple[torch.Tensor]) -> None:
    recorded.extend(inputs)


def _reduce_tokens(activation: torch.Tensor, gradient: torch.Tensor) -> torch.Tensor:
    """Reduce two 1 × tokens × channels tensors to one layer's 3 × channels statistics."""
    activation = activation[0].detach().float()
    gradient = gradient[0].float()
    return torch.stack([activation.mean(0), gradient.sum(0), (gradient * activation).sum(0)])


def _estimate_importances(
    statistics_by_image: Sequence[_ArraysBySublayer],
) -> tuple[_ArraysBySublayer, _ArraysBySublayer]:
    """Return each channel's mean activation, and the importance of its unit divided by its cost."""
    means = {}
    importances = {}
    for sublayer, unit_width in _CHANNELS_PER_UNIT.items():
        activations, gradients, products = np.stack(
            [statistics[sublayer] for statistics in statistics_by_image], 1
        )
        means[sublayer] = activations.mean(0)
        channel_effects = products - means[sublayer] * gradients
        unit_effects = channel_effects.reshape(*activations.shape[:2], -1, unit_width).sum(3)
        unit_importances = np.square(unit_effects).mean(0).repeat(unit_width, 1)
        importances[sublayer] = unit_importances / unit_width / _COST_PER_CHANNEL[sublayer]
    return means, importances


def _select_pruned_channels(
    means: _ArraysBySublayer, importances: _ArraysBySublayer
) -> _ArraysBySublayer:
    """Return the mean of each channel to prune, and NaN for each channel to keep.

    The least important channels are pruned, up to `_PRUNED_COST_FRACTION` of the total cost. Every
    sublayer of every layer keeps its most important unit.
    """
    all_importances = np.concatenate([values.ravel() for values in importances.values()])
    costs = np.concatenate(
        [np.full(values.size, _COST_PER_CHANNEL[name]) for name, values in importances.items()]
    )
    order = all_importances.argsort()
    pruned_count = np.searchsorted(costs[order].cumsum(), _PRUNED_COST_FRACTION * costs.sum())
    threshold = all_importances[order][pruned_count]

    constants = {}
    for sublayer, values in importances.items():
        is_pruned = values < values.max(1, keepdims=True).clip(max=threshold)
        constants[sublayer] = np.where(is_pruned, means[sublayer], np.nan).astype(np.float16)
    return constants
