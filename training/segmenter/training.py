"""Training the built-in segmenters: fit the teacher, label the images, distil, and export."""

import copy
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from ...calibration.segmentation.ground_truth import read_allowed_classes
from ...core.atomic_files import write_file
from ...export.accurate.head import HEAD_WEIGHTS_PATH
from ...export.accurate.lora import LORA_FACTORS_PATH
from ...export.accurate.pruning import PRUNING_CONSTANTS_PATH
from .accurate import AccurateNetwork, fine_tune_accurate
from .backbone import Backbone
from .crops import CropSampler
from .dataset import SegmentationExample, read_mask_examples, read_photo_examples
from .distillation import distil_student, interpolate_weights
from .onnx_export import export_student_onnx
from .onnx_weights import initialize_from_bundle
from .pruning import compute_pruning_constants
from .student import Student
from .teacher import DistillationTarget, Teacher

T = TypeVar("T")

logger = logging.getLogger(__name__)

_DEFAULT_POINTS_PATH = Path(__file__).parent / "park-points.csv"
_PROGRESS_MESSAGE_COUNT = 10


def train_segmenter(
    labelled_directory: Path,
    photos_directory: Path,
    *,
    work_directory: Path,
    minutes: float,
    teacher_name: str,
    accurate_minutes: float = 0,
    points_path: Path | None = None,
    initial_bundle_directory: Path | None = None,
) -> bytes:
    """Train the student, and return it as a float32 ONNX model.

    It starts from the segmenter in `initial_bundle_directory`, or else from ImageNet weights. A
    second call with the same `work_directory` resumes. If `accurate_minutes` is positive, the npz
    files that export/accurate/ reads are also written to `work_directory`.
    """
    torch.manual_seed(0)
    teacher = Teacher(
        Backbone(teacher_name), read_allowed_classes(labelled_directory), work_directory / "patches"
    )
    examples = [
        *read_photo_examples(photos_directory, points_path or _DEFAULT_POINTS_PATH),
        *read_mask_examples(labelled_directory / "train"),
    ]
    for example in iterate_with_logging(examples, "Describing pictures"):
        teacher.load_or_compute_features(example)
    point_count = sum(len(example.points) for example in examples)
    logger.info("Fitting the teacher, with %s labelled points", f"{point_count:,}")
    teacher.fit(examples)
    targets = [
        teacher.create_target(example)
        for example in iterate_with_logging(examples, "Labelling pictures")
    ]
    if accurate_minutes:
        _train_accurate(teacher, examples, targets, work_directory, accurate_minutes)
    student = _train_student(targets, initial_bundle_directory, work_directory, minutes)
    model = export_student_onnx(student)
    write_file(work_directory / "float32.onnx", model)
    return model


def _train_student(
    targets: Sequence[DistillationTarget],
    initial_bundle_directory: Path | None,
    work_directory: Path,
    minutes: float,
) -> Student:
    logger.info("Training `fast`")
    student = Student()
    sampler = CropSampler(targets, np.random.default_rng(0))
    if initial_bundle_directory:
        initialize_from_bundle(student, initial_bundle_directory, sampler)
    initial_student = copy.deepcopy(student)
    distil_student(student, sampler, minutes=minutes, checkpoint_path=work_directory / "student.pt")
    if initial_bundle_directory:
        interpolate_weights(student, initial_student, sampler)
    return student


def _train_accurate(
    teacher: Teacher,
    examples: Sequence[SegmentationExample],
    targets: Sequence[DistillationTarget],
    work_directory: Path,
    minutes: float,
) -> None:
    """Prune and fine-tune a copy of `teacher`, and write its npz files to `work_directory`."""
    pruning_constants_path = work_directory / PRUNING_CONSTANTS_PATH.name
    if not pruning_constants_path.exists():
        logger.info("Pruning the teacher")
        write_file(pruning_constants_path, compute_pruning_constants(teacher, examples))
    logger.info("Training `accurate`")
    network = AccurateNetwork(teacher, pruning_constants_path)
    # Unlabelled images would only reinforce the teacher's errors.
    labelled_targets = [
        target
        for target, example in zip(targets, examples, strict=True)
        if example.mask_path or example.points
    ]
    fine_tune_accurate(
        network, labelled_targets, minutes=minutes, checkpoint_path=work_directory / "accurate.pt"
    )
    write_file(work_directory / LORA_FACTORS_PATH.name, network.serialize_lora_factors())
    write_file(work_directory / HEAD_WEIGHTS_PATH.name, network.head.serialize_weights())


def iterate_with_logging(examples: Sequence[T], stage_name: str) -> Iterator[T]:
    """Yield `examples`, and log the progress at even intervals."""
    logged_indices = set(
        np.linspace(0, len(examples), _PROGRESS_MESSAGE_COUNT, endpoint=False, dtype=int)
    )
    for index, example in enumerate(examples):
        if index in logged_indices:
            logger.info("%s: %s of %s", stage_name, f"{index:,}", f"{len(examples):,}")
        yield example
