"""Augmentations that simulate seasons, paint, lighting and cameras, and leave the labels valid."""

import math

import cv2
import numpy as np

from ...models.classes import CLASS_GROUPS, CLASS_NAMES, get_class_indices

PLANT_CLASSES = get_class_indices(["tree", "shrub"])
_GROUND_CLASSES = get_class_indices([*CLASS_GROUPS["paving"], "earth", "grass"])
_RECOLOURED_CLASS_GROUPS = (
    get_class_indices(CLASS_GROUPS["paving"]),
    get_class_indices([*CLASS_GROUPS["structure"], *CLASS_GROUPS["barrier"]]),
)
_AUTUMN_PROBABILITY = 0.2
_RECOLOUR_PROBABILITY = 0.3
_LEAF_SHADOW_PROBABILITY = 0.15
_SHADE_PROBABILITY = 0.15
_GREYSCALE_PROBABILITY = 0.02
_SHADE_TINT = np.array([0.92, 0.97, 1.1])
_LUMA_WEIGHTS = np.array([0.3, 0.59, 0.11])


def augment_appearance(
    rgb: np.ndarray, probabilities: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return a randomly augmented copy of a square crop. `probabilities` run from 0 to 255."""
    side_px = len(rgb)
    if rng.random() < _AUTUMN_PROBABILITY:
        plant_mask = compute_soft_mask(PLANT_CLASSES, probabilities, side_px)
        rgb = cv2.blendLinear(apply_autumn_colours(rgb, rng), rgb, plant_mask, 1 - plant_mask)
    for class_indices in _RECOLOURED_CLASS_GROUPS:
        if rng.random() < _RECOLOUR_PROBABILITY:
            temperature_shift = rng.normal(0.03, 0.09) * np.array([1, -0.15, -1])
            tint = np.exp(rng.normal(0, 0.2) + temperature_shift)
            rgb = _apply_tint(rgb, tint, compute_soft_mask(class_indices, probabilities, side_px))
    if rng.random() < _LEAF_SHADOW_PROBABILITY:
        ground_mask = compute_soft_mask(_GROUND_CLASSES, probabilities, side_px)
        shadow_mask = _generate_leaf_shadows(side_px, rng) * ground_mask
        rgb = _apply_tint(rgb, rng.uniform(0.35, 0.7) * _SHADE_TINT, shadow_mask)
    return simulate_camera(rgb, rng)


def compute_soft_mask(
    class_indices: list[int], probabilities: np.ndarray, side_px: int
) -> np.ndarray:
    """Return each pixel's total probability of the classes, from 0 to 1, for a square crop."""
    class_selector = np.isin(range(len(CLASS_NAMES)), class_indices).astype(np.float32)
    return cv2.resize(probabilities @ class_selector / 255, (side_px, side_px))


def apply_autumn_colours(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Shift green towards yellow or brown, because nearly all training images are from summer."""
    greenness = cv2.transform(rgb, np.array([[-0.4, 1, -0.6]]))
    channel_shifts = np.array([[rng.uniform(0.3, 1.1)], [-rng.uniform(0, 0.25)], [0]])
    return cv2.transform(np.dstack([rgb, greenness]), np.c_[np.eye(3), channel_shifts])


def _generate_leaf_shadows(side_px: int, rng: np.random.Generator) -> np.ndarray:
    """Return a soft mask of shadows, which are wider than tall, as seen from eye level."""
    noise = sum(
        cv2.resize(rng.standard_normal((3 * frequency, frequency), np.float32), (side_px, side_px))
        for frequency in rng.integers([3, 12], [8, 28])
    )
    return np.clip((noise + rng.uniform(-0.5, 0.8)) * np.float32(3), 0, 1, dtype=np.float32)


def _apply_tint(rgb: np.ndarray, tint: np.ndarray, soft_mask: np.ndarray) -> np.ndarray:
    """Multiply the channels of `rgb` by `tint`, in proportion to `soft_mask`."""
    return cv2.blendLinear(cv2.transform(rgb, np.diag(tint)), rgb, soft_mask, 1 - soft_mask)


def simulate_camera(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Randomize the saturation, exposure, white balance, tone curve and sharpness."""
    saturation = 0 if rng.random() < _GREYSCALE_PROBABILITY else rng.uniform(0.65, 1.35)
    channel_mixing = saturation * np.eye(3) + (1 - saturation) * _LUMA_WEIGHTS
    gain = np.exp(rng.uniform(-0.35, 0.3) + rng.normal(0, 0.04, 3))
    if rng.random() < _SHADE_PROBABILITY:
        # Without shaded crops, the student classifies any dark, rough surface as foliage.
        gain *= rng.uniform(0.35, 0.7) * _SHADE_TINT
    rgb = cv2.transform(rgb, gain[:, None] * channel_mixing)

    black_level = rng.uniform(-0.04, 0.08)
    gamma = math.exp(rng.uniform(-0.3, 0.3))
    tone_curve = black_level + (1 - black_level) * np.linspace(0, 1, 256) ** gamma
    rgb = cv2.LUT(rgb, (tone_curve * 255).clip(0, 255).astype(np.uint8))

    # Training images are small and soft, and a downscaled 12 MP photo is much sharper.
    sharpening = rng.uniform(-0.6, 1.2)
    return cv2.addWeighted(rgb, 1 + sharpening, cv2.GaussianBlur(rgb, (3, 3), 0), -sharpening, 0)
