"""Adding a scene head to a `fast` segmenter, whose own weights stay as they are."""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import torch

from ...calibration.segmentation.ground_truth import read_allowed_classes
from ...core.media.transforms import resize_image
from ...export import siglip
from ...models.bundle import TENSORRT_SEGMENTER_FILE
from ...models.segmenter import Segmenter
from ..segmenter.onnx_export import export_student_onnx
from ..segmenter.onnx_weights import load_student_weights
from ..segmenter.scene_head import SceneHead
from ..segmenter.student import Student
from ..segmenter.training import iterate_with_logging
from .dense_heads import fit_dense_heads
from .linear_heads import fit_attributes, fit_embedding
from .samples import SampleExtractor
from .views import TrainingView

logger = logging.getLogger(__name__)

_MAX_EMBEDDED_VIEW_COUNT = 2500
"""SigLIP is the slowest teacher, and a linear map gains little from more views."""


def train_scene_head(
    views: Sequence[TrainingView],
    base_directory: Path,
    teacher: Segmenter,
    embed_images: Callable[[Iterable[np.ndarray]], np.ndarray] = siglip.embed_images,
) -> bytes:
    """Return the `fast` of the bundle in `base_directory` with a new head, as float32 ONNX."""
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    student = Student()
    # Any image serves to separate the batch norms, because they stay in evaluation mode.
    rgb = torch.from_numpy(resize_image(views[0].read_rgb(), 256, 256)).permute(2, 0, 1)
    load_student_weights(student, base_directory / TENSORRT_SEGMENTER_FILE, rgb[None].float())

    blocked_views = [view for view in views if np.mean(view.obstructions) == 1]
    extractor = SampleExtractor(student, teacher, _read_allowed_classes(views), blocked_views)
    samples_by_view = [
        list(extractor.extract_samples(view, rng))
        for view in iterate_with_logging(views, "Describing views")
    ]
    samples = [sample for view_samples in samples_by_view for sample in view_samples]
    logger.info("Fitting the heads to %s images", f"{len(samples):,}")
    head = SceneHead()
    fit_dense_heads(head, samples)
    features = np.stack([sample.features for sample in samples])
    fit_attributes(head, features, np.array([sample.attributes for sample in samples]))

    indices = rng.permutation(len(views))[:_MAX_EMBEDDED_VIEW_COUNT]
    embedded_views = iterate_with_logging([views[index] for index in indices], "Embedding views")
    embeddings = embed_images(view.read_rgb() for view in embedded_views)
    whole_features = np.stack([samples_by_view[index][0].features for index in indices])
    fit_embedding(head, whole_features, embeddings)
    return export_student_onnx(student, head)


def _read_allowed_classes(views: Sequence[TrainingView]) -> np.ndarray:
    """Read the label map of the first view that has a mask."""
    for view in views:
        if view.mask_path.exists():
            return read_allowed_classes(view.mask_path.parents[2])
    return np.empty(0, bool)
