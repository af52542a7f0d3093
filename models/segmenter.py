"""Running a segmenter: one forward pass gives a mask, person probabilities and a feature vector."""

import math
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from ..core.errors import InvalidInputError, ParksightError
from ..core.media.transforms import resize_image
from .classes import CLASS_NAMES, OUTSIDE_INDEX
from .scene import SCENE_OUTPUT_NAMES, Scene, decode_scene

INPUT_NAME = "rgb"
OUTPUT_NAMES = ("mask", "people", "features")
EMBEDDING_SIZE = 768
"""The length of SigLIP 2's image embedding, which the start of a feature vector estimates."""
FAST_AREA_PX = 448 * 352
MIN_SIDE_PX = 96
MAX_SIDE_PX = 1024
_SIDE_MULTIPLE_PX = 32
"""The network's largest stride, which must divide both sides of its input."""
_CV_CPU_AVX_512VNNI = 23
"""An OpenCV constant that its Python binding does not export."""


class SegmenterError(ParksightError):
    """A backend cannot run, or its output is invalid for any input."""


class Backend(Protocol):
    name: str

    def run_inference(self, batch: np.ndarray) -> list[np.ndarray]:
        """Return the tensors of `select_output_names`, for 1 × height × width × 3 8-bit RGB."""
        ...


class OnnxBackend:
    """onnxruntime on the CPU. It is thread-safe. A `thread_count` of 0 uses every core."""

    name = "CPU"

    def __init__(self, path: Path, *, thread_count: int = 1) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = thread_count
        options.log_severity_level = 3
        # A thread that spin-waits between frames drains the battery.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # On x86 without VNNI, 8-bit weights overflow. With VNNI, this option halves the speed.
        if not cv2.checkHardwareSupport(_CV_CPU_AVX_512VNNI):
            options.add_session_config_entry("session.x64quantprecision", "1")
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors have no narrower base class.
            raise InvalidInputError(f"Cannot load the segmenter {path}: {error}") from error
        available_names = [output.name for output in self._session.get_outputs()]
        self._output_names = select_output_names(available_names)

    def run_inference(self, batch: np.ndarray) -> list[np.ndarray]:
        outputs = self._session.run(self._output_names, {INPUT_NAME: batch})
        return [np.asarray(output) for output in outputs]


@dataclass(frozen=True)
class Segmentation:
    """A segmenter's output. Its grids cover the entire image, at different resolutions."""

    mask: np.ndarray
    """Each pixel's class index, or `OUTSIDE_INDEX`."""
    person_probabilities: np.ndarray
    """The probability, from 0 to 1, that each cell shows a person."""
    features: np.ndarray
    vehicle_probabilities: np.ndarray | None = None
    """This and `scene` are None unless the segmenter is a `fast` with a scene head."""
    scene: Scene | None = None


@dataclass(frozen=True)
class Segmenter:
    backend: Backend
    area_px: int
    """Images are resized to about this pixel count, preserving their aspect ratio."""

    def __call__(self, pixels: np.ndarray) -> Segmentation:
        """Segment RGB or RGBA. Fully transparent pixels get `OUTSIDE_INDEX`."""
        batch = prepare_input_batch(pixels, self.area_px)
        outputs = [output[0] for output in run_and_validate(self.backend, batch)]
        mask, person_probabilities, features, *scene_outputs = outputs
        if pixels.shape[2] == 4:
            alpha = cv2.resize(pixels[..., 3], mask.shape[::-1], interpolation=cv2.INTER_NEAREST)
            if alpha.any():  # Some programs write an unused alpha channel that is 0 everywhere.
                mask = np.where(alpha == 0, np.uint8(OUTSIDE_INDEX), mask)
        if not scene_outputs:
            return Segmentation(mask, person_probabilities, features)
        vehicle_probabilities, layout, attributes = scene_outputs
        scene = decode_scene(layout, attributes)
        return Segmentation(mask, person_probabilities, features, vehicle_probabilities, scene)


def select_output_names(available_names: Container[str]) -> list[str]:
    """Return `OUTPUT_NAMES`, followed by `SCENE_OUTPUT_NAMES` if a model has those."""
    return [*OUTPUT_NAMES, *(name for name in SCENE_OUTPUT_NAMES if name in available_names)]


def run_and_validate(backend: Backend, batch: np.ndarray) -> list[np.ndarray]:
    """Return the backend's outputs, or raise `SegmenterError` if they are invalid.

    Without this check, NaN logits would give a mask of class 0, which is sky.
    """
    outputs = backend.run_inference(batch)
    mask, _, features, *_ = outputs
    is_finite = all(np.isfinite(output).all() for output in outputs[1:])
    if not (is_finite and features.any() and mask.max() < len(CLASS_NAMES)):
        raise SegmenterError(f"The {backend.name} segmenter gave impossible output.")
    return outputs


def prepare_input_batch(pixels: np.ndarray, area_px: int) -> np.ndarray:
    """Return a 1 × height × width × 3 network input that has about `area_px` pixels."""
    height, width = pixels.shape[:2]
    scale = math.sqrt(area_px / (height * width))
    resized = resize_image(pixels, _round_side(width * scale), _round_side(height * scale))
    return np.ascontiguousarray(resized[None, ..., :3])


def _round_side(side_px: float) -> int:
    """Return the nearest side length that the network accepts."""
    rounded_px = round(side_px / _SIDE_MULTIPLE_PX) * _SIDE_MULTIPLE_PX
    return min(max(rounded_px, MIN_SIDE_PX), MAX_SIDE_PX)
