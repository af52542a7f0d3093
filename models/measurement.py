"""Measuring views: it segments each view once, and derives all but the scores from that pass."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from ..core.media.transforms import resize_nearest
from ..core.media.views import CaptureImages, ViewImage
from .bundle import SCENE_MODEL_FILE, SEGMENTER_FILE, STARTER_DIRECTORY
from .classes import OUTSIDE_INDEX
from .indicators import Indicator, SegmentedView
from .privacy import anonymize_image
from .quality import detect_quality_flags
from .segmenter import FAST_AREA_PX, Backend, OnnxBackend, Segmentation, Segmenter

DECIMAL_PLACES = 5
_MIN_OTHER_PERSON_PROBABILITY = 0.8
"""Another segmenter is not calibrated for blurring, so only its confident cells are blurred."""


@dataclass(frozen=True)
class ViewMeasurement:
    segmented_view: SegmentedView
    segmentation: Segmentation
    features: bytes
    """The feature vector, as little-endian float16."""
    quality_flags: tuple[str, ...]
    indicators: dict[str, float | None]

    def render_anonymized_image(self) -> np.ndarray:
        """Return the RGB to store or display. Pixels outside the view are black."""
        view = self.segmented_view
        rgb = anonymize_image(view.rgb, self.segmentation)
        if view.class_counts.sum() == view.mask.size:
            return rgb
        is_inside = resize_nearest(view.mask, rgb.shape) != OUTSIDE_INDEX
        return rgb * is_inside[..., None]


class ViewMeasurer:
    """Runs the networks in a bundle's `directory`, which needs no scorer. It is thread-safe."""

    def __init__(
        self,
        directory: Path,
        area_px: int,
        indicators: Mapping[str, Indicator],
        backend: Backend | None = None,
    ) -> None:
        self.segmenter = Segmenter(backend or OnnxBackend(directory / SEGMENTER_FILE), area_px)
        self._indicators = indicators
        scene_model_path = directory / SCENE_MODEL_FILE
        self._scene_model_path = scene_model_path if scene_model_path.exists() else None

    def measure_views(self, images: CaptureImages, *, height_m: float) -> list[ViewMeasurement]:
        """Measure each view of one capture. `height_m` is the camera's height."""
        sphere_mask = None
        if images.sphere_pixels is not None:
            sphere_mask = self.segmenter(images.sphere_pixels).mask
        return [
            self.measure_view(image, self.segment_view(image.pixels), height_m, sphere_mask)
            for image in images.views
        ]

    def segment_view(self, pixels: np.ndarray) -> Segmentation:
        """Segment `pixels`, with a second pass of `fast` if the segmenter estimates no scene."""
        segmentation = self.segmenter(pixels)
        if segmentation.scene is not None:
            return segmentation
        fast_segmentation = self._scene_segmenter(pixels)
        segmentation = replace(
            segmentation,
            person_probabilities=_merge_person_probabilities(fast_segmentation, segmentation),
            vehicle_probabilities=fast_segmentation.vehicle_probabilities,
        )
        if self._scene_model_path is None:
            # The built-in network is not part of this bundle's id, so it may only add blur.
            return segmentation
        features = np.concatenate([fast_segmentation.features, segmentation.features])
        return replace(segmentation, features=features, scene=fast_segmentation.scene)

    def measure_view(
        self,
        image: ViewImage,
        segmentation: Segmentation,
        height_m: float,
        sphere_mask: np.ndarray | None = None,
    ) -> ViewMeasurement:
        rgb = np.ascontiguousarray(image.pixels[..., :3])
        scene = segmentation.scene
        geometry = image.geometry
        if scene and not image.is_pitch_recorded:
            pitch_deg = scene.estimate_pitch_deg(geometry, rgb.shape[1] / rgb.shape[0])
            geometry = replace(geometry, pitch_deg=pitch_deg)
        view = SegmentedView(rgb, segmentation.mask, geometry, height_m, sphere_mask, scene)
        return ViewMeasurement(
            segmented_view=view,
            segmentation=segmentation,
            features=segmentation.features.astype("<f2").tobytes(),
            quality_flags=detect_quality_flags(view),
            indicators=self._compute_indicators(view),
        )

    @cached_property
    def _scene_segmenter(self) -> Segmenter:
        """The bundle's copy of `fast`. A bundle of format 1 has none, and uses the built-in one."""
        path = self._scene_model_path or STARTER_DIRECTORY / SEGMENTER_FILE
        return Segmenter(OnnxBackend(path), FAST_AREA_PX)

    def _compute_indicators(self, view: SegmentedView) -> dict[str, float | None]:
        indicators = {}
        for name, indicator in self._indicators.items():
            value = indicator.compute_value(view)
            indicators[name] = None if value is None else round(value, DECIMAL_PLACES)
        return indicators


def _merge_person_probabilities(fast: Segmentation, other: Segmentation) -> np.ndarray:
    """Return the grid of `fast`, raised wherever `other` is confident of a person."""
    grid_size = fast.person_probabilities.shape[::-1]
    resized = cv2.resize(other.person_probabilities, grid_size, interpolation=cv2.INTER_AREA)
    confident = resized * (resized >= _MIN_OTHER_PERSON_PROBABILITY)
    return np.maximum(fast.person_probabilities, confident)
