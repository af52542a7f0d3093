"""Loading ground truth from Labelme files, PNG masks or a table of points, with its photos."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath

import numpy as np

from ...core.errors import InvalidInputError, UnreadableFileError
from ...core.media.images import read_raw_pixels
from ...models.classes import CLASS_NAMES, get_class_indices
from ...survey.discovery import list_images
from .labelme import GroundTruth, build_allowed_classes, read_labelme
from .points import LabelledPoint, read_points

LABEL_MAP_FILE = "labels.json"

_POINT_GRID_SIZE = 512
_MASK_VALUE_COUNT = 256


def read_ground_truths(
    labels_path: Path, photos_directory: Path | None = None
) -> Iterator[tuple[Path, GroundTruth]]:
    """Yield the path and the ground truth of each labelled photo.

    `labels_path` is a table of points, a Labelme file, or a directory of Labelme files or masks.
    Photos are searched for in `photos_directory`, which defaults to the labels' directory. Raises
    `InvalidInputError` if there are no labels, or if a label does not match exactly one photo.
    """
    if not labels_path.exists():
        raise InvalidInputError(f"There is no {labels_path}.")
    labels_directory = labels_path if labels_path.is_dir() else labels_path.parent
    search_directory = photos_directory or labels_directory

    if labels_path.is_file() and labels_path.suffix.lower() != ".json":
        photo_index = _PhotoIndex(list_images(search_directory))
        for image_name, points in read_points(labels_path).items():
            yield photo_index.find_photo(image_name), _rasterize_points(points)
    elif labelme_paths := list_labelme_files(labels_path):
        photo_index = _PhotoIndex(list_images(search_directory))
        for labelme_path in labelme_paths:
            image_name, ground_truth = read_labelme(labelme_path)
            photo_path = labelme_path.parent / image_name
            if photos_directory or not photo_path.is_file():
                photo_path = photo_index.find_photo(image_name)
            yield photo_path, ground_truth
    elif mask_paths := _list_mask_files(labels_directory):
        allowed_classes = _find_allowed_classes(labels_directory)
        photo_index = _PhotoIndex(set(list_images(search_directory)) - set(mask_paths))
        for mask_path in mask_paths:
            yield photo_index.find_photo(mask_path.name), read_mask(mask_path, allowed_classes)
    else:
        raise InvalidInputError(f"{labels_path} holds no Labelme files and no PNG masks.")


def list_labelme_files(path: Path) -> list[Path]:
    """Return `path` if it is a file, or else the JSON files below it. The label map is excluded."""
    json_paths = [path] if path.is_file() else sorted(path.rglob("[!.]*.[jJ][sS][oO][nN]"))
    return [json_path for json_path in json_paths if json_path.name != LABEL_MAP_FILE]


def read_mask(path: Path, allowed_classes: np.ndarray) -> GroundTruth:
    values = read_raw_pixels(path)
    if values.ndim != 2 or values.max() >= _MASK_VALUE_COUNT:
        raise UnreadableFileError(path, "a mask must have one channel of numbers from 0 to 255")
    return GroundTruth(values.astype(np.uint8), allowed_classes)


def read_allowed_classes(directory: Path) -> np.ndarray:
    """Read the label map in `directory` as `GroundTruth.allowed_classes`, with 256 rows.

    Raises `InvalidInputError` if it is missing or invalid.
    """
    path = directory / LABEL_MAP_FILE
    allowed_classes = np.zeros((_MASK_VALUE_COUNT, len(CLASS_NAMES)), bool)
    try:
        for value, class_names in json.loads(path.read_bytes())["labels"].items():
            allowed_classes[int(value), get_class_indices(class_names)] = True
    except (OSError, ValueError, KeyError, IndexError) as error:
        raise InvalidInputError(
            f'{path} must hold {{"labels": {{"MASK VALUE": ["CLASS", ...]}}}}, with values up to '
            f"255 and classes from {', '.join(CLASS_NAMES)} ({error})"
        ) from error
    return allowed_classes


class _PhotoIndex:
    """Finds a photo by name, ignoring case and suffix."""

    def __init__(self, photo_paths: Iterable[Path]) -> None:
        self._paths_by_stem = defaultdict(list)
        for path in photo_paths:
            self._paths_by_stem[path.stem.casefold()].append(path)

    def find_photo(self, name: str) -> Path:
        """If several photos have the stem of `name`, prefer one whose path ends with `name`."""
        stem_matches = self._paths_by_stem[PurePath(name).stem.casefold()]
        ending = f"/{name}".casefold()
        path_matches = [
            path for path in stem_matches if path.as_posix().casefold().endswith(ending)
        ]
        matches = path_matches or stem_matches
        if len(matches) != 1:
            subject = "Several photos are" if matches else "No photo is"
            raise InvalidInputError(f"{subject} named like {name}. Give their folder to --photos.")
        return matches[0]


def _list_mask_files(directory: Path) -> list[Path]:
    """Return the PNG files in the `masks` subdirectory if there is one, or else in `directory`."""
    if (directory / "masks").is_dir():
        directory = directory / "masks"
    return [path for path in list_images(directory) if path.suffix.lower() == ".png"]


def _find_allowed_classes(directory: Path) -> np.ndarray:
    """Read the label map in `directory` or its two nearest ancestors.

    Without a label map, each mask value is a class index.
    """
    for candidate_directory in (directory, *directory.resolve().parents[:2]):
        if (candidate_directory / LABEL_MAP_FILE).is_file():
            return read_allowed_classes(candidate_directory)
    return np.eye(_MASK_VALUE_COUNT, len(CLASS_NAMES), dtype=bool)


def _rasterize_points(points: Sequence[LabelledPoint]) -> GroundTruth:
    values = np.zeros((_POINT_GRID_SIZE, _POINT_GRID_SIZE), np.uint16)
    value_by_classes: dict[tuple[int, ...], int] = {(): 0}
    for point in points:
        value = value_by_classes.setdefault(point.classes, len(value_by_classes))
        values[point.compute_grid_index(values.shape)] = value
    return GroundTruth(values, build_allowed_classes(value_by_classes))
