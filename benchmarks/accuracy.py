"""The accuracy of parksight's segmenters, and of the DeepLabV3-MobileNetV2 baseline.

python benchmarks/accuracy.py DATA [FLOAT32.onnx]
"""

import io
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from deeplab import DeepLabSegmenter
from parksight.calibration.segmentation.ground_truth import read_ground_truths
from parksight.calibration.segmentation.mask_metrics import (
    build_indicator_rows,
    compare_masks,
    compute_overlap,
)
from parksight.calibration.segmentation.point_metrics import (
    PointPrediction,
    compute_class_accuracy,
    compute_class_recalls,
    compute_group_accuracy,
    compute_mean_recall,
)
from parksight.calibration.segmentation.points import LabelledPoint, read_points
from parksight.core.concurrency import map_with_prefetch
from parksight.core.media.images import read_pixels
from parksight.core.tables.reader import read_keyed_rows
from parksight.export.provisioning import provide_bundle
from parksight.models.bundle import SEGMENTER_FILE, TENSORRT_SEGMENTER_FILE, load_bundle
from parksight.models.classes import CLASS_NAMES, get_class_indices
from parksight.models.pipeline import create_segmenter
from parksight.models.scoring import score
from parksight.models.segmenter import OnnxBackend, Segmenter
from parksight.survey.discovery import list_images
from PIL import Image

T = TypeVar("T")

BASELINE_NAME = "DeepLabV3"
BUNDLE_NAMES = ("fast", "accurate")
FAST_BUNDLE = load_bundle()
INDICATORS = FAST_BUNDLE.indicators


def evaluate_test_points(
    directory: Path, bundle_names: Iterable[str], baseline: DeepLabSegmenter
) -> None:
    """Print each model's accuracy on park-eval. parksight's masks come from `score`.

    Accuracy uses the randomly sampled points only. Recall uses every point.
    """
    points_path = directory / "points.csv"
    image_directory = directory / "images"
    points_by_image = read_points(points_path)
    rows = [row for _, row in read_keyed_rows(points_path, ["image"])]
    is_random_by_point = [
        row["sampling"] == "random"
        for image_name in points_by_image
        for row in rows
        if row["image"] == image_name
    ]
    masks_by_model = {
        BASELINE_NAME: [
            baseline.predict_mask(read_pixels(image_directory / name)) for name in points_by_image
        ]
    }
    for model_name in bundle_names:
        masks_by_image, alert_count = _score_with_masks(image_directory, model_name)
        masks_by_model[model_name] = [masks_by_image[name] for name in points_by_image]
        print(f"{model_name}: alerts at {alert_count} of {len(points_by_image)} photos")

    for model_name, masks in masks_by_model.items():
        predictions = _sample_predictions(points_by_image, masks)
        random_predictions = [
            prediction
            for prediction, is_random in zip(predictions, is_random_by_point, strict=True)
            if is_random
        ]
        print(f"{model_name}: {_format_point_metrics(random_predictions, predictions)}")
        _print_details(
            f"{class_name} {recall:.2f} ({point_count})"
            for class_name, (recall, point_count) in compute_class_recalls(predictions).items()
        )


def evaluate_validation_points(data_directory: Path, model_name: str, segmenter: Segmenter) -> None:
    """Print the accuracy on the points for model selection, which keep park-eval a test set."""
    photo_directories = {"set-aside": data_directory / "park-photos", "unseen": data_directory}
    for set_name, photo_directory in photo_directories.items():
        points_by_image = read_points(Path(__file__).parent / f"{set_name}-points.csv")
        masks = _predict_masks(segmenter, [photo_directory / name for name in points_by_image])
        predictions = _sample_predictions(points_by_image, masks)
        print(f"{model_name}, {set_name}: {_format_point_metrics(predictions, predictions)}")


def evaluate_masks(
    directory: Path, segmenters_by_name: Mapping[str, Segmenter], baseline: DeepLabSegmenter
) -> None:
    """Print IoU and indicator errors against ground-truth masks."""
    truths_by_path = dict(read_ground_truths(directory))
    masks_by_model = {
        BASELINE_NAME: [baseline.predict_mask(read_pixels(path)) for path in truths_by_path]
    }
    for model_name, segmenter in segmenters_by_name.items():
        masks_by_model[model_name] = _predict_masks(segmenter, truths_by_path)

    for model_name, masks in masks_by_model.items():
        comparisons = []
        for (path, truth), mask in zip(truths_by_path.items(), masks, strict=True):
            if comparison := compare_masks(path, read_pixels(path), truth, mask, INDICATORS):
                comparisons.append(comparison)
        print(f"{model_name}, IoU and mean error:")
        _print_details(
            f"{row['indicator']} {row['iou']:.2f} {row['mean_error']:.3f}"
            for row in build_indicator_rows(comparisons, INDICATORS)
            if "iou" in row
        )
        overlaps = {
            name: compute_overlap(comparisons, get_class_indices([name])) for name in CLASS_NAMES
        }
        _print_details(f"{name} {overlap.iou:.2f}" for name, overlap in overlaps.items() if overlap)


