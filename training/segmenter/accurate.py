"""Training `accurate`: the pruned teacher is fine-tuned on crops of its own distillation targets.

A target is better than the teacher's prediction in a new park, because labels have corrected it
and it was computed from more patches. LoRA (Hu et al., 2022) lets DINOv2 itself learn from that.
"""

import copy
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import peft
import torch
from torch import nn
from torch.nn import functional as F

from ...export.accurate.dinov2 import PATCH_PX
from ...export.accurate.head import MARGIN_PX
from ...export.accurate.network import PX_PER_PATCH
from ...export.accurate.pruning import apply_pruning
from ..torch_device import create_autocast_context, select_device
from .backbone import extract_patch_features, find_linear_layers
from .crops import CropSampler
from .teacher import DistillationTarget, Teacher
from .training_loop import PEAK_LEARNING_RATE_KEY, compute_class_loss, run_training_loop

_BATCH_SIZE = 8
_LORA_RANK = 8
_UP_LEARNING_RATE = 8e-4
_DOWN_LEARNING_RATE = 4e-4
_HEAD_LEARNING_RATE = 2.5e-4
_MASK_IMAGE_PROBABILITY = 0.28
_SHARPENING_EXPONENT = 1.2


class AccurateNetwork(nn.Module):
    """Maps N×3×H×W RGB values to class logits at 1/4 resolution.

    The attribute names `backbone` and `head` are stored in checkpoints.
    """

    def __init__(self, teacher: Teacher, pruning_constants_path: Path) -> None:
        super().__init__()
        self.backbone: Any = copy.deepcopy(teacher.backbone.network).cpu().float()
        self.head = copy.deepcopy(teacher.head)
        self.head.dropout.p = 0.1
        layers = find_linear_layers(self.backbone)
        _prune_layers(layers, pruning_constants_path)

        # The first third of the layers stays frozen, which saves computing its gradients.
        later_names = list(layers)[len(layers) // 3 :]
        path_by_module = {module: path for path, module in self.backbone.named_modules()}
        self._adapted_path_by_name = {
            name: path_by_module[layers[name]] for name in later_names if not name.endswith("key")
        }
        lora_config = peft.LoraConfig(
            r=_LORA_RANK,
            lora_alpha=_LORA_RANK,
            target_modules=list(self._adapted_path_by_name.values()),
        )
        peft.inject_adapter_in_model(lora_config, self.backbone)

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        input_size = [side // PX_PER_PATCH * PATCH_PX for side in rgb.shape[2:]]
        with create_autocast_context(rgb.device):
            resized = F.interpolate(rgb, input_size, mode="bilinear")
            features = extract_patch_features(self.backbone, resized)
        padded = F.pad(rgb, [MARGIN_PX] * 4, "replicate")
        return self.head(features, padded.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)

    def get_lora_factors(self, direction: Literal["up", "down"]) -> dict[str, nn.Parameter]:
        """Return one LoRA factor of each layer, by stored key. A layer's update is up @ down."""
        peft_name = {"up": "lora_B", "down": "lora_A"}[direction]
        return {
            f"{name}.{direction}": self.backbone.get_parameter(f"{path}.{peft_name}.default.weight")
            for name, path in self._adapted_path_by_name.items()
        }

    def serialize_lora_factors(self) -> bytes:
        """Return the npz file that export/accurate/lora.py reads."""
        factors = self.get_lora_factors("up") | self.get_lora_factors("down")
        arrays: dict[str, Any] = {
            key: factor.detach().half().numpy() for key, factor in factors.items()
        }
        buffer = io.BytesIO()
        np.savez(buffer, **arrays)
        return buffer.getvalue()


def fine_tune_accurate(
    network: AccurateNetwork,
    targets: Sequence[DistillationTarget],
    *,
    minutes: float,
    checkpoint_path: Path,
) -> None:
    """Train the LoRA factors and the head of `network` in place."""
    device = select_device()
    network.to(device).train()
    sampler = CropSampler(
        targets, np.random.default_rng(0), mask_image_probability=_MASK_IMAGE_PROBABILITY
    )
    parameter_groups = [
        {"params": list(parameters), PEAK_LEARNING_RATE_KEY: learning_rate}
        for parameters, learning_rate in (
            (network.get_lora_factors("up").values(), _UP_LEARNING_RATE),
            (network.get_lora_factors("down").values(), _DOWN_LEARNING_RATE),
            (network.head.parameters(), _HEAD_LEARNING_RATE),
        )
    ]
    optimizer = torch.optim.AdamW(parameter_groups, betas=(0.9, 0.98), fused=True)

    def compute_losses() -> dict[str, torch.Tensor]:
        rgb, probabilities, _ = sampler.sample_batch(_BATCH_SIZE).to(device)
        sharpened = F.normalize(probabilities**_SHARPENING_EXPONENT, p=1)
        return {"class": compute_class_loss(network(rgb), sharpened, sampler.class_weights)}

    run_training_loop(
        network,
        [optimizer],
        sampler,
        compute_losses,
        minutes=minutes,
        checkpoint_path=checkpoint_path,
    )


def _prune_layers(layers: dict[str, nn.Linear], pruning_constants_path: Path) -> None:
    """Replace the parameters of `layers` in place with their pruned versions."""
    parameters = {
        f"{layer_name}.{parameter_name}": parameter
        for layer_name, layer in layers.items()
        for parameter_name, parameter in layer.named_parameters()
    }
    arrays = {name: parameter.detach().numpy() for name, parameter in parameters.items()}
    for name, pruned in apply_pruning(arrays, pruning_constants_path).items():
        parameters[name].data = torch.from_numpy(pruned).contiguous()
    for layer in layers.values():
        layer.out_features, layer.in_features = layer.weight.shape
