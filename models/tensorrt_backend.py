"""The TensorRT backend, for versions 10.3 to 11. Its engine is built on first use and cached."""

import ctypes
import hashlib
import logging
import threading
from pathlib import Path
from typing import Any

import numpy as np
import tensorrt as trt  # pyright: ignore[reportMissingModuleSource]
from cuda.bindings import runtime as cuda  # pyright: ignore[reportAttributeAccessIssue]

from ..core.atomic_files import write_file
from ..core.directories import get_cache_directory
from .segmenter import INPUT_NAME, MAX_SIDE_PX, SegmenterError, select_output_names
from .tensorrt_engine import build_engine

logger = logging.getLogger(__name__)


class TensorRtBackend:
    """One execution context, stream and set of pinned buffers. A lock serializes inference."""

    name = "TensorRT"

    def __init__(self, model_path: Path, area_px: int) -> None:
        self._trt_logger = trt.Logger(trt.Logger.Severity.ERROR)
        self._runtime = trt.Runtime(self._trt_logger)
        self._engine = self._load_or_build_engine(model_path.read_bytes(), area_px)
        self._context = self._engine.create_execution_context()
        self._stream = _unwrap_result(cuda.cudaStreamCreate())
        self._lock = threading.Lock()
        tensor_indices = range(self._engine.num_io_tensors)
        tensor_names = [self._engine.get_tensor_name(index) for index in tensor_indices]
        self._output_names = select_output_names(tensor_names)
        # The buffers are allocated once, for the largest input.
        self._context.set_input_shape(INPUT_NAME, trt.Dims([1, MAX_SIDE_PX, MAX_SIDE_PX, 3]))
        self._buffers = {
            name: _TensorBuffer(self._get_size_bytes(name))
            for name in (INPUT_NAME, *self._output_names)
        }
        for name, buffer in self._buffers.items():
            self._context.set_tensor_address(name, buffer.device_address)

    def run_inference(self, batch: np.ndarray) -> list[np.ndarray]:
        with self._lock:
            if not self._context.set_input_shape(INPUT_NAME, trt.Dims(list(batch.shape))):
                raise SegmenterError(f"TensorRT refuses a picture of shape {batch.shape}.")
            np.copyto(self._get_host_array(INPUT_NAME), batch)
            self._buffers[INPUT_NAME].copy_to_device(batch.nbytes, self._stream)
            if not self._context.execute_async_v3(int(self._stream)):
                raise SegmenterError("TensorRT could not run the engine.")
            for name in self._output_names:
                self._buffers[name].copy_to_host(self._get_size_bytes(name), self._stream)
            _unwrap_result(cuda.cudaStreamSynchronize(self._stream))
            return [self._get_host_array(name).copy() for name in self._output_names]

    def _load_or_build_engine(self, model: bytes, area_px: int) -> trt.ICudaEngine:
        """Load the cached engine, or build one and replace this model's outdated engines.

        An engine is specific to a model, a TensorRT version and a GPU, so its file name hashes all.
        """
        model_hash = _hash_bytes(model + str(area_px).encode())
        path = get_cache_directory() / "engines" / f"{model_hash}-{_hash_system()}.engine"
        if path.exists():
            engine = self._runtime.deserialize_cuda_engine(path.read_bytes())
            if engine:
                return engine
        outdated_paths = list(path.parent.glob(f"{model_hash}-*.engine"))
        reason = "The cached engine does not suit this TensorRT and GPU. " if outdated_paths else ""
        logger.info("%sBuilding the TensorRT engine, which can take minutes.", reason)
        serialized_engine = build_engine(trt, self._trt_logger, model, area_px)
        engine = self._runtime.deserialize_cuda_engine(serialized_engine)
        if not engine:
            raise SegmenterError("TensorRT cannot load the engine that it has just built.")
        for outdated_path in outdated_paths:
            outdated_path.unlink()
        write_file(path, serialized_engine)
        return engine

    def _get_shape_and_dtype(self, tensor_name: str) -> tuple[tuple[int, ...], np.dtype]:
        """The shape follows from the most recent input shape."""
        dims = self._context.get_tensor_shape(tensor_name)
        dtype = np.dtype(trt.nptype(self._engine.get_tensor_dtype(tensor_name)))
        return tuple(dims[axis] for axis in range(len(dims))), dtype

    def _get_size_bytes(self, tensor_name: str) -> int:
        shape, dtype = self._get_shape_and_dtype(tensor_name)
        return int(np.prod(shape)) * dtype.itemsize

    def _get_host_array(self, tensor_name: str) -> np.ndarray:
        """Return a view of the tensor's pinned memory, which the next inference overwrites."""
        shape, dtype = self._get_shape_and_dtype(tensor_name)
        return np.ndarray(shape, dtype, buffer=self._buffers[tensor_name].host_memory)


class _TensorBuffer:
    """Pinned host memory and device memory of equal size. Neither is freed until process exit."""

    def __init__(self, size_bytes: int) -> None:
        self.host_address = int(_unwrap_result(cuda.cudaMallocHost(size_bytes)))
        self.device_address = int(_unwrap_result(cuda.cudaMalloc(size_bytes)))
        self.host_memory = memoryview((ctypes.c_uint8 * size_bytes).from_address(self.host_address))

    def copy_to_device(self, size_bytes: int, stream: Any) -> None:
        kind = cuda.cudaMemcpyKind.cudaMemcpyHostToDevice
        _unwrap_result(
            cuda.cudaMemcpyAsync(self.device_address, self.host_address, size_bytes, kind, stream)
        )

    def copy_to_host(self, size_bytes: int, stream: Any) -> None:
        kind = cuda.cudaMemcpyKind.cudaMemcpyDeviceToHost
        _unwrap_result(
            cuda.cudaMemcpyAsync(self.host_address, self.device_address, size_bytes, kind, stream)
        )


def _hash_system() -> str:
    """Hash the TensorRT version, the driver version, and the GPU's name and compute capability."""
    gpu = _unwrap_result(cuda.cudaGetDeviceProperties(0))
    driver_version = _unwrap_result(cuda.cudaDriverGetVersion())
    system = (trt.__version__, driver_version, gpu.name, gpu.major, gpu.minor)
    return _hash_bytes(repr(system).encode())


def _hash_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _unwrap_result(result: tuple[Any, ...]) -> Any:
    """Return the value, if any, of a CUDA call's `(error, value)`, or raise `SegmenterError`."""
    error, *values = result
    if error != cuda.cudaError_t.cudaSuccess:
        raise SegmenterError(f"CUDA failed with {error.name}.")
    return values[0] if values else None