def evaluate_robustness(photo_directory: Path, model_name: str, segmenter: Segmenter) -> None:
    """Print the mean absolute change in three indicators under each image perturbation."""
    perturbations = {
        "mirrored": lambda rgb: rgb[:, ::-1].copy(),
        "30% darker": lambda rgb: cv2.convertScaleAbs(rgb, alpha=0.7),
        "30% brighter": lambda rgb: cv2.convertScaleAbs(rgb, alpha=1.3),
        "JPEG 60": _recompress_jpeg,
    }
    class_groups = [INDICATORS[name].classes for name in ("gvi", "svi", "wr")]

    def compute_fractions(rgb: np.ndarray) -> np.ndarray:
        mask = segmenter(rgb).mask
        return np.array([np.isin(mask, classes).mean() for classes in class_groups])

    def compute_changes(path: Path) -> np.ndarray:
        rgb = read_pixels(path)
        original = compute_fractions(rgb)
        perturbed = [compute_fractions(perturb(rgb)) for perturb in perturbations.values()]
        return abs(np.array(perturbed) - original)

    changes = _map_in_parallel(compute_changes, list_images(photo_directory))
    mean_changes = np.mean(changes, axis=0).round(4).tolist()
    changes_by_perturbation = dict(zip(perturbations, mean_changes, strict=True))
    print(f"{model_name}, mean change in gvi, svi and wr: {changes_by_perturbation}")


def evaluate_quantization(photo_directory: Path, float32_path: Path) -> None:
    """For each quantized model, print the pixel fraction that differs most from float32's."""
    classes_by_name = {
        name: indicator.classes
        for name, indicator in INDICATORS.items()
        if indicator.measure == "share"
    }
    classes_by_name |= {name: get_class_indices([name]) for name in CLASS_NAMES}

    def compute_fractions(model_path: Path) -> np.ndarray:
        """Return an array with a row for each of `classes_by_name`, and a column for each photo."""
        segmenter = Segmenter(OnnxBackend(model_path), FAST_BUNDLE.manifest.segmenter_area_px)
        masks = _predict_masks(segmenter, list_images(photo_directory))
        fractions = np.array(
            [np.bincount(mask.ravel(), minlength=256) / mask.size for mask in masks]
        )
        return np.array([fractions[:, classes].sum(axis=1) for classes in classes_by_name.values()])

    reference = compute_fractions(float32_path)
    for file_name in (SEGMENTER_FILE, TENSORRT_SEGMENTER_FILE):
        errors = np.abs(compute_fractions(FAST_BUNDLE.directory / file_name) - reference)
        mean_errors = errors.mean(axis=1)
        name = list(classes_by_name)[mean_errors.argmax()]
        print(f"{file_name} against float32: max mean error {mean_errors.max():.4f}, in {name}")


def _map_in_parallel(function: Callable[[Path], T], paths: Iterable[Path]) -> list[T]:
    return [future.result() for _, future in map_with_prefetch(function, paths)]


def _predict_masks(segmenter: Segmenter, paths: Iterable[Path]) -> list[np.ndarray]:
    return _map_in_parallel(lambda path: segmenter(read_pixels(path)).mask, paths)


def _score_with_masks(image_directory: Path, bundle_name: str) -> tuple[dict[str, np.ndarray], int]:
    """Return the masks by image name, and the number of nodes that have an alert."""
    with tempfile.TemporaryDirectory() as survey_directory:
        nodes = score(image_directory, out=survey_directory, masks=True, bundle=bundle_name).nodes
        masks_by_image = {
            Path(row["source"]).name: np.array(Image.open(Path(survey_directory, row["mask"])))
            for _, row in read_keyed_rows(Path(survey_directory, "views.csv"), ["mask"])
        }
    return masks_by_image, sum(bool(node.alerts) for node in nodes)


def _sample_predictions(
    points_by_image: Mapping[str, Sequence[LabelledPoint]], masks: Sequence[np.ndarray]
) -> list[PointPrediction]:
    return [
        (point, int(point.sample_grid(mask)))
        for points, mask in zip(points_by_image.values(), masks, strict=True)
        for point in points
    ]


def _recompress_jpeg(rgb: np.ndarray) -> np.ndarray:
    buffer = io.BytesIO()
    Image.fromarray(rgb).save(buffer, "JPEG", quality=60)
    return np.asarray(Image.open(buffer))


def _format_point_metrics(
    accuracy_predictions: Sequence[PointPrediction], recall_predictions: Sequence[PointPrediction]
) -> str:
    return (
        f"class {compute_class_accuracy(accuracy_predictions):.3f}, "
        f"group {compute_group_accuracy(accuracy_predictions):.3f}, "
        f"mean recall {compute_mean_recall(recall_predictions):.3f}"
    )


def _print_details(details: Iterable[str]) -> None:
    print("  ", ", ".join(details))


def main() -> None:
    data_directory = Path(sys.argv[1])
    segmenters_by_name = {name: create_segmenter(provide_bundle(name)) for name in BUNDLE_NAMES}
    baseline = DeepLabSegmenter(data_directory, thread_count=2)
    evaluate_test_points(data_directory / "park-eval", BUNDLE_NAMES, baseline)
    for name, segmenter in segmenters_by_name.items():
        evaluate_validation_points(data_directory, name, segmenter)
        evaluate_robustness(data_directory / "park-eval/images", name, segmenter)
    evaluate_masks(data_directory / "labelled/val", segmenters_by_name, baseline)
    if sys.argv[2:]:
        evaluate_quantization(data_directory / "park-photos", Path(sys.argv[2]))


if __name__ == "__main__":
    main()
