"""Reading a directory of training layouts, and splitting it by park."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ...core.errors import InvalidInputError
from ...survey.discovery import list_images
from .canvas import NETWORK_SIDE_PX, resize_for_network
from .elements import OUTSIDE_SITE_INDEX, SITE_TYPES, SiteType, infer_site_type
from .layout_images import read_layout

MIN_LAYOUT_COUNT = 10
_MAX_VALIDATION_FRACTION = 0.2


@dataclass(frozen=True)
class LayoutExample:
    layout: np.ndarray
    site_type: SiteType
    park: str

    def augment_layout(self, rng: np.random.Generator) -> np.ndarray:
        """Return the layout at the network's size, randomly rotated and mirrored.

        As in the source paper, the rotation is a multiple of 45°.
        """
        return resize_for_network(
            self.layout, rotation_deg=45 * rng.integers(8), is_mirrored=rng.random() < 0.5
        )


def read_layout_examples(directory: Path) -> list[LayoutExample]:
    """Read each image under `directory`. Raise `InvalidInputError` if there are too few."""
    examples = [_read_example(path) for path in list_images(directory)]
    if len(examples) < MIN_LAYOUT_COUNT:
        raise InvalidInputError(
            f"{directory} has {len(examples)} plans, and training needs {MIN_LAYOUT_COUNT}."
        )
    return examples


def split_by_park(
    examples: Sequence[LayoutExample], validation_parks: Sequence[str] = ()
) -> tuple[list[LayoutExample], list[LayoutExample]]:
    """Return the train and validation examples. A park is never split, as its layouts overlap.

    Without `validation_parks`, random parks are selected, and validation is empty if every park is
    too large. Raises `InvalidInputError` if `validation_parks` has an unknown park, or every park.
    """
    counts_by_park = Counter(example.park for example in examples)
    selected_parks = {park.casefold() for park in validation_parks}
    if unknown_parks := selected_parks - set(counts_by_park):
        raise InvalidInputError(
            f"No plan is of {min(unknown_parks)!r}. The parks: {', '.join(sorted(counts_by_park))}."
        )
    if not selected_parks:
        selected_parks = _select_validation_parks(counts_by_park)
    if selected_parks == set(counts_by_park):
        raise InvalidInputError("Every park is held out, so there is nothing to learn from.")
    train_examples = [example for example in examples if example.park not in selected_parks]
    validation_examples = [example for example in examples if example.park in selected_parks]
    return train_examples, validation_examples


def _read_example(path: Path) -> LayoutExample:
    """Read TYPE/PARK-7.png, cropped and subsampled. If TYPE is no site type, it is inferred."""
    layout = read_layout(path)
    left, top, width, height = cv2.boundingRect((layout != OUTSIDE_SITE_INDEX).view(np.uint8))
    layout = layout[top : top + height, left : left + width]
    stride = max(1, max(width, height) // (NETWORK_SIDE_PX * 3 // 2))
    directory_name = path.parent.name.lower()
    site_type = directory_name if directory_name in SITE_TYPES else infer_site_type(layout)
    park = re.sub(r"-\d+$", "", path.stem).casefold()
    return LayoutExample(layout[::stride, ::stride].copy(), site_type, park)


def _select_validation_parks(counts_by_park: Counter[str]) -> set[str]:
    """Return random parks that have at most `_MAX_VALIDATION_FRACTION` of the layouts in total."""
    max_layout_count = _MAX_VALIDATION_FRACTION * counts_by_park.total()
    parks = set()
    layout_count = 0
    for park in np.random.default_rng(0).permutation(sorted(counts_by_park)).tolist():
        if layout_count + counts_by_park[park] <= max_layout_count:
            parks.add(park)
            layout_count += counts_by_park[park]
    return parks
