"""Contrasts: the directions in SigLIP 2's embedding that lead from negative to positive prompts.

The built-in prompts' contrasts are in contrasts.npz, so they need neither PyTorch nor a download.
"""

import hashlib
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field, StringConstraints, model_validator

from ..core.atomic_files import write_file
from ..core.config import ConfigModel
from ..core.stored_keys import StoredKeys
from . import siglip

BUILT_IN_CONTRASTS_PATH = Path(__file__).parent / "contrasts.npz"

# SigLIP 2 reads 64 tokens, and ignores case.
Prompt = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=200)
]
PROMPTS_KEYS = StoredKeys("positive", "negative", "scale")


class Prompts(ConfigModel):
    """Sentences that describe a place with a high score, and a place with a low one."""

    model_config = PROMPTS_KEYS.model_config

    positive: list[Prompt] = Field(min_length=1)
    negative: list[Prompt] = Field(min_length=1)
    scale: tuple[float, float] = (1, 5)

    @model_validator(mode="after")
    def _check_values(self) -> "Prompts":
        if repeated_prompts := set(self.positive) & set(self.negative):
            raise ValueError(f'"{min(repeated_prompts)}" is both positive and negative')
        if self.scale[0] >= self.scale[1]:
            raise ValueError(f"scale must be [min, max], not {list(self.scale)}")
        return self

    def compute_hash(self) -> str:
        """Hash everything that determines the contrast."""
        values = [siglip.SIGLIP_MODEL_NAME, sorted(self.positive), sorted(self.negative)]
        return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


def provide_contrast(prompts: Prompts) -> np.ndarray:
    """Return the mean embedding of the positive prompts minus that of the negative ones.

    Prompts that are not built in need the `train` extra.
    """
    with np.load(BUILT_IN_CONTRASTS_PATH) as built_in_contrasts:
        contrast = built_in_contrasts.get(prompts.compute_hash())
    if contrast is not None:
        return contrast
    positive_mean = siglip.embed_texts(prompts.positive).mean(axis=0)
    return positive_mean - siglip.embed_texts(prompts.negative).mean(axis=0)


def write_built_in_contrasts(all_prompts: Iterable[Prompts]) -> None:
    """Replace contrasts.npz with the contrasts of `all_prompts`."""
    contrasts = {prompts.compute_hash(): provide_contrast(prompts) for prompts in all_prompts}
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **contrasts)
    write_file(BUILT_IN_CONTRASTS_PATH, buffer.getvalue())
