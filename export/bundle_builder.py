"""Building a bundle whose calibration and quartiles come from the user's reference photos."""

import logging
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx

from ..core.atomic_files import write_file
from ..core.config import read_config
from ..core.errors import InvalidInputError
from ..core.media.images import read_pixels
from ..core.media.views import CaptureImages, ViewImage
from ..models.bundle import (
    ALERTS_FILE,
    BUNDLE_FORMAT_VERSION,
    INDICATORS_FILE,
    MANIFEST_FILE,
    SCENE_MODEL_FILE,
    SEGMENTER_FILE,
    STARTER_DIRECTORY,
    TENSORRT_SEGMENTER_FILE,
    TREES_DIRECTORY,
    Bundle,
    Manifest,
    load_bundle,
)
from ..models.indicators import Indicator
from ..models.measurement import ViewMeasurer
from ..models.scene import SCENE_OUTPUT_NAMES
from ..models.segmenter import FAST_AREA_PX
from ..models.trees import Scorer, TreeModel
from ..survey.records import ADULT_EYE_HEIGHT_M
from .bundle_writer import add_scene_model, remove_scorer_files, write_manifest
from .contrasts import provide_contrast
from .quantization import quantize_with_calibration, sample_calibration_batches
from .starter import StarterConfig, read_starter_config
from .starter_models import ReferenceViews, StarterModel, compute_gain, fit_starter_models

logger = logging.getLogger(__name__)

_CALIBRATION_PHOTO_COUNT = 200
_MIN_REFERENCE_VIEW_COUNT = 4
_SUPPORT_FILES = (SCENE_MODEL_FILE, INDICATORS_FILE, ALERTS_FILE)


def quantize_fast_segmenter(model: bytes, photo_paths: Sequence[Path]) -> tuple[bytes, bytes]:
    """Return the INT8 models for the CPU and for TensorRT, calibrated on `photo_paths`."""
    batches = sample_calibration_batches(photo_paths, _CALIBRATION_PHOTO_COUNT, FAST_AREA_PX)
    return quantize_with_calibration(model, batches)


def build_fast_bundle(model: bytes, photo_paths: Sequence[Path], output_directory: Path) -> Bundle:
    """Quantize the float32 segmenter `model`, and write a bundle of it with the starter scorer."""
    cpu_model, gpu_model = quantize_fast_segmenter(model, photo_paths)
    write_file(output_directory / SEGMENTER_FILE, cpu_model)
    write_file(output_directory / TENSORRT_SEGMENTER_FILE, gpu_model)
    _mirror_files(STARTER_DIRECTORY, output_directory, _SUPPORT_FILES)
    if not _has_scene_outputs(model):
        add_scene_model(output_directory)
    manifest = read_config(Manifest, STARTER_DIRECTORY / MANIFEST_FILE)
    manifest = manifest.model_copy(update={"format_version": BUNDLE_FORMAT_VERSION})
    config = read_starter_config()
    reference = _measure_reference_views(output_directory, manifest, photo_paths)
    # A new network's embedding has its own scale, so the built-in gains are no limit for it.
    models = fit_starter_models(config, _provide_contrasts(config), reference, max_gain=math.inf)
    return _write_scorer(output_directory, manifest, config, models, reference)


def build_starter_bundle(
    base_bundle: Bundle, photo_paths: Sequence[Path], output_directory: Path, config: StarterConfig
) -> Bundle:
    """Write a copy of `base_bundle` with the scorer in `config`, fitted to `photo_paths`."""
    if config.prompts and not base_bundle.has_image_embedding:
        config = _fall_back_to_curves(config, base_bundle)
    manifest = base_bundle.manifest
    contrasts = _provide_contrasts(config)
    reference = _measure_reference_views(base_bundle.directory, manifest, photo_paths)
    models = fit_starter_models(config, contrasts, reference, max_gain=_compute_max_built_in_gain())
    file_names = [SEGMENTER_FILE, TENSORRT_SEGMENTER_FILE, *_SUPPORT_FILES]
    _mirror_files(base_bundle.directory, output_directory, file_names)
    return _write_scorer(output_directory, manifest, config, models, reference)


