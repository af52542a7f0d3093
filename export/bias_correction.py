"""Bias correction for INT8 (Nagel et al., 2019). Without it, `fast` has three times the error."""

import copy
from collections.abc import Container, Sequence

import numpy as np
import onnx
import onnxruntime
from onnx import helper
from onnx.numpy_helper import from_array, to_array
from onnxruntime.quantization.onnx_model import ONNXModel

from ..models.segmenter import INPUT_NAME

_MAX_BATCH_COUNT = 32


def correct_biases(
    model: onnx.ModelProto, batches: Sequence[np.ndarray], *, excluded_nodes: Container[str]
) -> None:
    """Subtract from each convolution's bias the mean output error of quantizing its weights.

    After a ReLU no input is negative, so the rounding errors do not cancel. `model` is modified
    in place.
    """
    initializers = {tensor.name: tensor for tensor in model.graph.initializer}
    convolutions = [
        node
        for node in model.graph.node
        if node.op_type == "Conv"
        and node.name not in excluded_nodes
        and all(name in initializers for name in node.input[1:])
    ]
    input_means = _measure_input_means(model, convolutions, batches)
    for node, channel_means in zip(convolutions, input_means, strict=True):
        weight = to_array(initializers[node.input[1]])
        bias = -_compute_output_error(weight, channel_means)
        if len(node.input) > 2:
            bias = bias + to_array(initializers[node.input[2]])
        # The bias gets a new initializer, because layers with equal biases share one.
        bias_name = f"{node.output[0]}/bias"
        node.input[2:] = [bias_name]
        model.graph.initializer.append(from_array(bias, bias_name))
    ONNXModel(model).clean_initializers()


def _compute_output_error(weight: np.ndarray, channel_means: np.ndarray) -> np.ndarray:
    """Return each output channel's mean error under symmetric per-channel INT8 weights."""
    output_channel_count, channels_per_group = weight.shape[:2]
    kernels = weight.reshape(output_channel_count, channels_per_group, -1)
    step = np.abs(kernels).max((1, 2), keepdims=True).clip(min=1e-20) / 127
    rounding_errors = (np.round(kernels / step) * step - kernels).sum(2)
    means_by_group = channel_means.reshape(-1, channels_per_group)
    means_by_output = means_by_group.repeat(output_channel_count // len(means_by_group), 0)
    return (rounding_errors * means_by_output).sum(1)


def _measure_input_means(
    model: onnx.ModelProto, nodes: Sequence[onnx.NodeProto], batches: Sequence[np.ndarray]
) -> list[np.ndarray]:
    """Return, for each of `nodes`, the mean of each input channel over `batches`."""
    if not nodes:
        return []
    probe_model = copy.deepcopy(model)
    output_names = [f"{node.output[0]}/mean_input" for node in nodes]
    for node, name in zip(nodes, output_names, strict=True):
        probe_model.graph.node.append(helper.make_node("GlobalAveragePool", node.input[:1], [name]))
        probe_model.graph.output.append(helper.make_empty_tensor_value_info(name))
    session = onnxruntime.InferenceSession(probe_model.SerializeToString())
    outputs_by_batch = [
        session.run(output_names, {INPUT_NAME: batch}) for batch in batches[:_MAX_BATCH_COUNT]
    ]
    return [np.concatenate(means).mean(0).ravel() for means in zip(*outputs_by_batch, strict=True)]
