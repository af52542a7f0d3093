"""The scoring pipeline: it measures and scores the views of a capture, and stores their files."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ..core.content_store import store_by_hash
from ..core.geo.geodesy import Position
from ..core.ids import derive_id
from ..core.media.encoding import encode_jpeg, encode_palette_png
from ..core.media.images import read_raw_pixels
from ..core.media.transforms import resize_nearest
from ..core.media.views import CaptureImages, ViewImage
from ..survey.records import Capture, ScoredView, View, ViewResult
from .bundle import SEGMENTER_FILE, Bundle
from .classes import CLASS_PALETTE, OUTSIDE_INDEX, get_class_indices
from .indicators import select_classes
from .measurement import DECIMAL_PLACES, ViewMeasurement, ViewMeasurer
from .segmenter import Backend, OnnxBackend, Segmenter
from .trees import FeatureValues, Scorer

StoreFile = Callable[[bytes, str], str]
"""Takes a file's content and suffix, stores the file, and returns its name."""

UNRECOVERABLE_CLASSES = [*get_class_indices(["person", "vehicle"]), OUTSIDE_INDEX]
"""Mask values that a stored image does not show, because it is blurred or black there."""


@dataclass(frozen=True)
class ViewAnalysis(ViewMeasurement):
    """The pipeline's in-memory output for one view."""

    scores: dict[str, float]


class Pipeline:
    """Runs a bundle's models. It is thread-safe."""

    def __init__(self, bundle: Bundle, backend: Backend | None = None) -> None:
        self.bundle = bundle
        # Freeing an allocation this large raises glibc's mmap threshold, so smaller ones are
        # reused. Otherwise each image is unmapped, and its page faults cost more than decoding.
        np.empty(30_000_000, np.uint8)
        self.measurer = ViewMeasurer(
            bundle.directory, bundle.manifest.segmenter_area_px, bundle.indicators, backend
        )
        self.scorer = Scorer(bundle.tree_models, bundle.scales)

    def analyse_views(
        self, images: CaptureImages, *, height_m: float, position: Position | None = None
    ) -> list[ViewAnalysis]:
        """Analyse each view of one capture, without storing anything.

        `height_m` is the camera's height. `position` selects the street block's context features.
        """
        measurements = self.measurer.measure_views(images, height_m=height_m)
        return [self._score_measurement(measurement, position) for measurement in measurements]

    def process_capture(
        self, capture: Capture, images: CaptureImages, store_file: StoreFile
    ) -> list[tuple[View, ViewResult]]:
        """Return each view with its result, and store its anonymized image and its mask."""
        analyses = self.analyse_views(images, height_m=capture.height_m, position=capture.position)
        views = []
        for index, (image, analysis) in enumerate(zip(images.views, analyses, strict=True)):
            view = View(
                id=derive_id("view", capture.id, index),
                geometry=image.geometry,
                image_name=store_file(encode_jpeg(analysis.render_anonymized_image()), ".jpg"),
            )
            views.append((view, self._store_analysis(analysis, store_file)))
        return views

    def rescore_view(
        self,
        history: Sequence[ScoredView],
        compatible_bundle_ids: Container[str],
        images_directory: Path,
    ) -> ViewResult | None:
        """Return this bundle's result for a view, given its results from others, oldest first.

        `compatible_bundle_ids` are the bundles with this one's `measurement_id`, whose indicators
        are reused. Without such a result, the stored image is segmented again; the return value
        is None if that image or its mask is missing.
        """
        original = history[0]
        for scored_view in history:
            if scored_view.result.bundle_id in compatible_bundle_ids:
                return self._rescore_result(scored_view.result, original.capture.position)
        file_names = (original.view.image_name, original.result.mask_name)
        if all((images_directory / name).exists() for name in file_names):
            return self._reprocess_view(original, images_directory)
        return None

    def _rescore_result(self, result: ViewResult, position: Position | None) -> ViewResult:
        """Recompute only the scores, from the stored indicators and feature vector."""
        scores = self._predict_scores(result.indicators, result.features, position)
        return self._build_result(
            result.quality_flags, result.indicators, scores, result.mask_name, result.features
        )

    def _reprocess_view(self, original: ScoredView, images_directory: Path) -> ViewResult:
        """Compute a new result from the stored image, and store its mask.

        People, vehicles, outside pixels and the sphere's indicators are copied from the
        original result, because the stored image does not show them.
        """
        pixels = read_raw_pixels(images_directory / original.view.image_name)
        segmentation = self.measurer.segment_view(pixels)
        original_mask = resize_nearest(
            read_raw_pixels(images_directory / original.result.mask_name), segmentation.mask.shape
        )
        is_unrecoverable = select_classes(original_mask, UNRECOVERABLE_CLASSES)
        mask = np.where(is_unrecoverable, original_mask, segmentation.mask)
        measurement = self.measurer.measure_view(
            ViewImage(pixels, original.view.geometry, original.is_pitch_recorded),
            replace(segmentation, mask=mask),
            original.capture.height_m,
        )
        sphere_indicators = {
            name: original.result.indicators.get(name)
            for name, indicator in self.bundle.indicators.items()
            if indicator.measure == "dome"
        }
        measurement = replace(measurement, indicators=measurement.indicators | sphere_indicators)
        analysis = self._score_measurement(measurement, original.capture.position)
        return self._store_analysis(analysis, partial(store_by_hash, images_directory))

    def _score_measurement(
        self, measurement: ViewMeasurement, position: Position | None
    ) -> ViewAnalysis:
        scores = self._predict_scores(measurement.indicators, measurement.features, position)
        return ViewAnalysis(**vars(measurement), scores=scores)

    def _predict_scores(
        self, indicators: FeatureValues, features: bytes, position: Position | None
    ) -> dict[str, float]:
        return self.scorer(indicators, features, self.bundle.get_context_features(position))

    def _store_analysis(self, analysis: ViewAnalysis, store_file: StoreFile) -> ViewResult:
        """Store the mask, and return the result that refers to it."""
        mask_name = store_file(encode_mask_png(analysis.segmented_view.mask), ".png")
        return self._build_result(
            analysis.quality_flags,
            analysis.indicators,
            analysis.scores,
            mask_name,
            analysis.features,
        )

    def _build_result(
        self,
        quality_flags: tuple[str, ...],
        indicators: dict[str, float | None],
        scores: dict[str, float],
        mask_name: str,
        features: bytes,
    ) -> ViewResult:
        detector = self.bundle.out_of_distribution_detector
        return ViewResult(
            bundle_id=self.bundle.schema.bundle_id,
            quality_flags=quality_flags,
            indicators=indicators,
            scores={name: round(score, DECIMAL_PLACES) for name, score in scores.items()},
            mask_name=mask_name,
            features=features,
            is_out_of_distribution=(
                detector is not None and detector.is_out_of_distribution(indicators, features)
            ),
        )


def create_segmenter(bundle: Bundle) -> Segmenter:
    """Return the bundle's segmenter, on the CPU."""
    backend = OnnxBackend(bundle.directory / SEGMENTER_FILE)
    return Segmenter(backend, bundle.manifest.segmenter_area_px)


def encode_mask_png(mask: np.ndarray) -> bytes:
    return encode_palette_png(mask, CLASS_PALETTE)
