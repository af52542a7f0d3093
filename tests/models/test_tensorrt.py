"""The TensorRT backend. TensorRT-RTX builds real engines, and a fake GPU runs inference."""

import ctypes
import importlib
import logging
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import SimpleNamespace

import numpy as np
import pytest
from parksight.models.backend_selection import FallbackBackend
from parksight.models.bundle import STARTER_DIRECTORY, TENSORRT_SEGMENTER_FILE, load_bundle
from parksight.models.scene import SCENE_OUTPUT_NAMES
from parksight.models.segmenter import (
    INPUT_NAME,
    OUTPUT_NAMES,
    OnnxBackend,
    SegmenterError,
    prepare_input_batch,
)
from parksight.models.tensorrt_engine import build_engine
from support.media import crop_sample_image

BUNDLE = load_bundle()
AREA_PX = BUNDLE.manifest.segmenter_area_px
MODEL_PATH = STARTER_DIRECTORY / TENSORRT_SEGMENTER_FILE
ALL_OUTPUT_NAMES = (*OUTPUT_NAMES, *SCENE_OUTPUT_NAMES)
BACKEND_MODULE = "parksight.models.tensorrt_backend"


class FakeTensorRtLogger:
    Severity = SimpleNamespace(ERROR=1)

    def __init__(self, severity):
        pass


