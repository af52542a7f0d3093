"""Making a generated layout buildable, and checking that its paving is connected."""

import cv2
import numpy as np

from ...models.indicators import select_classes
from .elements import OUTSIDE_SITE_INDEX, count_element_pixels, get_element_indices

PAVING_ELEMENTS = get_element_indices(["path", "platform", "square", "bridge"])
BUILDING_ELEMENTS = get_element_indices(["building", "pavilion", "corridor"])
_WALKABLE_ELEMENTS = [*PAVING_ELEMENTS, *get_element_indices(["pavilion", "corridor"])]
_MIN_REGION_AREA_M2 = 2.0
_MIN_BUILDING_AREA_M2 = 3.0
_MIN_PAVING_AREA_M2 = 8.0
_MIN_REGION_WIDTH_M = 0.7


def remove_small_regions(layout: np.ndarray, pixel_size_m: float) -> np.ndarray:
    """Replace slivers, small regions and isolated paving with the nearest remaining element."""
    kernel_side_px = int(_MIN_REGION_WIDTH_M / pixel_size_m) | 1
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (kernel_side_px, kernel_side_px))
    keep_mask = np.zeros(layout.shape, bool)
    for element in np.flatnonzero(count_element_pixels(layout)):
        opened_mask = cv2.morphologyEx((layout == element).view(np.uint8), cv2.MORPH_OPEN, kernel)
        keep_mask |= _select_large_regions(opened_mask, _MIN_REGION_AREA_M2 / pixel_size_m**2)
    paving_mask = select_classes(layout, PAVING_ELEMENTS) & keep_mask
    large_paving_mask = _select_large_regions(paving_mask, _MIN_PAVING_AREA_M2 / pixel_size_m**2)
    keep_mask &= (paving_mask == 0) | large_paving_mask
    if not keep_mask.any():
        return layout
    return np.where(layout == OUTSIDE_SITE_INDEX, layout, fill_from_nearest(layout, keep_mask))


def limit_building_area(layout: np.ndarray, max_fraction: float, pixel_size_m: float) -> np.ndarray:
    """If buildings cover `max_fraction` of the site or more, reduce them to one square below it.

    Real parks are large, so a training crop with a pavilion has far more building than a code
    allows. `layout` is unchanged if the square would be smaller than `_MIN_BUILDING_AREA_M2`.
    """
    building_mask = select_classes(layout, BUILDING_ELEMENTS)
    site_mask = layout != OUTSIDE_SITE_INDEX
    max_area_px = max_fraction * site_mask.sum()
    if building_mask.sum() < max_area_px or max_area_px * pixel_size_m**2 < _MIN_BUILDING_AREA_M2:
        return layout
    edge_distances = cv2.distanceTransform(building_mask, cv2.DIST_C, 3)
    centre_row, centre_column = divmod(int(edge_distances.argmax()), layout.shape[1])
    side_px = int((max_area_px - 1) ** 0.5)
    top = max(centre_row - side_px // 2, 0)
    left = max(centre_column - side_px // 2, 0)
    reduced = fill_from_nearest(layout, (building_mask == 0) & site_mask)
    reduced[top : top + side_px, left : left + side_px] = layout[centre_row, centre_column]
    return np.where(site_mask, reduced, layout)


def fill_from_nearest(layout: np.ndarray, source_mask: np.ndarray) -> np.ndarray:
    """Return a layout in which each pixel has the element of the nearest pixel in `source_mask`."""
    _, nearest_labels = cv2.distanceTransformWithLabels(
        (~source_mask).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    # OpenCV labels the source pixels from 1, in row-major order.
    return layout[source_mask].take(np.asarray(nearest_labels, np.int32) - 1)


def is_paving_connected(layout: np.ndarray) -> bool:
    """Return whether there is paving, all in one walkable component that reaches the boundary."""
    walkable_mask = select_classes(layout, _WALKABLE_ELEMENTS)
    _, component_labels = cv2.connectedComponents(walkable_mask, connectivity=4)
    paving_labels = component_labels[select_classes(layout, PAVING_ELEMENTS).view(bool)]
    if not paving_labels.size or np.ptp(paving_labels):
        return False
    outside_mask = (layout == OUTSIDE_SITE_INDEX).view(np.uint8)
    boundary_mask = cv2.dilate(outside_mask, np.ones((3, 3))).view(bool)
    return bool((component_labels[boundary_mask] == paving_labels[0]).any())


def _select_large_regions(mask: np.ndarray, min_area_px: float) -> np.ndarray:
    """Return a boolean mask of the 4-connected components of at least `min_area_px`."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    is_large = statistics[:, cv2.CC_STAT_AREA] >= min_area_px
    is_large[0] = False  # Label 0 is the background.
    return is_large.take(np.asarray(labels, np.int32))
