"""Labelled points: sparse, inexpensive annotations for training or evaluating a segmenter."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.errors import UnreadableFileError
from ...core.tables.reader import read_keyed_rows
from ...models.classes import CLASS_NAMES, get_class_indices

_STROKE_POINT_SPACING = 0.014
"""In fractions of the image."""
_MAX_POINTS_PER_STROKE = 16


@dataclass(frozen=True)
class LabelledPoint:
    """`x` and `y` are fractions of the image's width and height, from its top left."""

    x: float
    y: float
    classes: tuple[int, ...]
    """The indices of the allowed classes. The first is the primary label."""

    def compute_grid_index(self, shape: Sequence[int]) -> tuple[int, int]:
        """Return the point's row and column in a grid of `shape` that covers the image."""
        height, width = shape[:2]
        return min(int(self.y * height), height - 1), min(int(self.x * width), width - 1)

    def sample_grid(self, grid: np.ndarray) -> np.ndarray:
        """Return the value at this point of a grid that covers the image, such as a mask."""
        return grid[self.compute_grid_index(grid.shape)]


def read_points(path: Path) -> dict[str, list[LabelledPoint]]:
    """Return the points by image name, from a table with the columns image, x, y and label.

    The optional column `also` lists further allowed classes, separated by spaces. A row with the
    optional `to_x` and `to_y` is a straight stroke, which gives evenly spaced points. Raises
    `UnreadableFileError` for an invalid row.
    """
    points_by_image = defaultdict(list)
    for row_number, row in read_keyed_rows(path, ("image", "x", "y", "label")):
        try:
            points = _parse_row(row)
        except (KeyError, ValueError):
            raise UnreadableFileError(
                path,
                f"line {row_number} needs x and y from 0 to 1 and a label from "
                f"{', '.join(CLASS_NAMES)}",
            ) from None
        points_by_image[row["image"].replace("\\", "/")] += points
    return dict(points_by_image)


def _parse_row(row: Mapping[str, str]) -> list[LabelledPoint]:
    start = _parse_coordinates(row["x"], row["y"])
    end_cells = (row.get("to_x", ""), row.get("to_y", ""))
    end = _parse_coordinates(*end_cells) if any(end_cells) else start
    class_names = [row["label"], *row.get("also", "").split()]
    classes = tuple(get_class_indices(name.lower() for name in class_names))
    stroke_length = math.dist(start, end)
    point_count = min(int(stroke_length / _STROKE_POINT_SPACING) + 1, _MAX_POINTS_PER_STROKE)
    return [LabelledPoint(x, y, classes) for x, y in np.linspace(start, end, point_count).tolist()]


def _parse_coordinates(*cells: str) -> list[float]:
    coordinates = [float(cell.replace(",", ".")) for cell in cells]
    if not all(0 <= coordinate <= 1 for coordinate in coordinates):
        raise ValueError(f"Coordinates must be from 0 to 1, got {coordinates}.")
    return coordinates
