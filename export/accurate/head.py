"""The teacher's segmentation head, built as ONNX nodes. training/segmenter/head.py trains it."""

from pathlib import Path

import numpy as np

from ..onnx_graph import GraphBuilder

HEAD_WEIGHTS_PATH = Path(__file__).parent / "accurate-head.npz"
STRIDES = (2, 2, 1)
"""The strides of the detail branch, whose convolutions read the pixels."""
WINDOW_PX = 16
"""The side of the window from which each cell of 4 × 4 pixels is classified."""
MARGIN_PX = 6
"""The distance from a cell's edge to its window's edge."""


def add_head_nodes(graph: GraphBuilder, patch_features: str, image: str) -> str:
    """Return class logits at 1/4 of the size of the normalized `image`.

    `patch_features` is DINOv2's output, with the shape 1 × channels × rows × columns.
    """
    with np.load(HEAD_WEIGHTS_PATH) as stored:
        arrays = [array.astype(np.float32) for array in stored.values()]
    layers = zip(arrays[::2], arrays[1::2], strict=True)  # Each is a weight and a bias.
    semantic_layer, *detail_layers, projection_layer, classifier_layer = layers

    detail = graph("Pad", image, [0, 0, MARGIN_PX, MARGIN_PX] * 2, mode="edge")
    for (weight, bias), stride in zip(detail_layers, STRIDES, strict=True):
        detail = graph("Relu", graph("Conv", detail, weight, bias, strides=[stride] * 2))

    weight, bias = semantic_layer
    semantic = graph("Conv", patch_features, weight[..., None, None], bias)
    semantic = graph.add_resize(semantic, len(bias), graph("Div", graph.add_image_size(), [4]))

    # In channels-last layout, the last two layers are matrix products, which run in INT8.
    detail = graph("Transpose", detail, perm=[0, 2, 3, 1])
    semantic = graph("Transpose", semantic, perm=[0, 2, 3, 1])
    fused = graph("Relu", graph("Add", _add_linear(graph, detail, *projection_layer), semantic))
    return graph("Transpose", _add_linear(graph, fused, *classifier_layer), perm=[0, 3, 1, 2])


def _add_linear(graph: GraphBuilder, features: str, weight: np.ndarray, bias: np.ndarray) -> str:
    return graph("Add", graph("MatMul", features, weight.reshape(len(bias), -1).T), bias)
