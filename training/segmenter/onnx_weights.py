"""Loading a bundle's quantized `fast` segmenter into a student, so that training can continue."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import nn

from ...core.errors import InvalidInputError
from ...models.bundle import TENSORRT_SEGMENTER_FILE
from .crops import CropSampler
from .student import Student

_STATISTICS_CROP_COUNT = 128


class _FoldedConvolution(NamedTuple):
    """A convolution into which export has folded the batch norm that followed it, if any."""

    weight: torch.Tensor
    bias: torch.Tensor


def initialize_from_bundle(student: Student, bundle_directory: Path, sampler: CropSampler) -> None:
    """Load the bundle's segmenter into `student`, with batch norm statistics from `sampler`."""
    rgb = sampler.sample_batch(_STATISTICS_CROP_COUNT).rgb
    load_student_weights(student, bundle_directory / TENSORRT_SEGMENTER_FILE, rgb)


@torch.no_grad()
def load_student_weights(student: Student, model_path: Path, rgb: torch.Tensor) -> None:
    """Load the weights of an ONNX file in TensorRT form, whose biases are not quantized.

    Export folds each batch norm into the convolution before it. This separates them again, so that
    the pair gives the same output on the batch `rgb`, and its weights have the scale that training
    expects. Raises `InvalidInputError` if the file is not a `fast` segmenter.
    """
    convolutions = _read_convolutions(model_path)
    if "classify" in convolutions and "refine_8th.0" not in convolutions:
        convolutions = _migrate_convolutions(convolutions, student)
    # The stem is never trained, so the student already has its weights.
    layers = [
        (name, layer) for name, layer in student.named_modules() if not name.startswith("stem")
    ]
    hooks = []
    for index, (name, layer) in enumerate(layers):
        if not isinstance(layer, nn.Conv2d):
            continue
        if name not in convolutions or convolutions[name].weight.shape != layer.weight.shape:
            raise InvalidInputError(
                f"{model_path} is not a `fast` segmenter, so training cannot start from it."
            )
        weight, bias = convolutions[name]
        if layer.bias is not None:
            layer.weight.copy_(weight)
            layer.bias.copy_(bias)
            continue
        expected_norm = layer.weight.flatten(1).norm(dim=1).mean()
        scales = weight.flatten(1).norm(dim=1).clamp_min(1e-6) / expected_norm
        layer.weight.copy_(weight / scales.view(-1, 1, 1, 1))
        _, batch_norm = layers[index + 1]
        hooks.append(batch_norm.register_forward_pre_hook(_create_unfolding_hook(scales, bias)))
    student.eval()
    student(rgb)
    for hook in hooks:
        hook.remove()


def _migrate_convolutions(
    convolutions: dict[str, _FoldedConvolution], student: Student
) -> dict[str, _FoldedConvolution]:
    """Adapt a `fast` segmenter of 0.1.0 to the student's architecture.

    It has no refinement layers, and its classifier predicts one cell where the student's has four.
    """
    migrated = dict(convolutions)
    weight, bias = (tensor.repeat_interleave(4, 0) for tensor in convolutions["classify"])
    migrated["classify"] = _FoldedConvolution(weight, bias)
    for name in ("refine_16th.0", "refine_8th.0"):
        # Too small to change a prediction, but not zero, at which a ReLU passes no gradient.
        small_weight = student.get_parameter(f"{name}.weight") / 1000
        migrated[name] = _FoldedConvolution(small_weight, torch.zeros(len(small_weight)))
    return migrated


def _create_unfolding_hook(scales: torch.Tensor, bias: torch.Tensor) -> Callable[..., None]:
    """Return a pre-hook that fits a batch norm to its input x, so that it gives scales·x + bias."""

    def fit_batch_norm(batch_norm: Any, inputs: tuple[torch.Tensor]) -> None:
        batch_norm.running_var, batch_norm.running_mean = torch.var_mean(inputs[0], (0, 2, 3))
        batch_norm.weight.copy_(scales * (batch_norm.running_var + batch_norm.eps).sqrt())
        batch_norm.bias.copy_(scales * batch_norm.running_mean + bias)

    return fit_batch_norm


def _read_convolutions(model_path: Path) -> dict[str, _FoldedConvolution]:
    """Return the dequantized convolutions, by their stored names in the student."""
    graph = onnx.load(model_path).graph
    tensors = {tensor.name: torch.tensor(to_array(tensor)) for tensor in graph.initializer}
    convolutions = {}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in tensors:
            quantized, scales = (tensors[name] for name in node.input[:2])
            tensors[node.output[0]] = quantized * scales.view(-1, 1, 1, 1)
        elif node.op_type == "Conv" and len(node.input) == 3 and node.name.startswith("/student/"):
            weight, bias = (tensors[name] for name in node.input[1:])
            convolutions[_parse_module_name(node.name)] = _FoldedConvolution(weight, bias)
    return convolutions


def _parse_module_name(node_name: str) -> str:
    """Convert a name such as "/student/to_8th/to_8th.0/conv/Conv" to "to_8th.0.conv"."""
    scopes = pairwise(node_name.split("/")[2:])
    return ".".join(outer for outer, inner in scopes if not inner.startswith(f"{outer}."))
