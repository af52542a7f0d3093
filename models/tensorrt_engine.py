"""Building a TensorRT engine from a bundle's Q/DQ model."""

from typing import TYPE_CHECKING, Any

import numpy as np

from .segmenter import INPUT_NAME, MAX_SIDE_PX, MIN_SIDE_PX, SegmenterError, prepare_input_batch

if TYPE_CHECKING:
    import tensorrt  # pyright: ignore[reportMissingModuleSource]

_WORKSPACE_BYTES = 1 << 30


def build_engine(trt: Any, trt_logger: "tensorrt.ILogger", model: bytes, area_px: int) -> bytes:
    """Return a serialized engine, optimized for 4:3 inputs of `area_px`.

    `trt` is the TensorRT module, or TensorRT-RTX, which can build without a GPU. Raises
    `SegmenterError` if the ONNX `model` cannot be parsed or built.
    """
    builder: tensorrt.Builder = trt.Builder(trt_logger)
    # The flag's value differs between versions. With it, the model alone determines precision.
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser: tensorrt.OnnxParser = trt.OnnxParser(network, trt_logger)
    if not parser.parse(model):
        errors = "; ".join(str(parser.get_error(index)) for index in range(parser.num_errors))
        raise SegmenterError(f"TensorRT cannot read the segmenter: {errors}")

    min_shape = trt.Dims((1, MIN_SIDE_PX, MIN_SIDE_PX, 3))
    optimal_shape = trt.Dims(prepare_input_batch(np.zeros((3, 4, 3), np.uint8), area_px).shape)
    max_shape = trt.Dims((1, MAX_SIDE_PX, MAX_SIDE_PX, 3))
    profile = builder.create_optimization_profile()
    profile.set_shape(INPUT_NAME, min_shape, optimal_shape, max_shape)
    config = builder.create_builder_config()
    config.add_optimization_profile(profile)
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, _WORKSPACE_BYTES)
    serialized_engine: Any = builder.build_serialized_network(network, config)
    if serialized_engine is None:
        raise SegmenterError("TensorRT could not build an engine from the segmenter.")
    return bytes(serialized_engine)
