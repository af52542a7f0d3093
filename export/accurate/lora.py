"""The LoRA updates that adapt the pruned DINOv2 to parks, from training/segmenter/accurate.py."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

LORA_FACTORS_PATH = Path(__file__).parent / "accurate-updates.npz"


def merge_lora_weights(
    weights: Mapping[str, np.ndarray], factors_path: Path = LORA_FACTORS_PATH
) -> dict[str, np.ndarray]:
    """Return `weights` plus each layer's low-rank product, which then costs no inference time."""
    merged = dict(weights)
    with np.load(factors_path) as factors:
        for layer_name in {key.rpartition(".")[0] for key in factors}:
            up = factors[f"{layer_name}.up"].astype(np.float32)
            down = factors[f"{layer_name}.down"].astype(np.float32)
            merged[f"{layer_name}.weight"] = weights[f"{layer_name}.weight"] + up @ down
    return merged
