"""The teacher, which is DINOv2 with a trained head, and the distillation targets that it makes."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional as F

from ...core.atomic_files import write_file
from ...core.media.transforms import resize_nearest
from ...models.classes import CLASS_GROUPS, get_class_indices
from ...models.segmenter import FAST_AREA_PX, prepare_input_batch
from .backbone import Backbone
from .dataset import SegmentationExample
from .head import Head
from .point_sampling import (
    BalancedSampler,
    PointSamples,
    TrainingPoints,
    convert_labelled_points,
    extract_point_samples,
    sample_mask_points,
)

FEATURE_COUNT = 128
# A mask supplies the boundaries, so its image needs fewer patches than a photo without one.
_PATCH_COUNT_WITH_MASK = 420
_PATCH_COUNT_WITHOUT_MASK = 1100
_MAX_HEAD_STEP_COUNT = 3500
_PCA_POINTS_PER_SAMPLER = 20_000
_OFTEN_UNLABELLED_CLASSES = get_class_indices(["wall", "fence", "seat", "pole", "sign", "bin"])
"""Most public masks label these as part of their background."""
_VEGETATION_CLASSES = get_class_indices(CLASS_GROUPS["vegetation"])
_GREEN_THRESHOLD = 124
"""A pixel is green below this value on the a axis of 8-bit Lab, where grey is 128."""


@dataclass(frozen=True)
class DistillationTarget:
    """An image and the outputs expected of the student. Each array covers the whole image."""

    rgb: np.ndarray
    probabilities: np.ndarray
    """Rows × columns × classes, from 0 to 255."""
    features: np.ndarray
    """Rows × columns × `FEATURE_COUNT`: the principal components of the teacher's features."""
    has_mask: bool


class Teacher:
    """`allowed_classes` is boolean, label values × classes, and applies to every mask."""

    def __init__(
        self, backbone: Backbone, allowed_classes: np.ndarray, cache_directory: Path
    ) -> None:
        self.backbone = backbone
        self.head = Head(1)  # A placeholder until `fit`, as are the PCA tensors.
        self._allowed_classes = allowed_classes
        self._cache_directory = cache_directory / Path(backbone.name).name
        self._pca_mean = torch.empty(0)
        self._pca_components = torch.empty(0)

    def load_or_compute_features(self, example: SegmentationExample) -> np.ndarray:
        """Return the backbone's patch features for `example`, which are cached on disk."""
        patch_count = _PATCH_COUNT_WITH_MASK if example.mask_path else _PATCH_COUNT_WITHOUT_MASK
        cache_path = self._cache_directory / f"{example.cache_key}-{patch_count}.npy"
        if not cache_path.exists():
            buffer = io.BytesIO()
            np.save(
                buffer,
                self.backbone.compute_features(example.read_rgb(), max_patch_count=patch_count),
            )
            write_file(cache_path, buffer.getvalue())
        return np.load(cache_path)

    def fit(self, examples: Sequence[SegmentationExample]) -> None:
        """Train the head on the masks and labelled points, and fit the PCA of the features."""
        rng = np.random.default_rng(0)
        mask_samples = []
        for example in examples:
            if example.mask_path:
                points = sample_mask_points(example.read_mask(), self._allowed_classes, rng)
                mask_samples.append(self._extract_samples(example, points))
        point_samples = [
            self._extract_samples(example, convert_labelled_points(example.points, rng))
            for example in examples
            if example.points
        ]
        samplers = [
            BalancedSampler(samples) for samples in (mask_samples, point_samples) if samples
        ]

        self.head = Head(samplers[0].samples.features.shape[1])
        point_count = sum(len(sampler.samples.features) for sampler in samplers)
        self.head.fit(samplers, step_count=min(point_count, _MAX_HEAD_STEP_COUNT), rng=rng)
        batches = [sampler.sample_batch(_PCA_POINTS_PER_SAMPLER, rng) for sampler in samplers]
        self._fit_pca(torch.cat([batch.features for batch in batches]).float())

    @torch.inference_mode()
    def create_target(self, example: SegmentationExample) -> DistillationTarget:
        """Return the teacher's predictions for `example`, constrained by its mask if it has one."""
        rgb = example.read_rgb()
        features = self.load_or_compute_features(example)
        probabilities = self.head.predict_probabilities(features, resize_for_head(rgb))
        if example.mask_path:
            mask = resize_nearest(example.read_mask(), probabilities.shape[:2])
            allowed_classes = torch.from_numpy(self._allowed_classes[mask])
            probabilities = _suppress_grey_vegetation(probabilities, allowed_classes, rgb)
            probabilities = _constrain_to_labels(probabilities, allowed_classes)
        components = (torch.from_numpy(features).float() - self._pca_mean) @ self._pca_components
        return DistillationTarget(
            rgb=rgb,
            probabilities=(probabilities * 255).round().byte().numpy(),
            features=components.numpy(),
            has_mask=example.mask_path is not None,
        )

    def _extract_samples(
        self, example: SegmentationExample, points: TrainingPoints
    ) -> PointSamples:
        features = self.load_or_compute_features(example)
        return extract_point_samples(points, features, resize_for_head(example.read_rgb()))

    def _fit_pca(self, features: torch.Tensor) -> None:
        """Keep the first `FEATURE_COUNT` components, scaled so that their mean variance is 1."""
        self._pca_mean = features.mean(0)
        variances, eigenvectors = torch.linalg.eigh((features - self._pca_mean).T.cov())
        scale = variances[-FEATURE_COUNT:].mean().sqrt()
        self._pca_components = eigenvectors[:, -FEATURE_COUNT:].flip(1) / scale


def resize_for_head(rgb: np.ndarray) -> np.ndarray:
    """Resize an image to the head's input size, which is that of the `accurate` segmenter."""
    return prepare_input_batch(rgb, FAST_AREA_PX)[0]


def _constrain_to_labels(
    probabilities: torch.Tensor, allowed_classes: torch.Tensor
) -> torch.Tensor:
    """Shift `probabilities` towards the classes that each label allows, where there is a label."""
    priors = allowed_classes.float()
    priors[..., _OFTEN_UNLABELLED_CLASSES] = priors[..., _OFTEN_UNLABELLED_CLASSES].clamp(min=0.4)
    posteriors = F.normalize((probabilities + 1e-6) * priors, p=1, dim=2)
    # Public masks are imprecise, so the unconstrained prediction keeps some weight.
    blended = 0.75 * posteriors + 0.25 * probabilities
    return torch.where(allowed_classes.any(2, keepdim=True), blended, probabilities)


def _suppress_grey_vegetation(
    probabilities: torch.Tensor, allowed_classes: torch.Tensor, rgb: np.ndarray
) -> torch.Tensor:
    """Penalize vegetation at pixels that are not green and whose label allows both tree and rock.

    "Mountain" is such a label. Without the penalty, the head classifies bare slopes as trees.
    """
    resized = cv2.resize(rgb, probabilities.shape[1::-1], interpolation=cv2.INTER_AREA)
    is_green = torch.from_numpy(cv2.cvtColor(resized, cv2.COLOR_RGB2Lab)[..., 1] < _GREEN_THRESHOLD)
    is_ambiguous = allowed_classes[..., get_class_indices(["tree", "rock"])].all(2)
    weights = torch.ones_like(probabilities)
    weights[..., _VEGETATION_CLASSES] = torch.where(is_ambiguous & ~is_green, 0.03, 1.0)[..., None]
    return F.normalize(probabilities * weights, p=1, dim=2)
