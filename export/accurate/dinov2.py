"""DINOv2 with registers (Oquab et al., 2023; Darcet et al., 2024), built as ONNX nodes."""

import math
from collections.abc import Callable, Mapping

import numpy as np
from onnx import TensorProto, helper

from ..onnx_graph import GraphBuilder

PATCH_PX = 14
ATTENTION_HEAD_SIZE = 64
"""The channel count of one attention head."""
AVERAGED_LAYERS = slice(None, -6, -2)
"""The last, third last and fifth last layers. The last alone retains little surface texture."""
LINEAR_LAYERS = {
    "attention": ["attention.query", "attention.key", "attention.value", "output.dense"],
    "mlp": ["fc1", "fc2"],
}
"""The linear layers of each sublayer. The last consumes the channels that the others produce."""

_MAX_INT32 = 2**31 - 1


class Dinov2Builder:
    """Adds DINOv2 to a graph, from `weights` that have Hugging Face's parameter names.

    The nodes use float32 for onnxruntime if `for_cpu` is true, and otherwise float16 for TensorRT.
    Each tensor parameter and return value is the name of a value in the graph.
    """

    def __init__(
        self, graph: GraphBuilder, weights: Mapping[str, np.ndarray], *, is_for_cpu: bool
    ) -> None:
        self._graph = graph
        self._weights = weights
        self._is_for_cpu = is_for_cpu
        self._dtype = np.float32 if is_for_cpu else np.float16
        self.embedding_size = weights["layernorm.weight"].size
        # The class token and the register tokens precede the patch tokens.
        self._prefix_token_count = 1 + weights["embeddings.register_tokens"].shape[1]

    def __call__(self, image: str, grid_size: str) -> str:
        """Return the 1 × patches × `embedding_size` float32 features of the normalized `image`.

        `grid_size` holds the row count and the column count of the patches.
        """
        graph = self._graph
        tensor_type = helper.np_dtype_to_tensor_dtype(np.dtype(self._dtype))
        tokens = graph("Cast", self._add_embeddings(image, grid_size), to=tensor_type)
        layer_outputs = []
        while f"encoder.layer.{len(layer_outputs)}.norm1.weight" in self._weights:
            tokens = self._add_encoder_layer(tokens, f"encoder.layer.{len(layer_outputs)}")
            layer_outputs.append(tokens)
        normalized_outputs = [
            self._add_layer_norm(output, "layernorm") for output in layer_outputs[AVERAGED_LAYERS]
        ]
        _, patch_tokens = self._split_tokens(graph("Mean", *normalized_outputs))
        return graph("Cast", patch_tokens, to=TensorProto.FLOAT)

    def _add_embeddings(self, image: str, grid_size: str) -> str:
        graph = self._graph
        weights = {name.removeprefix("embeddings."): array for name, array in self._weights.items()}
        resized_image = graph.add_resize(image, 3, graph("Mul", grid_size, [PATCH_PX]))

        class_position, patch_positions = np.split(weights["position_embeddings"], [1], axis=1)
        side = math.isqrt(patch_positions.shape[1])
        position_grid = patch_positions[0].T.reshape(1, -1, side, side)
        positions = graph.add_resize(position_grid, self.embedding_size, grid_size)

        kernel = weights["patch_embeddings.projection.weight"]
        bias = weights["patch_embeddings.projection.bias"]
        patches = graph("Conv", resized_image, kernel, bias, strides=[PATCH_PX] * 2)
        patches = graph("Add", patches, positions)
        patches = graph("Reshape", patches, [1, self.embedding_size, -1])
        patches = graph("Transpose", patches, perm=[0, 2, 1])
        class_token = weights["cls_token"] + class_position
        return graph("Concat", class_token, weights["register_tokens"], patches, axis=1)

    def _add_encoder_layer(self, tokens: str, layer_name: str) -> str:
        normalized = self._add_layer_norm(tokens, f"{layer_name}.norm1")
        tokens = self._graph("Add", tokens, self._add_attention(normalized, layer_name))
        normalized = self._add_layer_norm(tokens, f"{layer_name}.norm2")
        return self._graph("Add", tokens, self._add_mlp(normalized, layer_name))

    def _add_attention(self, tokens: str, layer_name: str) -> str:
        prefix = f"{layer_name}.attention.attention"
        queries = self._create_linear(f"{prefix}.query", ATTENTION_HEAD_SIZE**-0.5)(tokens)
        keys = self._create_linear(f"{prefix}.key")(tokens)
        values = self._create_linear(f"{prefix}.value")(tokens)
        head_count = self._weights[f"{prefix}.query.bias"].size // ATTENTION_HEAD_SIZE
        attended = self._add_dot_product_attention(queries, keys, values, head_count)
        layer_scale = self._weights[f"{layer_name}.layer_scale1.lambda1"]
        return self._create_linear(f"{layer_name}.attention.output.dense", layer_scale)(attended)

    def _add_dot_product_attention(
        self, queries: str, keys: str, values: str, head_count: int
    ) -> str:
        """Add multi-head attention over `queries` that are already scaled.

        onnxruntime's fused operator is a quarter faster. TensorRT fuses the standard ones itself.
        """
        graph = self._graph
        if self._is_for_cpu:
            attributes = {"domain": "com.microsoft", "num_heads": head_count, "scale": 1.0}
            return graph("MultiHeadAttention", queries, keys, values, **attributes)

        def split_heads(tokens: str, axis_order: list[int]) -> str:
            heads = graph("Reshape", tokens, [1, -1, head_count, ATTENTION_HEAD_SIZE])
            return graph("Transpose", heads, perm=axis_order)

        query_heads = split_heads(queries, [0, 2, 1, 3])
        transposed_key_heads = split_heads(keys, [0, 2, 3, 1])
        logits = graph("MatMul", query_heads, transposed_key_heads)
        attention_weights = graph("Softmax", logits, axis=-1)
        attended = graph("MatMul", attention_weights, split_heads(values, [0, 2, 1, 3]))
        attended = graph("Transpose", attended, perm=[0, 2, 1, 3])
        return graph("Reshape", attended, [1, -1, head_count * ATTENTION_HEAD_SIZE])

    def _add_mlp(self, tokens: str, layer_name: str) -> str:
        """Add the MLP, applied separately to the prefix tokens and the patch tokens.

        The prefix tokens' activations are ten times larger, and would dominate a shared INT8 range.
        """
        layer_scale = self._weights[f"{layer_name}.layer_scale2.lambda1"]
        apply_fc1 = self._create_linear(f"{layer_name}.mlp.fc1")
        apply_fc2 = self._create_linear(f"{layer_name}.mlp.fc2", layer_scale)
        outputs = [
            apply_fc2(self._add_gelu(apply_fc1(group))) for group in self._split_tokens(tokens)
        ]
        return self._graph("Concat", *outputs, axis=1)

    def _split_tokens(self, tokens: str) -> tuple[str, str]:
        """Return the prefix tokens and the patch tokens."""
        prefix_tokens = self._graph("Slice", tokens, [0], [self._prefix_token_count], [1])
        patch_tokens = self._graph("Slice", tokens, [self._prefix_token_count], [_MAX_INT32], [1])
        return prefix_tokens, patch_tokens

    def _create_linear(self, name: str, scale: np.ndarray | float = 1) -> Callable[[str], str]:
        """Add a layer's constants, multiplied by `scale`, and return a function that applies it."""
        graph = self._graph
        weight = graph.add_operand((self._weights[f"{name}.weight"].T * scale).astype(self._dtype))
        bias = graph.add_operand((self._weights[f"{name}.bias"] * scale).astype(self._dtype))
        return lambda tokens: graph("Add", graph("MatMul", tokens, weight), bias)

    def _add_layer_norm(self, tokens: str, name: str) -> str:
        gain = self._weights[f"{name}.weight"].astype(self._dtype)
        bias = self._weights[f"{name}.bias"].astype(self._dtype)
        return self._graph("LayerNormalization", tokens, gain, bias, epsilon=1e-6)

    def _add_gelu(self, x: str) -> str:
        """Add x · (erf(x / √2) + 1) · 0.5, a pattern that both onnxruntime and TensorRT fuse."""
        graph = self._graph
        erf = graph("Erf", graph("Div", x, np.array(math.sqrt(2), self._dtype)))
        gate = graph("Add", erf, np.array(1, self._dtype))
        return graph("Mul", graph("Mul", x, gate), np.array(0.5, self._dtype))
