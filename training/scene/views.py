"""The table of training views, some of which have labels for the scene."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.errors import UnreadableFileError
from ...core.media.images import read_pixels, read_raw_pixels
from ...core.tables.reader import read_keyed_rows
from ...models.scene import ATTRIBUTE_NAMES
from ..segmenter.dataset import MAX_IMAGE_SIDE_PX

DEFAULT_VIEWS_PATH = Path(__file__).parent / "views.csv"
SIGHTLINE_COLUMN_COUNT = 5

_OBSTRUCTION_BY_LETTER = {"o": 0.0, "p": 0.5, "x": 1.0, "?": math.nan}
"""Open; partly blocked, or blocked only for a child; blocked; and unknown."""


@dataclass(frozen=True)
class TrainingView:
    """A label is NaN if it is unknown."""

    image_path: Path
    box: tuple[float, ...]
    """The crop's left, top, right and bottom, in fractions of the image."""
    horizon: float
    """In fractions of the crop's height from its top."""
    obstructions: tuple[float, ...]
    """For each of `SIGHTLINE_COLUMN_COUNT` equal columns, from the left."""
    attributes: tuple[float, ...]
    """0 or 1 for each of `ATTRIBUTE_NAMES`."""

    @property
    def mask_path(self) -> Path:
        """The path of the image's mask, if it is in a directory of labelled images."""
        return self.image_path.parent.with_name("masks") / f"{self.image_path.stem}.png"

    def read_rgb(self) -> np.ndarray:
        pixels = read_pixels(self.image_path, long_side_px=MAX_IMAGE_SIDE_PX)
        return crop_array(pixels, self.box)[..., :3]

    def read_mask(self) -> np.ndarray:
        """Return the label values in `mask_path`, which must exist."""
        return crop_array(read_raw_pixels(self.mask_path), self.box)


def crop_array(array: np.ndarray, box: Sequence[float]) -> np.ndarray:
    """`box` is the left, top, right and bottom, in fractions of the array."""
    height, width = array.shape[:2]
    left, top, right, bottom = np.rint(np.multiply(box, [width, height] * 2)).astype(int)
    return array[top:bottom, left:right]


def read_training_views(path: Path, data_directory: Path) -> list[TrainingView]:
    """Read a table whose `image` column is relative to `data_directory`.

    Raises `UnreadableFileError` for an invalid row, a missing image or too few labels.
    """
    views = []
    for row_number, row in read_keyed_rows(path, ("image", "horizon", "sightline")):
        try:
            views.append(_parse_row(row, data_directory))
        except ValueError as error:
            raise UnreadableFileError(path, f"line {row_number}: {error}") from None
    for index, name in enumerate(ATTRIBUTE_NAMES):
        if not {0, 1} <= {view.attributes[index] for view in views}:
            raise UnreadableFileError(path, f"the column {name} needs both a 0 and a 1")
    return views


def _parse_row(row: Mapping[str, str], data_directory: Path) -> TrainingView:
    def parse_cell(column: str, default: float = math.nan) -> float:
        return float(row[column].replace(",", ".")) if row.get(column) else default

    image_path = data_directory / row["image"].replace("\\", "/")
    if not image_path.is_file():
        raise ValueError(f"there is no {image_path}")
    box = tuple(map(parse_cell, ("left", "top", "right", "bottom"), (0, 0, 1, 1)))
    if not (0 <= box[0] < box[2] <= 1 and 0 <= box[1] < box[3] <= 1):
        raise ValueError(f"left, top, right and bottom must be a box within 0 to 1, not {box}")
    letters = row["sightline"].lower() or "?" * SIGHTLINE_COLUMN_COUNT
    if not re.fullmatch(f"[opx?]{{{SIGHTLINE_COLUMN_COUNT}}}", letters):
        raise ValueError(f"sightline must be five of o, p, x and ?, not {letters!r}")
    obstructions = tuple(_OBSTRUCTION_BY_LETTER[letter] for letter in letters)
    attributes = tuple(map(parse_cell, ATTRIBUTE_NAMES))
    return TrainingView(image_path, box, parse_cell("horizon"), obstructions, attributes)
