"""Running the frozen student once on each view and on crops of it, and keeping what it computes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.random import Generator

from ...core.media.transforms import resize_image, resize_nearest
from ...models.classes import get_class_indices
from ...models.scene import ATTRIBUTE_NAMES
from ...models.segmenter import Segmenter
from ..segmenter.photometric_augmentation import apply_autumn_colours, simulate_camera
from ..segmenter.student import HiddenLayers, Student, pool_features
from .barriers import draw_barrier, generate_wall_texture
from .lens_cover import cover_lens
from .targets import (
    BLURRED_CLASSES,
    INPUT_SHAPE,
    create_blur_targets,
    create_layout_targets,
    create_target_maps,
)
from .views import TrainingView, crop_array

_CROP_SCALE_RANGE = (0.62, 0.95)
_ZOOM_SCALE_RANGE = (0.3, 0.62)
_ZOOM_PROBABILITY = 0.4
_COVER_PROBABILITY = 0.09
_AUTUMN_PROBABILITY = 0.25
_REFLECTION_PROBABILITY = 0.7
_MIN_BLOCKED_FRACTION = 0.35
_BARRIERS_PER_OPEN_VIEW = 2
_GENERATED_TEXTURE_PROBABILITY = 0.6
_GROUND_CLASSES = get_class_indices(["grass", "pavement", "path", "earth"])


@dataclass(frozen=True)
class SceneSample:
    """The inputs and targets of the scene head for one image. It takes about 1 MB."""

    hidden_layers: HiddenLayers
    """In float16, with a batch of 1."""
    features: np.ndarray
    attributes: tuple[float, ...]
    blur_targets: np.ndarray
    layout_targets: np.ndarray
    layout_weights: np.ndarray


class SampleExtractor:
    """`teacher` labels people and vehicles in a view without a mask, if the student sees a person.

    `blocked_views` are views that a screen fills, which supply the textures of drawn barriers.
    """

    def __init__(
        self,
        student: Student,
        teacher: Segmenter,
        allowed_classes: np.ndarray,
        blocked_views: Sequence[TrainingView],
    ) -> None:
        self._student = student.eval()
        self._teacher = teacher
        self._allowed_classes = allowed_classes
        self._blocked_views = blocked_views

    def extract_samples(self, view: TrainingView, rng: Generator) -> Iterator[SceneSample]:
        """Yield the whole view, and then augmented copies. Rarer kinds of view get more."""
        rgb = np.ascontiguousarray(view.read_rgb())
        mask, hidden_layers, features = self._run_student(_resize_to_input(rgb))
        has_person = (mask == BLURRED_CLASSES[0]).any()
        if has_person and not view.mask_path.exists():
            mask = self._teacher(rgb).mask
        maps = create_target_maps(view, mask, self._allowed_classes)
        yield _create_sample(hidden_layers, features, maps, attributes=view.attributes)

        is_labelled = np.isfinite(view.attributes).any()
        is_blocked = np.mean(view.obstructions) > _MIN_BLOCKED_FRACTION
        for _ in range(int(is_labelled or has_person) + int(is_blocked)):
            crop_rgb, crop_maps = _draw_crop(rgb, maps, _CROP_SCALE_RANGE, rng)
            yield self._extract_sample(crop_rgb, crop_maps, attributes=view.attributes)
        if rng.random() < _ZOOM_PROBABILITY:
            # Near trunks and leaves resemble people. Zooming invalidates the labels of distance.
            zoomed_rgb, zoomed_maps = _draw_crop(rgb, maps, _ZOOM_SCALE_RANGE, rng)
            zoomed_maps[..., 2:] = np.nan
            yield self._extract_sample(zoomed_rgb, zoomed_maps)
        if rng.random() < _COVER_PROBABILITY:
            crop_rgb, crop_maps = _draw_crop(rgb, maps, _CROP_SCALE_RANGE, rng)
            covered_rgb, cover = cover_lens(crop_rgb, rng)
            yield self._extract_sample(covered_rgb, crop_maps, cover=cover)
        if _is_open_and_level(view, mask):
            for _ in range(_BARRIERS_PER_OPEN_VIEW):
                yield self._extract_barrier_sample(_resize_to_input(rgb), maps, view.horizon, rng)

    def _extract_barrier_sample(
        self, rgb: np.ndarray, maps: np.ndarray, horizon: float, rng: Generator
    ) -> SceneSample:
        texture = generate_wall_texture(rng)
        if self._blocked_views and rng.random() > _GENERATED_TEXTURE_PROBABILITY:
            blocked_view = self._blocked_views[int(rng.integers(len(self._blocked_views)))]
            texture = resize_image(blocked_view.read_rgb(), 256, 320)[:200]
        rgb, is_blocked = draw_barrier(rgb, horizon, texture, rng)
        maps = maps.copy()
        maps[..., :2] = np.nan
        maps[..., 2] = is_blocked
        return self._extract_sample(simulate_camera(rgb, rng), maps)

    def _extract_sample(self, rgb: np.ndarray, maps: np.ndarray, **labels: Any) -> SceneSample:
        _, hidden_layers, features = self._run_student(rgb)
        return _create_sample(hidden_layers, features, maps, **labels)

    @torch.no_grad()
    def _run_student(self, rgb: np.ndarray) -> tuple[np.ndarray, HiddenLayers, np.ndarray]:
        """Return the mask, the hidden layers in float16, and the pooled features."""
        batch = torch.from_numpy(rgb).permute(2, 0, 1)[None].float()
        logits, distilled_features, hidden_layers = self._student(batch)
        return (
            logits[0].argmax(0).byte().numpy(),
            HiddenLayers(*(layer.half() for layer in hidden_layers)),
            pool_features(distilled_features, hidden_layers)[0].numpy(),
        )


def _is_open_and_level(view: TrainingView, mask: np.ndarray) -> bool:
    """Return whether the view is open and about level, with ground in front."""
    has_ground = np.isin(mask[-len(mask) // 6 :], _GROUND_CLASSES).mean() > 0.6
    return bool(has_ground and 0.3 < view.horizon < 0.72 and sum(view.obstructions) == 0)


def _create_sample(
    hidden_layers: HiddenLayers,
    features: np.ndarray,
    maps: np.ndarray,
    *,
    attributes: tuple[float, ...] = (np.nan,) * len(ATTRIBUTE_NAMES),
    cover: np.ndarray | None = None,
) -> SceneSample:
    if cover is None:
        cover = np.zeros(INPUT_SHAPE, np.float32)
    blur_targets = create_blur_targets(maps, cover)
    return SceneSample(
        hidden_layers, features, attributes, blur_targets, *create_layout_targets(maps, cover)
    )


def _draw_crop(
    rgb: np.ndarray, maps: np.ndarray, scale_range: tuple[float, float], rng: Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return an augmented crop. Most touch the top or the bottom, which simulates a tilt."""
    aspect_ratio_change = INPUT_SHAPE[1] / INPUT_SHAPE[0] * rgb.shape[0] / rgb.shape[1]
    max_size = np.minimum([aspect_ratio_change, 1 / aspect_ratio_change], 1)
    size = rng.uniform(*scale_range) * max_size
    corner = (1 - size) * [rng.random(), rng.beta(0.5, 0.5)]
    box = (*corner, *(corner + size))
    rgb = _resize_to_input(crop_array(rgb, box))
    maps = resize_nearest(crop_array(maps, box), INPUT_SHAPE)
    if rng.random() < _REFLECTION_PROBABILITY:
        rgb, maps = rgb[:, ::-1].copy(), maps[:, ::-1]
    if rng.random() < _AUTUMN_PROBABILITY:
        rgb = apply_autumn_colours(rgb, rng)
    return simulate_camera(rgb, rng), maps


def _resize_to_input(rgb: np.ndarray) -> np.ndarray:
    return resize_image(rgb, *INPUT_SHAPE[::-1])
