"""The dimensions that can be rated, and their rating scales."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import model_validator

from ...core.config import ConfigModel, read_config
from ...core.stored_keys import StoredKeys

DIMENSIONS_PATH = Path(__file__).parent / "dimensions.toml"

Scale = tuple[float, float]
_COMMON_SCALES: tuple[Scale, ...] = ((0, 1), (1, 5), (1, 7), (0, 10), (0, 100))
"""In ascending order of width."""


class Dimension(ConfigModel):
    model_config = StoredKeys("label", "scale", "cohorts", is_reversed="reversed").model_config

    label: str
    scale: Scale
    is_reversed: bool = False
    """Whether a high rating is bad. Such ratings are inverted, so that a high score is good."""
    cohorts: list[str] | None = None
    """The cohorts for which the dimension is scored, or None for all."""

    @model_validator(mode="after")
    def _check_scale_order(self) -> "Dimension":
        if self.scale[0] >= self.scale[1]:
            raise ValueError("write the scale's lower end first")
        return self

    def rescale_ratings(self, ratings: np.ndarray, source_scale: Scale) -> np.ndarray:
        """Map `ratings` linearly from `source_scale` to `scale`, inverted if `is_reversed`."""
        target_scale = self.scale[::-1] if self.is_reversed else self.scale
        return np.interp(ratings, source_scale, target_scale)


def read_dimensions(user_path: Path | None) -> dict[str, Dimension]:
    """Return the built-in dimensions by column name, extended and overridden by `user_path`."""
    paths = [DIMENSIONS_PATH, user_path] if user_path else [DIMENSIONS_PATH]
    return {
        derive_column_name(name): dimension
        for path in paths
        for name, dimension in read_config(dict[str, Dimension], path).items()
    }


def derive_column_name(dimension_name: str) -> str:
    """Return an ASCII identifier for `dimension_name`, which may be a question in any script."""
    slug = re.sub(r"[\W_]+", "_", dimension_name.casefold()).strip("_")
    if re.fullmatch(r"[a-z][a-z0-9_]{0,39}", slug):
        return slug
    return f"dimension_{hashlib.sha256(slug.encode()).hexdigest()[:6]}"


def infer_scale(ratings: Sequence[float], expected_scale: Scale | None) -> Scale:
    """Return the likeliest scale of `ratings`, for a table that does not state one.

    This is `expected_scale` if it contains the ratings and they span over half of it. Otherwise
    it is the narrowest expected or common scale that contains them. If none does, it is the
    range of the ratings, extended to include zero.
    """
    min_rating = min(ratings)
    max_rating = max(ratings)

    def contains_ratings(scale: Scale) -> bool:
        return scale[0] <= min_rating and max_rating <= scale[1]

    candidates = [scale for scale in _COMMON_SCALES if contains_ratings(scale)]
    if expected_scale and contains_ratings(expected_scale):
        if max_rating - min_rating > _compute_width(expected_scale) / 2:
            return expected_scale
        candidates.insert(0, expected_scale)  # The first candidate wins a tie.
    if not candidates:
        return min(min_rating, 0), max(max_rating, 0)
    return min(candidates, key=_compute_width)


def _compute_width(scale: Scale) -> float:
    return scale[1] - scale[0]
