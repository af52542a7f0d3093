"""Quality checks that flag a view for retaking."""

import cv2
import numpy as np

from ..core.media.sharpness import measure_sharpness
from ..core.media.transforms import resize_nearest
from .classes import OUTSIDE_INDEX, get_class_indices
from .indicators import SegmentedView, select_classes
from .scene import Scene

QUALITY_FLAG_MESSAGES = {
    "blur": "The picture is blurred. Hold still, and wipe the lens.",
    "underexposed": "The picture is too dark to measure.",
    "overexposed": "The picture is washed out.",
    "flare": "Glare veils the picture. Shade the lens or turn from the sun.",
    "person_close": "Someone is right in front of the camera. Wait until they pass.",
    "foliage_close": "Leaves cover the lens. Step back onto the path.",
    "lens_covered": "Something covers part of the lens. Check for a finger or a strap.",
    "close_up": "This is a close-up. Step back, so that it shows the place.",
    "tilted": "The camera points far up or down. Hold it level.",
}

_SKY_CLASSES = get_class_indices(["sky"])
_PERSON_CLASSES = get_class_indices(["person"])
_FOLIAGE_CLASSES = get_class_indices(["tree", "shrub", "flower"])

_MIN_SHARPNESS = 0.25

# Grey levels, from 0 to 255. An image is underexposed if even its highlights are dark, and has
# veiling glare if even its shadows are bright.
_DARK_LEVEL = 45
_SHADOW_LEVEL = 95
_CLIPPING_LEVEL = 250
_MAX_DARK_FRACTION = 0.95
_MIN_SHADOW_FRACTION = 0.02
_MAX_CLIPPED_FRACTION = 0.35
_MAX_GLARE_FRACTION = 0.03
_MIN_NON_SKY_FRACTION = 0.05

_MAX_PERSON_AREA_M2 = 0.25
"""The visible area of an adult within about 1 m, projected on a plane 1 m from the lens."""
_MAX_FOLIAGE_FRACTION = 0.85
_MIN_WOODLAND_SHARPNESS = 0.45
"""Woodland has fine texture, whereas leaves at the lens are large and out of focus."""
_MIN_COVER_PROBABILITY = 0.8
_MAX_COVERED_FRACTION = 0.12
_MAX_CLOSE_UP_PROBABILITY = 0.12
"""Low, because close-ups are rare among the training views."""
_MAX_PITCH_DEG = 25


def detect_quality_flags(view: SegmentedView) -> tuple[str, ...]:
    """Return the keys of `QUALITY_FLAG_MESSAGES` that apply. A good view has none."""
    is_valid = view.mask != OUTSIDE_INDEX
    grey = cv2.cvtColor(view.resampled_rgb, cv2.COLOR_RGB2GRAY)
    cdf = _compute_grey_level_cdf(grey, is_valid)
    if cdf[_DARK_LEVEL] > _MAX_DARK_FRACTION:
        return ("underexposed",)

    # A clipped sky is normal, so exposure is measured on the other pixels if there are enough.
    is_non_sky = is_valid & (select_classes(view.mask, _SKY_CLASSES) == 0)
    non_sky_cdf = cdf
    if is_non_sky.mean() > _MIN_NON_SKY_FRACTION:
        non_sky_cdf = _compute_grey_level_cdf(grey, is_non_sky)
    is_overexposed = 1 - non_sky_cdf[_CLIPPING_LEVEL] > _MAX_CLIPPED_FRACTION
    has_glare = 1 - cdf[_CLIPPING_LEVEL] > _MAX_GLARE_FRACTION
    is_veiled = non_sky_cdf[_SHADOW_LEVEL] < _MIN_SHADOW_FRACTION

    sharpness = measure_sharpness(view.rgb)
    is_foliage_close = (
        view.compute_class_fraction(_FOLIAGE_CLASSES) > _MAX_FOLIAGE_FRACTION
        and sharpness < _MIN_WOODLAND_SHARPNESS
    )
    conditions = {
        "blur": sharpness < _MIN_SHARPNESS and not is_foliage_close,
        "overexposed": is_overexposed,
        "flare": has_glare and is_veiled and not is_overexposed,
        "person_close": _measure_largest_person_m2(view) > _MAX_PERSON_AREA_M2,
        "foliage_close": is_foliage_close,
    }
    if view.scene:
        covered_fraction = _measure_covered_fraction(view.scene, is_valid)
        conditions["lens_covered"] = covered_fraction > _MAX_COVERED_FRACTION
    # A view with another flag can look like a close-up, and a close-up has no horizon.
    if view.scene and not any(conditions.values()):
        conditions["close_up"] = view.scene.close_up > _MAX_CLOSE_UP_PROBABILITY
    if not any(conditions.values()):
        conditions["tilted"] = abs(view.geometry.pitch_deg) > _MAX_PITCH_DEG
    return tuple(flag for flag, is_set in conditions.items() if is_set)


def _compute_grey_level_cdf(grey: np.ndarray, is_selected: np.ndarray) -> np.ndarray:
    """Return, for each of the 256 levels, the fraction of selected pixels at or below it."""
    histogram = cv2.calcHist([grey], [0], is_selected.view(np.uint8), [256], [0, 256])
    cumulative_counts = np.cumsum(histogram)
    return cumulative_counts / cumulative_counts[-1]


def _measure_covered_fraction(scene: Scene, is_valid: np.ndarray) -> float:
    """Return the fraction of the image in which something at the lens hides the view."""
    is_cell_valid = resize_nearest(is_valid.view(np.uint8), scene.lens_cover.shape)
    return float(np.mean(scene.lens_cover * is_cell_valid > _MIN_COVER_PROBABILITY))


def _measure_largest_person_m2(view: SegmentedView) -> float:
    """Return the area of the largest connected person region, on a plane 1 m from the lens.

    A near person is one large region, whereas a distant crowd is many small ones.
    """
    if not view.class_counts[_PERSON_CLASSES].any():
        return 0
    person_mask = select_classes(view.mask, _PERSON_CLASSES)
    _, _, region_stats, _ = cv2.connectedComponentsWithStats(person_mask)
    fraction = region_stats[1:, cv2.CC_STAT_AREA].max() / view.mask.size
    focal_length = view.geometry.compute_focal_length_px(view.aspect_ratio, 1)
    image_area_m2 = view.aspect_ratio / focal_length**2
    # With a telephoto lens, a distant person can occlude as much of the view as a near one.
    return fraction * max(image_area_m2, 1.0)
