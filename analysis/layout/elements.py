"""The elements of a garden, and the site types that they define.

A layout is a uint8 grid of element indices, with `OUTSIDE_SITE_INDEX` around the site.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

import numpy as np

ELEMENT_COLOURS = {
    "building": (255, 0, 0),
    "pavilion": (255, 0, 255),
    "corridor": (255, 255, 0),
    "bridge": (0, 0, 255),
    "water": (0, 255, 255),
    "trees": (0, 255, 0),
    "ground_cover": (9, 124, 37),
    "path": (255, 150, 0),
    "rockery": (106, 57, 0),
    "platform": (0, 117, 169),
    "square": (172, 213, 152),
    "revetment": (245, 245, 156),
}
ELEMENT_NAMES = tuple(ELEMENT_COLOURS)
ELEMENT_COUNT = len(ELEMENT_NAMES)
OUTSIDE_SITE_INDEX = ELEMENT_COUNT
LAYOUT_PALETTE = np.array([*ELEMENT_COLOURS.values(), (255, 255, 255)], np.uint8)

SiteType = Literal["water", "rockery", "pavilion", "planting"]
SITE_TYPES: tuple[SiteType, ...] = get_args(SiteType)


class _DominanceRule(NamedTuple):
    element_names: list[str]
    min_fraction: float


# Planting covers most of every garden, so another element dominates at a far smaller fraction.
_DOMINANCE_RULES: dict[SiteType, _DominanceRule] = {
    "water": _DominanceRule(["water"], 0.06),
    "rockery": _DominanceRule(["rockery"], 0.03),
    "pavilion": _DominanceRule(["pavilion", "corridor"], 0.02),
}


def get_element_indices(names: Iterable[str]) -> list[int]:
    """Ignore case, and accept spaces for underscores. Raise `ValueError` for an unknown name."""
    indices = []
    for name in names:
        normalized_name = str(name).strip().lower().replace(" ", "_")
        if normalized_name not in ELEMENT_NAMES:
            raise ValueError(f"{normalized_name!r} is not one of {', '.join(ELEMENT_NAMES)}")
        indices.append(ELEMENT_NAMES.index(normalized_name))
    return indices


def count_element_pixels(layout: np.ndarray) -> np.ndarray:
    return np.bincount(layout.ravel(), minlength=ELEMENT_COUNT + 1)[:ELEMENT_COUNT]


def compute_element_fractions(layout: np.ndarray) -> np.ndarray:
    """Return each element's fraction of the site, ignoring the pixels outside it."""
    pixel_counts = count_element_pixels(layout)
    return pixel_counts / pixel_counts.sum()


def has_defining_element(layout: np.ndarray, site_type: SiteType) -> bool:
    """Return whether `layout` contains any element that defines `site_type`: trees for planting."""
    rule = _DOMINANCE_RULES.get(site_type)
    element_names = rule.element_names if rule else ["trees"]
    return bool(count_element_pixels(layout)[get_element_indices(element_names)].any())


def infer_site_type(layout: np.ndarray) -> SiteType:
    """Return the type whose elements exceed their threshold by the largest ratio, else planting."""
    fractions = compute_element_fractions(layout)
    ratios: dict[SiteType, float] = {
        site_type: fractions[get_element_indices(rule.element_names)].sum() / rule.min_fraction
        for site_type, rule in _DOMINANCE_RULES.items()
    }
    dominant_type = max(ratios, key=ratios.__getitem__)
    return dominant_type if ratios[dominant_type] >= 1 else "planting"