class FakeGpu:
    """TensorRT's runtime, engine and context, and CUDA's memory calls, on the CPU.

    As on a GPU, an enqueued operation does not run until the stream is synchronized.
    """

    num_io_tensors = 1 + len(ALL_OUTPUT_NAMES)

    def __init__(self, cuda, monkeypatch):
        self.allocations = []
        self.build_count = 0
        self.transform_outputs = lambda outputs: outputs
        self.onnx_backend = OnnxBackend(MODEL_PATH)
        self.trt = SimpleNamespace(
            __spec__=ModuleSpec("tensorrt", None, origin="fake"),
            __version__="10.3.0",
            Logger=FakeTensorRtLogger,
            Dims=tuple,
            Runtime=lambda logger: self,
            ICudaEngine=FakeGpu,
            nptype=lambda dtype: dtype,
        )
        self._pending_operations = []
        self._buffers = {}
        self._shapes = {}
        self._patch_cuda(cuda, monkeypatch)
        monkeypatch.setitem(sys.modules, "tensorrt", self.trt)
        # Import the backend again, so that it binds this instance's fake module.
        monkeypatch.delitem(sys.modules, BACKEND_MODULE, raising=False)
        backend_module = importlib.import_module(BACKEND_MODULE)
        monkeypatch.setattr(backend_module, "build_engine", self._build_engine)

    def deserialize_cuda_engine(self, content):
        return self if content == self.trt.__version__.encode() else None

    def create_execution_context(self):
        return self

    def set_input_shape(self, name, shape):
        _, height, width, _ = shape
        self._shapes = {
            INPUT_NAME: shape,
            "mask": (1, height // 2, width // 2),
            "people": (1, height // 8, width // 8),
            "features": (1, 1856),
            "vehicles": (1, height // 8, width // 8),
            "layout": (1, 3, height // 32, width // 32),
            "attributes": (1, 2),
        }
        return True

    def get_tensor_name(self, index):
        return (INPUT_NAME, *ALL_OUTPUT_NAMES)[index]

    def get_tensor_shape(self, name):
        return self._shapes[name]

    def get_tensor_dtype(self, name):
        return np.uint8 if name in (INPUT_NAME, "mask") else np.float32

    def set_tensor_address(self, name, address):
        self._buffers[name] = next(
            buffer for buffer in self.allocations if buffer.ctypes.data == address
        )

    def execute_async_v3(self, stream):
        self._pending_operations.append(self._run_inference)
        return True

    def _patch_cuda(self, cuda, monkeypatch):
        def add_success_code(function):
            return lambda *arguments: (cuda.cudaError_t.cudaSuccess, function(*arguments))

        properties = SimpleNamespace(name=b"Orin", major=8, minor=7)
        functions = {
            "cudaStreamCreate": lambda: 7,
            "cudaDriverGetVersion": lambda: 12060,
            "cudaGetDeviceProperties": lambda device_index: properties,
            "cudaMalloc": self._allocate_memory,
            "cudaMallocHost": self._allocate_memory,
            "cudaMemcpyAsync": self._enqueue_copy,
            "cudaStreamSynchronize": self._synchronize_stream,
        }
        for name, function in functions.items():
            monkeypatch.setattr(cuda, name, add_success_code(function))

    def _allocate_memory(self, size_bytes):
        self.allocations.append(np.zeros(size_bytes, np.uint8))
        return self.allocations[-1].ctypes.data

    def _enqueue_copy(self, destination, source, size_bytes, kind, stream):
        self._pending_operations.append(lambda: ctypes.memmove(destination, source, size_bytes))

    def _synchronize_stream(self, stream):
        while self._pending_operations:
            self._pending_operations.pop(0)()

    def _build_engine(self, *_):
        self.build_count += 1
        return self.trt.__version__.encode()

    def _get_tensor(self, name):
        return np.ndarray(self._shapes[name], self.get_tensor_dtype(name), self._buffers[name])

    def _run_inference(self):
        outputs = self.onnx_backend.run_inference(self._get_tensor(INPUT_NAME))
        for name, output in zip(ALL_OUTPUT_NAMES, self.transform_outputs(outputs), strict=True):
            self._get_tensor(name)[:] = output


@pytest.fixture
def tensorrt_rtx(require_dependency):
    require_dependency(find_spec("tensorrt_rtx_bindings"), "TensorRT-RTX")
    return importlib.import_module("tensorrt_rtx_bindings")


@pytest.fixture
def gpu(require_dependency, monkeypatch, tmp_path):
    require_dependency(find_spec("cuda"), "CUDA's Python bindings")
    monkeypatch.setenv("PARKSIGHT_CACHE", str(tmp_path))
    return FakeGpu(importlib.import_module("cuda.bindings.runtime"), monkeypatch)


def simulate_nan_logits(outputs):
    mask, *float_outputs = outputs
    return [mask * 0, *(output * np.nan for output in float_outputs)]


def flip_mask(outputs):
    mask, *float_outputs = outputs
    return [mask[:, ::-1], *float_outputs]


@pytest.mark.slow
def test_engine_builds_from_starter_model_but_not_from_invalid_bytes(tensorrt_rtx):
    logger = tensorrt_rtx.Logger(tensorrt_rtx.Logger.Severity.INTERNAL_ERROR)

    engine = build_engine(tensorrt_rtx, logger, MODEL_PATH.read_bytes(), AREA_PX)

    assert len(engine) > 1e6
    with pytest.raises(SegmenterError, match="cannot read"):
        build_engine(tensorrt_rtx, logger, b"not a model", AREA_PX)


def test_tensorrt_is_selected_and_reuses_buffers_for_each_input_shape(gpu):
    backend = FallbackBackend(BUNDLE)
    allocation_count = len(gpu.allocations)

    for image in (crop_sample_image(), crop_sample_image(width=200)):
        batch = prepare_input_batch(np.asarray(image), AREA_PX)
        actual = backend.run_inference(batch)
        expected = gpu.onnx_backend.run_inference(batch)
        assert all(map(np.array_equal, actual, expected))

    assert backend.name == "TensorRT"
    assert backend.fallback_reason is None
    assert len(gpu.allocations) == allocation_count


def test_cached_engine_is_rebuilt_only_after_upgrade_or_corruption(gpu, tmp_path, caplog):
    caplog.set_level(logging.INFO, logger="parksight")

    for version in ("10.3.0", "10.3.0", "11.4.1"):
        gpu.trt.__version__ = version
        assert FallbackBackend(BUNDLE).name == "TensorRT"

    assert gpu.build_count == 2
    first_build_message, upgrade_message = caplog.messages
    assert "does not suit" not in first_build_message
    assert "does not suit" in upgrade_message

    (engine_path,) = (tmp_path / "engines").iterdir()
    engine_path.write_bytes(b"corrupt")
    assert FallbackBackend(BUNDLE).name == "TensorRT"
    assert gpu.build_count == 3


@pytest.mark.parametrize("corrupt_outputs", [simulate_nan_logits, flip_mask])
def test_incorrect_output_at_startup_falls_back_to_cpu(gpu, corrupt_outputs):
    gpu.transform_outputs = corrupt_outputs

    backend = FallbackBackend(BUNDLE)

    assert backend.name == "CPU"
    assert "TensorRT failed" in backend.fallback_reason


def test_invalid_output_after_startup_is_recomputed_on_cpu(gpu):
    backend = FallbackBackend(BUNDLE)
    gpu.transform_outputs = simulate_nan_logits
    batch = prepare_input_batch(np.asarray(crop_sample_image()), AREA_PX)

    mask, *_ = backend.run_inference(batch)

    assert mask.any()
    assert "impossible output" in backend.fallback_reason
