"""Loading released `fast` segmenters into a student."""

import numpy as np
import pytest
from parksight.models.bundle import STARTER_DIRECTORY, TENSORRT_SEGMENTER_FILE
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import OnnxBackend, prepare_input_batch
from support.media import crop_sample_image

SHIPPED_MODEL_PATH = STARTER_DIRECTORY / TENSORRT_SEGMENTER_FILE


@pytest.fixture
def input_batch():
    return prepare_input_batch(np.asarray(crop_sample_image()), 448 * 352)


@pytest.fixture
def rgb(torch, input_batch):
    return torch.from_numpy(input_batch).permute(0, 3, 1, 2).float()


def write_model_without_activation_quantization(path):
    """Write the shipped model with only its weights quantized, as they are in a loaded student."""
    import onnx

    model = onnx.load(SHIPPED_MODEL_PATH)
    weight_names = {tensor.name for tensor in model.graph.initializer}
    for node in model.graph.node:
        is_quantization = node.op_type in ("QuantizeLinear", "DequantizeLinear")
        if is_quantization and node.input[0] not in weight_names:
            node.CopyFrom(onnx.helper.make_node("Identity", node.input[:1], node.output))
    model.graph.ClearField("value_info")
    onnx.save(model, path)
    return path


def write_first_release_model(path):
    """Write the shipped model as in 0.1.0: no refinement layers, and one output for each cell."""
    import onnx
    from onnx.numpy_helper import from_array, to_array

    model = onnx.load(SHIPPED_MODEL_PATH)
    refinement_nodes = [node for node in model.graph.node if "/refine_" in node.name]
    for node in refinement_nodes:
        model.graph.node.remove(node)
    for tensor in model.graph.initializer:
        if tensor.dims[:1] == [4 * len(CLASS_NAMES)]:
            tensor.CopyFrom(from_array(to_array(tensor)[::4].copy(), tensor.name))
    onnx.save(model, path)
    return path


def test_student_loaded_from_shipped_model_predicts_same_mask(input_batch, rgb, tmp_path):
    from parksight.training.segmenter.onnx_export import export_student_onnx
    from parksight.training.segmenter.onnx_weights import load_student_weights
    from parksight.training.segmenter.student import Student

    reference_path = write_model_without_activation_quantization(tmp_path / "reference.onnx")
    exported_path = tmp_path / "exported.onnx"
    student = Student()

    load_student_weights(student, SHIPPED_MODEL_PATH, rgb)
    exported_path.write_bytes(export_student_onnx(student))

    actual_mask = OnnxBackend(exported_path).run_inference(input_batch)[0]
    expected_mask = OnnxBackend(reference_path).run_inference(input_batch)[0]
    assert np.mean(actual_mask == expected_mask) > 0.97


def test_first_release_model_keeps_its_mask_and_gains_trainable_layers(torch, rgb, tmp_path):
    from parksight.training.segmenter.onnx_weights import load_student_weights
    from parksight.training.segmenter.student import Student

    reference = Student()
    load_student_weights(reference, SHIPPED_MODEL_PATH, rgb)
    zero_layer = torch.nn.Threshold(np.inf, 0)
    reference.refine_16th = zero_layer
    reference.refine_8th = zero_layer
    coarse_mask = reference(rgb)[0].argmax(1)[0, ::2, ::2].numpy()
    expected_mask = np.kron(coarse_mask, np.ones((2, 2)))
    student = Student()

    load_student_weights(student, write_first_release_model(tmp_path / "model.onnx"), rgb)

    logits, _, _ = student(rgb)
    assert np.mean(logits.argmax(1)[0].numpy() == expected_mask) > 0.99
    logits.square().mean().backward()
    assert student.refine_8th[1].weight.grad.any()