def compute_quartiles(scores: np.ndarray) -> list[float]:
    """Return the first and third quartiles, rounded outwards to three decimal places.

    Trees give many views the same score, and a tie with a quartile must not count as a deficit.
    """
    first_quartile, third_quartile = np.percentile(scores, [25, 75]) * 1000
    return [math.floor(first_quartile - 0.1) / 1000, math.ceil(third_quartile + 0.1) / 1000]


def _has_scene_outputs(model: bytes) -> bool:
    return any(
        output.name in SCENE_OUTPUT_NAMES for output in onnx.load_from_string(model).graph.output
    )


def _fall_back_to_curves(config: StarterConfig, base_bundle: Bundle) -> StarterConfig:
    """Remove the prompts, or raise `InvalidInputError` if a dimension has nothing else."""
    problem = (
        f"The bundle {base_bundle.directory} has format {base_bundle.manifest.format_version}, "
        "whose feature vector has no image embedding for prompts to score"
    )
    advice = "Add --bundle fast, or prepare that segmenter again."
    if names := [name for name in config.prompts if not config.has_curves(name)]:
        raise InvalidInputError(f"{problem}: {', '.join(names)}. {advice}")
    logger.warning("%s. The scores will follow the curves alone. %s", problem, advice)
    return config.remove_prompts()


def _provide_contrasts(config: StarterConfig) -> dict[str, np.ndarray]:
    return {dimension: provide_contrast(prompts) for dimension, prompts in config.prompts.items()}


def _compute_max_built_in_gain() -> float:
    """Return the highest gain in the built-in bundle, whose reference is many different parks."""
    bundle = load_bundle()
    gains = (
        compute_gain(model.image_weights, bundle.scales[name])
        for name, model in bundle.tree_models.items()
        if model.image_weights is not None
    )
    return max(gains, default=math.inf)


def _measure_reference_views(
    directory: Path, manifest: Manifest, photo_paths: Sequence[Path]
) -> ReferenceViews:
    """Measure the photos with the models in `directory`, and omit those with quality flags."""
    indicators = read_config(dict[str, Indicator], directory / INDICATORS_FILE)
    measurer = ViewMeasurer(directory, manifest.segmenter_area_px, indicators)
    indicator_rows = []
    features = []
    for path in photo_paths:
        images = CaptureImages([ViewImage(read_pixels(path))])
        (measurement,) = measurer.measure_views(images, height_m=ADULT_EYE_HEIGHT_M)
        if not measurement.quality_flags:
            indicator_rows.append(measurement.indicators)
            features.append(measurement.features)
    if len(features) < _MIN_REFERENCE_VIEW_COUNT:
        raise InvalidInputError(
            f"Quartiles need at least {_MIN_REFERENCE_VIEW_COUNT} good photos, "
            f"and there are {len(features)}."
        )
    return ReferenceViews(indicator_rows, features)


def _write_scorer(
    directory: Path,
    base_manifest: Manifest,
    config: StarterConfig,
    models: Mapping[str, StarterModel],
    reference: ReferenceViews,
) -> Bundle:
    """Write `models` and the manifest to a directory that has a segmenter and indicators."""
    remove_scorer_files(directory)
    for name, model in models.items():
        model.write_files(directory / TREES_DIRECTORY / name)
    scales = {name: list(model.scale) for name, model in models.items() if model.scale}
    tree_models = {name: TreeModel(directory / TREES_DIRECTORY / name) for name in models}
    scorer = Scorer(tree_models, scales, should_compile=False)
    view_scores = list(map(scorer, reference.indicator_rows, reference.features))
    quartiles = {
        name: compute_quartiles(np.array([scores[name] for scores in view_scores]))
        for name in models
    }
    manifest = base_manifest.model_copy(
        update={
            "scorer": config.scorer,
            "scorer_note": config.scorer_note,
            "dimension_labels": config.dimension_labels,
            "cohort_labels": config.cohort_labels,
            "quartiles": quartiles,
            "starter_scales": scales,
            "trained_scores": {},
        }
    )
    return write_manifest(manifest, directory)


def _mirror_files(
    source_directory: Path, output_directory: Path, file_names: Iterable[str]
) -> None:
    """Copy each file, or delete it from `output_directory` if `source_directory` lacks it."""
    for file_name in file_names:
        source_path = source_directory / file_name
        if source_path.exists():
            write_file(output_directory / file_name, source_path.read_bytes())
        else:
            (output_directory / file_name).unlink(missing_ok=True)
