"""Removing DINOv2's least important channels, as selected by training/segmenter/pruning.py."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from .dinov2 import LINEAR_LAYERS

PRUNING_CONSTANTS_PATH = Path(__file__).parent / "accurate-pruning.npz"
"""A layers × channels array for each sublayer: a channel's replacement value, or NaN to keep it."""


def apply_pruning(
    weights: Mapping[str, np.ndarray], constants_path: Path = PRUNING_CONSTANTS_PATH
) -> dict[str, np.ndarray]:
    """Return `weights` without the pruned channels.

    Their replacement values are folded into the next layer's bias, so they cost no inference time.
    """
    pruned = dict(weights)
    with np.load(constants_path) as stored:
        for sublayer, constants_by_layer in stored.items():
            *producers, consumer = LINEAR_LAYERS[sublayer]
            for layer_index, constants in enumerate(constants_by_layer.astype(np.float32)):
                prefix = f"encoder.layer.{layer_index}.{sublayer}"
                is_retained = np.isnan(constants)
                for producer in producers:
                    for key in (f"{prefix}.{producer}.weight", f"{prefix}.{producer}.bias"):
                        pruned[key] = weights[key][is_retained]
                weight = weights[f"{prefix}.{consumer}.weight"]
                bias = weights[f"{prefix}.{consumer}.bias"]
                pruned[f"{prefix}.{consumer}.weight"] = weight[:, is_retained]
                pruned[f"{prefix}.{consumer}.bias"] = bias + weight @ np.nan_to_num(constants)
    return pruned
