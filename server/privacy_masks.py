"""Finding the people and vehicles in a stored image, and blurring what was found."""

import io

import cv2
import numpy as np
from PIL import Image

from ..models.classes import CLASS_NAMES
from ..models.privacy import Hysteresis, blur_people, blur_vehicles
from ..models.segmenter import Segmentation
from .storage.image_checks import ImageCheck

_PERSON_RULE = Hysteresis(0.02, {0: 0.3})
_VEHICLE_RULE = Hysteresis(0.2, {0: 0.6})
_MARGIN_KERNEL = np.ones((3, 3), np.uint8)
"""Adds one cell around each region, because DINOv2's patches give only a coarse outline."""


def compute_image_check(segmentation: Segmentation) -> ImageCheck:
    """Return the person and vehicle masks, at the resolution of the person probabilities."""
    probabilities = segmentation.person_probabilities
    is_vehicle = segmentation.mask == CLASS_NAMES.index("vehicle")
    vehicle_fractions = cv2.resize(
        is_vehicle.astype(np.float32), probabilities.shape[::-1], interpolation=cv2.INTER_AREA
    )
    person_mask = cv2.dilate(_PERSON_RULE.select_regions(probabilities), _MARGIN_KERNEL)
    vehicle_mask = cv2.dilate(_VEHICLE_RULE.select_regions(vehicle_fractions), _MARGIN_KERNEL)
    return ImageCheck(_encode_mask(person_mask), _encode_mask(vehicle_mask))


def apply_image_check(rgb: np.ndarray, check: ImageCheck) -> np.ndarray:
    """Return `rgb` with both masks blurred. It is returned without a copy if they are empty."""
    rgb = blur_vehicles(rgb, _decode_mask(check.vehicle_mask_png))
    return blur_people(rgb, _decode_mask(check.person_mask_png))


def _encode_mask(mask: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(mask).save(buffer, "PNG")
    return buffer.getvalue()


def _decode_mask(png: bytes) -> np.ndarray:
    return np.asarray(Image.open(io.BytesIO(png)), np.float32)
