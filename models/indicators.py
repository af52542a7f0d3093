"""The measures that compute indicators from a view. indicators.toml defines the indicators."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import cv2
import numpy as np
from pydantic import BeforeValidator

from ..core.config import ConfigModel
from ..core.media.transforms import resize_nearest
from ..core.media.views import ViewGeometry
from ..core.stored_keys import StoredKeys
from .classes import CLASS_NAMES, OUTSIDE_INDEX, get_class_indices
from .colour import (
    compute_entropy,
    measure_colour_harmony,
    measure_colour_richness,
    measure_colourfulness,
)
from .scene import Scene
from .sightline import compute_band_rows, compute_dome_fraction, compute_row_fraction

MIN_PRESENT_FRACTION = 0.001
"""The minimum fraction of a view's pixels for a class to count as present."""

ClassIndices = Annotated[list[int], BeforeValidator(get_class_indices)]
"""A field that is written as class names and parsed into their indices."""


@dataclass(frozen=True)
class SegmentedView:
    """A view and its mask, with cached intermediates that several measures use."""

    rgb: np.ndarray
    mask: np.ndarray
    geometry: ViewGeometry
    height_m: float
    sphere_mask: np.ndarray | None = None
    """The mask of the equirectangular sphere, if the view was projected from one."""
    scene: Scene | None = None

    @cached_property
    def class_counts(self) -> np.ndarray:
        """The pixel count of each class. Pixels outside the view are excluded."""
        return np.bincount(self.mask.ravel(), minlength=256)[: len(CLASS_NAMES)]

    @cached_property
    def resampled_rgb(self) -> np.ndarray:
        """`rgb` at the mask's size, by nearest neighbour because averaging creates new colours."""
        return resize_nearest(self.rgb, self.mask.shape)

    @cached_property
    def valid_pixels(self) -> np.ndarray:
        """The pixels of `resampled_rgb` that are inside the view, as an N × 3 array."""
        is_valid = self.mask.ravel() != OUTSIDE_INDEX
        return np.compress(is_valid, self.resampled_rgb.reshape(-1, 3), axis=0)

    @property
    def aspect_ratio(self) -> float:
        """Width divided by height."""
        return self.rgb.shape[1] / self.rgb.shape[0]

    def compute_class_fraction(self, class_indices: list[int]) -> float:
        return float(self.class_counts[class_indices].sum() / self.class_counts.sum())

    def compute_band_fraction(self, weights: np.ndarray) -> float | None:
        """Return the mean of the mask-sized `weights` in the eye-level band, if that is in view."""
        top, bottom = compute_band_rows(self.geometry, self.height_m, self.aspect_ratio)
        return compute_row_fraction(weights, self.mask != OUTSIDE_INDEX, top, bottom)


class Indicator(ConfigModel):
    """One table of indicators.toml: a measure, and the classes that it applies to."""

    model_config = StoredKeys(
        "label", "measure", "classes", denominator_classes="over"
    ).model_config

    label: str
    measure: Literal[
        "share",
        "obstruction",
        "sightline",
        "dome",
        "ratio",
        "variety",
        "entropy_bits",
        "entropy_nats",
        "colourfulness",
        "colour_richness",
        "colour_harmony",
        "dormancy",
    ] = "share"
    classes: ClassIndices = list(range(len(CLASS_NAMES)))  # noqa: RUF012
    denominator_classes: ClassIndices = []  # noqa: RUF012
    """Used only by the "ratio" measure."""

    @property
    def is_fraction(self) -> bool:
        return self.measure in ("share", "obstruction", "sightline", "dome", "variety")

    @property
    def is_from_mask(self) -> bool:
        """Whether the measure needs no colours, sphere mask or scene."""
        needs_colours = self.measure.startswith("colour")
        return not needs_colours and self.measure not in ("dome", "obstruction", "dormancy")

    def serialize_for_hash(self) -> dict[str, object]:
        """Return the definition whose `repr` is hashed into bundle ids.

        Changing a key, or the order of the keys, changes the id of every existing bundle.
        """
        return {
            "label": self.label,
            "measure": self.measure,
            "classes": self.classes,
            "over": self.denominator_classes,
        }

    def compute_value(self, view: SegmentedView) -> float | None:
        """Return None if the measure is undefined, such as a ratio with an absent denominator."""
        match self.measure:
            case "share":
                return view.compute_class_fraction(self.classes)
            case "obstruction":
                if view.scene is None:
                    return None
                obstruction = cv2.resize(view.scene.obstruction, view.mask.shape[::-1])
                selected = select_classes(view.mask, self.classes)
                return view.compute_band_fraction(obstruction * selected)
            case "sightline":
                return view.compute_band_fraction(select_classes(view.mask, self.classes))
            case "dome":
                if view.sphere_mask is None:
                    return None
                selected = select_classes(view.sphere_mask, self.classes)
                return compute_dome_fraction(selected, view.sphere_mask != OUTSIDE_INDEX)
            case "ratio":
                denominator = view.compute_class_fraction(self.denominator_classes)
                # A denominator of a few misclassified pixels would give a ratio in the thousands.
                if denominator >= MIN_PRESENT_FRACTION:
                    return view.compute_class_fraction(self.classes) / denominator
                return None
            case "variety":
                min_pixel_count = MIN_PRESENT_FRACTION * view.class_counts.sum()
                is_present = view.class_counts[self.classes] >= min_pixel_count
                return float(is_present.mean())
            case "entropy_bits":
                return compute_entropy(view.class_counts[self.classes]) / math.log(2)
            case "entropy_nats":
                return compute_entropy(view.class_counts[self.classes])
            case "colourfulness":
                return measure_colourfulness(view.valid_pixels)
            case "colour_richness":
                return measure_colour_richness(view.valid_pixels)
            case "colour_harmony":
                return measure_colour_harmony(view.valid_pixels)
            case "dormancy":
                return view.scene.dormancy if view.scene else None


def select_classes(mask: np.ndarray, class_indices: list[int]) -> np.ndarray:
    """Return a uint8 array that is 1 where `mask` is in `class_indices`, and 0 elsewhere."""
    lookup_table = np.zeros(256, np.uint8)
    lookup_table[class_indices] = 1
    return cv2.LUT(mask, lookup_table)
