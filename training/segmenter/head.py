"""The teacher's head: DINOv2's coarse patches give the classes, and pixels give the boundaries."""

import io
import math
from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from ...export.accurate.head import MARGIN_PX, STRIDES
from ...models.classes import CLASS_NAMES
from ..stored_names import ModuleWithStoredNames
from ..torch_device import create_autocast_context
from .backbone import normalize_rgb
from .point_sampling import BalancedSampler

_HIDDEN_CHANNEL_COUNT = 256
_BATCH_SIZE_PER_SAMPLER = 384
_LABEL_SMOOTHING_WEIGHT = 0.01


class Head(ModuleWithStoredNames):
    """Predicts classes from patch features and pixels.

    export/accurate/head.py builds the same network in ONNX. It reads the parameters by position,
    so the layers must be created in this order.
    """

    STORED_NAMES: ClassVar = {
        "semantic_projection": "meaning",
        "detail_branch": "detail",
        "classifier": "classify",
    }

    def __init__(self, feature_count: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.5)
        self.semantic_projection = nn.Linear(feature_count, _HIDDEN_CHANNEL_COUNT)
        self.detail_branch = nn.Sequential(
            nn.Conv2d(3, 24, 4, STRIDES[0]),
            nn.ReLU(),
            nn.Conv2d(24, 48, 3, STRIDES[1]),
            nn.ReLU(),
            nn.Conv2d(48, 64, 3, STRIDES[2]),
            nn.ReLU(),
            nn.Conv2d(64, _HIDDEN_CHANNEL_COUNT, 1),
        )
        self.classifier = nn.Linear(_HIDDEN_CHANNEL_COUNT, len(CLASS_NAMES))

    def forward(self, features: torch.Tensor, rgb: torch.Tensor) -> torch.Tensor:
        """Return logits at 1/4 the resolution of `rgb`, less its margin. Tensors are N×H×W×C."""
        with create_autocast_context(rgb.device):
            detail = self.detail_branch(normalize_rgb(rgb.permute(0, 3, 1, 2)))
            semantics = self.semantic_projection(self.dropout(features)).permute(0, 3, 1, 2)
            fused = detail + F.interpolate(semantics, detail.shape[2:], mode="bilinear")
            return self.classifier(fused.relu().permute(0, 2, 3, 1)).float()

    @torch.inference_mode()
    def predict_probabilities(self, features: np.ndarray, rgb: np.ndarray) -> torch.Tensor:
        """Return rows × columns × classes probabilities for one whole image."""
        return self.compute_logits(torch.from_numpy(features), rgb).softmax(2)

    def compute_logits(self, features: torch.Tensor, rgb: np.ndarray) -> torch.Tensor:
        """Return rows × columns × classes logits for one whole image."""
        margins = (MARGIN_PX, MARGIN_PX)
        padded = np.pad(rgb, [margins, margins, (0, 0)], "edge")
        return self(features[None].float(), torch.from_numpy(padded)[None].float())[0]

    def fit(
        self, samplers: Sequence[BalancedSampler], *, step_count: int, rng: np.random.Generator
    ) -> None:
        """Minimize −log Σ p(allowed class), drawing equally from each of `samplers`."""
        optimizer = torch.optim.AdamW(self.parameters(), weight_decay=0.1, fused=True)
        scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, total_steps=step_count)
        for step in range(step_count):
            batches = [sampler.sample_batch(_BATCH_SIZE_PER_SAMPLER, rng) for sampler in samplers]
            features, rgb, allowed_classes = (
                torch.cat(tensors) for tensors in zip(*batches, strict=True)
            )
            log_gain = 0.2 * torch.randn(len(rgb), 1, 1, 1) + 0.04 * torch.randn(len(rgb), 1, 1, 3)
            if step % 2:
                rgb = rgb.flip(2)
            rgb = (rgb * log_gain.exp()).clamp(max=255)

            log_probabilities = self(features[:, None, None].float(), rgb).flatten(1).log_softmax(1)
            loss = -log_probabilities.masked_fill(~allowed_classes, -math.inf).logsumexp(1).mean()
            optimizer.zero_grad()
            (loss - _LABEL_SMOOTHING_WEIGHT * log_probabilities.mean()).backward()
            optimizer.step()
            scheduler.step()
        self.eval()

    def serialize_weights(self) -> bytes:
        """Return the npz file that export/accurate/head.py reads: the parameters, in order."""
        buffer = io.BytesIO()
        np.savez(buffer, *(parameter.detach().half().numpy() for parameter in self.parameters()))
        return buffer.getvalue()
