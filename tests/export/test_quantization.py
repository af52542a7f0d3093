"""Static INT8 quantization with bias correction."""

import numpy as np
import onnxruntime
import pytest
from parksight.export.onnx_graph import GraphBuilder
from parksight.export.quantization import quantize_with_calibration
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import INPUT_NAME
from support.media import crop_sample_image


def compute_features(model, batch):
    return onnxruntime.InferenceSession(model).run(["features"], {INPUT_NAME: batch})[0]


@pytest.mark.parametrize("group_count", [1, 3])
def test_bias_correction_compensates_for_weights_that_round_to_0(group_count):
    # The centre weight sets a quantization step of 1/127, at which 0.003 rounds to 0.
    kernels = np.full((3, 3 // group_count, 7, 7), 0.003, np.float32)
    kernels[:, 0, 3, 3] = 1
    graph = GraphBuilder()
    image = graph.add_normalization((0, 0, 0), (1, 0.5, 2))
    hidden = graph("Conv", image, kernels, group=group_count)
    logits = graph("Conv", hidden, np.ones((len(CLASS_NAMES), 3, 1, 1), np.float32))
    features = graph("Flatten", graph("GlobalAveragePool", logits))
    float_model = graph.build_model(logits, features).SerializeToString()
    batch = np.array(crop_sample_image())[None]

    cpu_model, gpu_model = quantize_with_calibration(float_model, [batch])

    expected = compute_features(float_model, batch)
    assert compute_features(cpu_model, batch) == pytest.approx(expected, rel=0.01)
    assert compute_features(gpu_model, batch) == pytest.approx(expected, rel=0.01)
