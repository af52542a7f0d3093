"""The segmentation classes. A mask stores each pixel's index in `CLASS_NAMES`."""

from collections.abc import Iterable

import numpy as np

CLASS_COLOURS = {
    "sky": "#8fd3ff",
    "tree": "#1b6b34",
    "shrub": "#5fae3a",
    "flower": "#ff6fc2",
    "grass": "#c0ea5e",
    "water": "#1560d8",
    "pavement": "#8b8b99",
    "path": "#f0cf94",
    "steps": "#a88be0",
    "earth": "#96622e",
    "rock": "#5c5248",
    "building": "#c8503c",
    "bridge": "#7a2f8f",
    "wall": "#e59a86",
    "fence": "#ff9414",
    "seat": "#fff200",
    "pole": "#ffffff",
    "sign": "#00ffd5",
    "bin": "#008c8c",
    "play": "#d400ff",
    "person": "#ff003c",
    "vehicle": "#1b1b78",
    "other": "#262626",
}
CLASS_NAMES = tuple(CLASS_COLOURS)
OUTSIDE_INDEX = 255
"""The mask value of a pixel that is not part of the view, such as a transparent one."""
CLASS_PALETTE = np.zeros((256, 3), np.uint8)
"""The RGB colour of each class index."""
CLASS_PALETTE[: len(CLASS_NAMES)] = [
    list(bytes.fromhex(colour[1:])) for colour in CLASS_COLOURS.values()
]

# Accuracy is also reported after merging the classes that the main indicators sum.
CLASS_GROUPS = {
    "vegetation": ("tree", "shrub", "flower", "grass"),
    "sky": ("sky",),
    "water": ("water",),
    "paving": ("pavement", "path", "steps"),
    "structure": ("building", "bridge"),
    "barrier": ("wall", "fence"),
    "facility": ("seat", "pole", "sign", "bin", "play"),
    "ground": ("earth", "rock"),
    "person": ("person",),
    "vehicle": ("vehicle",),
    "other": ("other",),
}


def get_class_indices(names: Iterable[str]) -> list[int]:
    """Return the index of each class in `names`. Raises `ValueError` for an unknown name."""
    indices = []
    for name in names:
        if name not in CLASS_NAMES:
            raise ValueError(f"{name!r} is not a class; choose from {', '.join(CLASS_NAMES)}")
        indices.append(CLASS_NAMES.index(name))
    return indices
