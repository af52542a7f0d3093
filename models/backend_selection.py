"""Selecting the segmenter's backend: TensorRT if it is installed and valid, otherwise the CPU."""

import logging
from importlib.util import find_spec

import numpy as np

from ..core.media.images import read_pixels
from .bundle import SEGMENTER_FILE, TENSORRT_SEGMENTER_FILE, Bundle
from .sample_image import SAMPLE_IMAGE_PATH
from .segmenter import Backend, OnnxBackend, Segmenter, SegmenterError, run_and_validate

logger = logging.getLogger(__name__)

# The two INT8 models round differently, so they disagree at class boundaries and wherever the
# probabilities are close.
_MIN_MASK_AGREEMENT = 0.9
_MIN_FEATURE_CORRELATION = 0.9


class FallbackBackend:
    """Runs on TensorRT until its first error, and on the CPU from then on."""

    def __init__(self, bundle: Bundle) -> None:
        self._cpu_backend = OnnxBackend(bundle.directory / SEGMENTER_FILE)
        self._active_backend: Backend = self._cpu_backend
        self.name = self._cpu_backend.name
        self.fallback_reason: str | None = None
        """The message that explains why TensorRT is installed but not in use."""
        if _is_tensorrt_installed():
            try:
                self._activate_backend(self._create_validated_gpu_backend(bundle))
            except Exception as error:  # No driver error of any type may stop a survey.
                self._fall_back_to_cpu(error)

    def run_inference(self, batch: np.ndarray) -> list[np.ndarray]:
        if self._active_backend is not self._cpu_backend:
            try:
                return run_and_validate(self._active_backend, batch)
            except SegmenterError as error:
                self._fall_back_to_cpu(error)
        return self._cpu_backend.run_inference(batch)

    def _create_validated_gpu_backend(self, bundle: Bundle) -> Backend:
        """Raise `SegmenterError` if TensorRT and the CPU disagree on the sample image."""
        from .tensorrt_backend import TensorRtBackend

        area_px = bundle.manifest.segmenter_area_px
        pixels = read_pixels(SAMPLE_IMAGE_PATH)
        gpu_backend = TensorRtBackend(bundle.directory / TENSORRT_SEGMENTER_FILE, area_px)
        actual = Segmenter(gpu_backend, area_px)(pixels)
        expected = Segmenter(self._cpu_backend, area_px)(pixels)
        agreement = np.mean(actual.mask == expected.mask)
        correlation = np.corrcoef(actual.features, expected.features)[0, 1]
        # The negated form also rejects a correlation of NaN.
        if not (agreement >= _MIN_MASK_AGREEMENT and correlation >= _MIN_FEATURE_CORRELATION):
            raise SegmenterError(
                f"On a test picture, {agreement:.0%} of its mask agrees with the CPU's, "
                f"and its features correlate at {correlation:.2f}."
            )
        return gpu_backend

    def _activate_backend(self, backend: Backend) -> None:
        self._active_backend = backend
        self.name = backend.name

    def _fall_back_to_cpu(self, error: Exception) -> None:
        self._activate_backend(self._cpu_backend)
        self.fallback_reason = f"TensorRT failed, so the slower CPU is in use. {error}"
        logger.info("%s", self.fallback_reason)


def _is_tensorrt_installed() -> bool:
    module_spec = find_spec("tensorrt")
    # Type stubs alone form a namespace package, which has no origin.
    return bool(module_spec and module_spec.origin)
