"""Random crops of distillation targets, augmented by copy-paste and by splicing pairs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator

from ...core.concurrency import map_with_prefetch
from ...models.classes import CLASS_NAMES, get_class_indices
from .photometric_augmentation import (
    PLANT_CLASSES,
    apply_autumn_colours,
    augment_appearance,
    compute_soft_mask,
)
from .teacher import DistillationTarget

_CROP_PX = 256
# The side of a square with the rescaled image's area. The segmenter runs inside this range.
_IMAGE_SIDE_RANGE_PX = (270, 480)
_MAX_UPSCALE_FACTOR = 1.3
_RARE_CLASS_PROBABILITY = 0.4
_OBJECT_PASTE_PROBABILITY = 0.5
_PLANT_PASTE_PROBABILITY = 0.15
_SPLICE_PROBABILITY = 0.35
_OBJECT_CLASSES = get_class_indices(
    ["seat", "pole", "sign", "bin", "play", "person", "vehicle", "fence", "wall", "rock"]
)
_PASTE_SIDES_PX = (96, 128, 192, 256)


class _Crop(NamedTuple):
    """Square H×W×C arrays that cover the same region."""

    rgb: np.ndarray
    probabilities: np.ndarray
    """At 1/4 resolution, from 0 to 255."""
    features: np.ndarray
    """At 1/16 resolution."""


class CropBatch(NamedTuple):
    """Float N×C×H×W tensors."""

    rgb: torch.Tensor
    probabilities: torch.Tensor
    """At 1/4 resolution, from 0 to 1."""
    features: torch.Tensor
    """At 1/16 resolution."""

    def to(self, device: torch.device) -> "CropBatch":
        return CropBatch(*(tensor.to(device) for tensor in self))


class CropSampler:
    """Samples batches of augmented crops, and oversamples the rare classes.

    `mask_image_probability` is the total sampling weight of the targets that have a mask.
    """

    def __init__(
        self,
        targets: Sequence[DistillationTarget],
        rng: Generator,
        *,
        mask_image_probability: float = 0.4,
    ) -> None:
        self.rng = rng
        self._targets = targets
        class_fractions = np.stack([target.probabilities.mean((0, 1)) / 255 for target in targets])
        has_mask = np.array([target.has_mask for target in targets])

        # A small image has fewer distinct crops, so it gets less weight.
        weights = np.array([min(max(target.rgb.shape), 512) for target in targets], float)
        weights[has_mask] *= mask_image_probability / max(weights[has_mask].sum(), 1)
        weights[~has_mask] *= (1 - mask_image_probability) / max(weights[~has_mask].sum(), 1)
        self._target_probabilities = weights / weights.sum()
        weights_by_class = weights[:, None] * (np.clip(class_fractions - 0.004, 0, 0.06) + 1e-9)
        self._target_probabilities_by_class = (weights_by_class / weights_by_class.sum(0)).T

        class_frequencies = self._target_probabilities @ class_fractions
        rarities = (class_frequencies + 0.01) ** -0.5
        self._rare_class_probabilities = rarities / rarities.sum()
        self.class_weights = rarities**0.5 / (rarities**0.5 @ class_frequencies)
        """Loss weights, which offset a student's bias towards frequent classes in new images."""

    def sample_batch(self, batch_size: int) -> CropBatch:
        """Return `batch_size` crops. It must be even, because crops are sampled in pairs."""
        pairs = map_with_prefetch(self._sample_pair, self.rng.spawn(batch_size // 2))
        crops = [crop for _, future in pairs for crop in future.result()]
        rgb, probabilities, features = (
            torch.from_numpy(np.stack(arrays)).permute(0, 3, 1, 2).float()
            for arrays in zip(*crops, strict=True)
        )
        return CropBatch(rgb, probabilities.div_(255), features)

    def _sample_pair(self, rng: Generator) -> tuple[_Crop, _Crop]:
        first = self._sample_crop(rng)
        second = self._sample_crop(rng)
        if rng.random() < _SPLICE_PROBABILITY:
            _splice_crops(first, second, rng)
        return first, second

    def _sample_crop(self, rng: Generator) -> _Crop:
        if rng.random() < _RARE_CLASS_PROBABILITY:
            class_index = rng.choice(len(CLASS_NAMES), p=self._rare_class_probabilities)
            crop = self._sample_class_crop(class_index, rng)
        else:
            target = self._targets[rng.choice(len(self._targets), p=self._target_probabilities)]
            crop = _extract_crop(target, rng.random(2), rng)
        if rng.random() < _OBJECT_PASTE_PROBABILITY:
            _paste_classes(_OBJECT_CLASSES, self._sample_distant_object(rng), crop, rng)
        if rng.random() < _PLANT_PASTE_PROBABILITY:
            _paste_classes(PLANT_CLASSES, self._sample_foreground_plant(rng), crop, rng)
        return crop._replace(rgb=augment_appearance(crop.rgb, crop.probabilities, rng))

    def _sample_distant_object(self, rng: Generator) -> _Crop:
        """Return a downscaled, recoloured crop of an object.

        Objects are rare in the training images and mostly close up. In a park they are distant.
        """
        side_px = int(rng.choice(_PASTE_SIDES_PX))
        crop = self._sample_class_crop(int(rng.choice(_OBJECT_CLASSES)), rng, side_px)
        channel_mixing = np.eye(3)
        if rng.random() < 0.3:
            channel_mixing = channel_mixing[rng.permutation(3)]
        gain = math.exp(rng.uniform(-0.5, 0.3))
        return crop._replace(rgb=cv2.transform(crop.rgb, channel_mixing * gain))

    def _sample_foreground_plant(self, rng: Generator) -> _Crop:
        """Return a magnified crop of a plant, so that not every pasted foreground is an object.

        Close leaves can otherwise be classified as people.
        """
        side_px = int(rng.choice(_PASTE_SIDES_PX))
        zoom = rng.uniform(1, 3) * _CROP_PX / side_px
        crop = self._sample_class_crop(int(rng.choice(PLANT_CLASSES)), rng, side_px, zoom)
        if rng.random() < 0.4:
            return crop._replace(rgb=apply_autumn_colours(crop.rgb, rng))
        return crop

    def _sample_class_crop(
        self, class_index: int, rng: Generator, side_px: int = _CROP_PX, zoom: float = 1
    ) -> _Crop:
        """Return a crop that is centred near a pixel of the class, in a target that contains it."""
        target_probabilities = self._target_probabilities_by_class[class_index]
        target = self._targets[rng.choice(len(self._targets), p=target_probabilities)]
        class_map = target.probabilities[..., class_index]
        flat_index = int((class_map * rng.random(class_map.shape)).argmax())
        row, column = divmod(flat_index, class_map.shape[1])
        centre = np.array([column, row]) / class_map.shape[::-1] + rng.uniform(-0.2, 0.2, 2)
        return _extract_crop(target, centre, rng, side_px, zoom)


def _splice_crops(first: _Crop, second: _Crop, rng: Generator) -> None:
    """Swap the left parts of two crops in place, so that a student cannot memorize whole images."""
    width_sixteenths = rng.integers(4, 13)
    for first_array, second_array in zip(first, second, strict=True):
        left = np.s_[:, : len(first_array) * width_sixteenths // 16]
        first_array[left], second_array[left] = second_array[left].copy(), first_array[left].copy()


def _paste_classes(
    class_indices: list[int], source: _Crop, destination: _Crop, rng: Generator
) -> None:
    """Blend the pixels of `source` that show the classes into `destination`, at a random offset."""
    side_px = len(source.rgb)
    alpha = np.clip(compute_soft_mask(class_indices, source.probabilities, side_px) * 5 - 2, 0, 1)
    offset_px = rng.integers(0, (_CROP_PX - side_px) // 16 + 1, 2) * 16
    for background, foreground in zip(destination, source, strict=True):
        side = len(foreground)
        top, left = offset_px * side // side_px
        resized_alpha = cv2.resize(alpha, (side, side), interpolation=cv2.INTER_AREA)[..., None]
        window = background[top : top + side, left : left + side]
        window[:] = resized_alpha * foreground + (1 - resized_alpha) * window


def _extract_crop(
    target: DistillationTarget,
    centre: np.ndarray,
    rng: Generator,
    side_px: int = _CROP_PX,
    zoom: float = 1,
) -> _Crop:
    """Return a randomly transformed crop around `centre`, which is (x, y) in image fractions."""
    height, width = target.rgb.shape[:2]
    crop_to_image = _sample_crop_transform(height, width, centre, zoom, rng)
    return _Crop(
        _warp_array(target.rgb, crop_to_image, side_px),
        _warp_array(target.probabilities, crop_to_image, side_px // 4),
        _warp_array(target.features, crop_to_image, side_px // 16),
    )


def _sample_crop_transform(
    height: int, width: int, centre: np.ndarray, zoom: float, rng: Generator
) -> np.ndarray:
    """Return the 2×3 affine map from crop coordinates, −½ to ½, to fractions of the image."""
    # Upscaling a small image further would create textures that no camera produces.
    max_side_px = np.clip(_MAX_UPSCALE_FACTOR * math.sqrt(height * width), *_IMAGE_SIDE_RANGE_PX)
    image_side_px = math.exp(rng.uniform(*np.log([_IMAGE_SIDE_RANGE_PX[0], max_side_px])))
    stretch = math.sqrt(width / height * math.exp(rng.uniform(-0.2, 0.2)))
    extent = np.minimum(_CROP_PX / image_side_px * np.array([1 / stretch, stretch]), 1) / zoom
    angle = math.radians(rng.normal(0, 3))
    rotation = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    reflection = [rng.choice([-1, 1]), 1]
    translation = np.clip(centre, extent / 2, 1 - extent / 2)
    return np.c_[extent[:, None] * rotation * reflection, translation]


def _warp_array(array: np.ndarray, crop_to_image: np.ndarray, side: int) -> np.ndarray:
    """Resample `array`, which covers the whole image, to `side` × `side` cells of the crop."""
    offset = 0.5 / side - 0.5
    cell_to_crop = np.array([[1 / side, 0, offset], [0, 1 / side, offset], [0, 0, 1]])
    matrix = np.array(array.shape[1::-1])[:, None] * crop_to_image @ cell_to_crop - [0, 0, 0.5]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(array, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REFLECT)
