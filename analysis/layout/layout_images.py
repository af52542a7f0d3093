"""Reading and writing layouts as colour-coded images."""

from itertools import combinations_with_replacement
from pathlib import Path

import cv2
import numpy as np

from ...core.errors import UnreadableFileError
from ...core.media.encoding import encode_palette_png
from ...core.media.images import read_pixels
from ...core.media.transforms import composite_on_white
from .elements import LAYOUT_PALETTE, OUTSIDE_SITE_INDEX

_MAX_IMAGE_SIDE_PX = 5000

# Black also means outside the site: it is used for backgrounds, outlines and labels.
_INPUT_PALETTE = np.array([*LAYOUT_PALETTE, (0, 0, 0)], np.float32)
# JPEG blurs chroma more than luma, so colours are compared in a space that favours luma.
_RGB_TO_WEIGHTED = np.array(
    [[0.299, 0.587, 0.114], [-0.1, -0.2, 0.3], [0.3, -0.25, -0.05]], np.float32
).T
_WEIGHTED_PALETTE = _INPUT_PALETTE @ _RGB_TO_WEIGHTED
_COLOUR_TOLERANCE = 20
_NEIGHBOURHOOD_KERNEL = np.ones((7, 7), np.uint8)
_ABSENT_COLOUR_PENALTY = 22
"""Added to a colour's distance at a pixel whose neighbourhood has no region of that colour."""
_MAX_UNKNOWN_FRACTION = 0.03
_MIN_UNAMBIGUOUS_FRACTION = 0.4


def read_layout(path: Path) -> np.ndarray:
    """Return the image's element indices. A blend of two colours takes the dominant one.

    Raises `UnreadableFileError` if the image is not drawn in flat regions of the palette's colours.
    """
    rgb = composite_on_white(read_pixels(path, long_side_px=_MAX_IMAGE_SIDE_PX))
    layout, distances = _match_palette(rgb)
    # A blend of two colours can resemble a third, but only in a line along their boundary.
    is_flat = cv2.morphologyEx(layout, cv2.MORPH_GRADIENT, np.ones((3, 3))) == 0
    site_pixel_count = int((layout < OUTSIDE_SITE_INDEX).sum())
    _check_unknown_colours(path, rgb, is_flat & (distances > _COLOUR_TOLERANCE), site_pixel_count)
    is_unambiguous = (distances == 0) | (is_flat & (distances <= _COLOUR_TOLERANCE))
    if is_unambiguous.mean() < _MIN_UNAMBIGUOUS_FRACTION:
        raise UnreadableFileError(
            path, "it is not drawn in plain areas of the 12 colours of a plan"
        )
    if not is_unambiguous.all():
        layout[~is_unambiguous] = _resolve_blended_pixels(rgb, layout, is_unambiguous)
    if not (layout < OUTSIDE_SITE_INDEX).any():
        raise UnreadableFileError(path, "it has none of the 12 colours of a plan")
    return np.minimum(layout, OUTSIDE_SITE_INDEX)


def encode_layout_png(layout: np.ndarray) -> bytes:
    return encode_palette_png(layout, LAYOUT_PALETTE)


def _match_palette(rgb: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each pixel's nearest index in `_INPUT_PALETTE` and its distance, both as uint8."""
    packed_pixels = cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA).view("<u4")[..., 0] & 0xFFFFFF
    packed_colours = np.unique(packed_pixels)
    colours = packed_colours.astype("<u4")[:, None].view(np.uint8)[:, :3] @ _RGB_TO_WEIGHTED
    distances = np.stack([_compute_norms(colours - entry) for entry in _WEIGHTED_PALETTE])

    def map_to_pixels(values_by_colour: np.ndarray) -> np.ndarray:
        lookup_table = np.zeros(packed_colours[-1] + 1, np.uint8)
        lookup_table[packed_colours] = values_by_colour
        return lookup_table[packed_pixels]

    return map_to_pixels(distances.argmin(0)), map_to_pixels(np.ceil(distances.min(0) - 0.01))


def _resolve_blended_pixels(
    rgb: np.ndarray, layout: np.ndarray, is_unambiguous: np.ndarray
) -> np.ndarray:
    """Return, for each ambiguous pixel, the dominant index of the best-fitting two-colour blend."""
    is_ambiguous = ~is_unambiguous
    colours = rgb[is_ambiguous] @ _RGB_TO_WEIGHTED
    penalties = {}
    for index in range(len(_INPUT_PALETTE)):
        region_mask = is_unambiguous & (layout == index)
        if region_mask.any() or index >= OUTSIDE_SITE_INDEX:
            dilated_mask = cv2.dilate(region_mask.view(np.uint8), _NEIGHBOURHOOD_KERNEL)
            penalties[index] = _ABSENT_COLOUR_PENALTY * (dilated_mask[is_ambiguous] == 0)

    min_costs = np.full(len(colours), np.inf)
    best_indices = np.zeros(len(colours), np.uint8)
    for first, second in combinations_with_replacement(penalties, 2):
        offsets = colours - _WEIGHTED_PALETTE[first]
        segment = _WEIGHTED_PALETTE[second] - _WEIGHTED_PALETTE[first]
        blend_fractions = (offsets @ segment / max(segment @ segment, 1)).clip(0, 1)
        residuals = _compute_norms(offsets - blend_fractions[:, None] * segment)
        costs = residuals + penalties[first] + penalties[second]
        is_better = costs < min_costs
        min_costs[is_better] = costs[is_better]
        best_indices[is_better] = np.where(blend_fractions[is_better] < 0.5, first, second)
    return best_indices


def _check_unknown_colours(
    path: Path, rgb: np.ndarray, is_unknown: np.ndarray, site_pixel_count: int
) -> None:
    """Raise `UnreadableFileError` if `is_unknown` exceeds `_MAX_UNKNOWN_FRACTION` of the site."""
    if is_unknown.sum() > _MAX_UNKNOWN_FRACTION * site_pixel_count:
        colours, counts = np.unique(rgb[is_unknown][:100_000], axis=0, return_counts=True)
        example_colour = ", ".join(map(str, colours[counts.argmax()]))
        raise UnreadableFileError(
            path,
            f"it has areas in colours that are not in the palette, such as {example_colour}. "
            "Use the 12 colours of a plan, on white, black or a transparent background",
        )


def _compute_norms(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
