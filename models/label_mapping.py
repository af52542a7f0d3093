"""Mapping the labels of public datasets to parksight's classes, as labels.toml defines."""

from functools import cache
from pathlib import Path

from ..core.config import ConfigModel, read_config
from ..core.stored_keys import StoredKeys
from .classes import CLASS_NAMES


class _LabelMapping(ConfigModel):
    model_config = StoredKeys(labels_by_class="classes", labels_by_dataset="sets").model_config

    labels_by_class: dict[str, list[str]]
    labels_by_dataset: dict[str, list[str]]


@cache
def _load_label_mapping() -> _LabelMapping:
    return read_config(_LabelMapping, Path(__file__).parent / "labels.toml")


def get_label_sets() -> dict[str, list[str]]:
    """Return each dataset's labels, in the order of a model's output channels."""
    return _load_label_mapping().labels_by_dataset


def map_label_to_class(label: str) -> str | None:
    """Return the name of the class for `label`, or None if no known dataset has that label."""
    label = _normalize_label(label)
    if label in CLASS_NAMES:
        return label
    for class_name, labels in _load_label_mapping().labels_by_class.items():
        if label in labels:
            return class_name
    if any(label in labels for labels in get_label_sets().values()):
        return "other"
    return None


def _normalize_label(label: str) -> str:
    """Normalize case and spacing, and keep the first of synonyms such as ADE20K's "road, route"."""
    first_synonym = label.replace(";", ",").split(",")[0]
    return " ".join(first_synonym.replace("_", " ").casefold().split())
