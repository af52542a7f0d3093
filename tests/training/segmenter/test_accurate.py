"""Pruning and fine-tuning a tiny DINOv2, and exporting the result to ONNX."""

import numpy as np
import onnxruntime
import pytest
from parksight.export.accurate.dinov2 import Dinov2Builder
from parksight.export.accurate.lora import merge_lora_weights
from parksight.export.accurate.pruning import apply_pruning
from parksight.export.onnx_graph import IMAGENET_MEAN, IMAGENET_STD, GraphBuilder
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import INPUT_NAME
from safetensors.numpy import load_file, save_file
from support.media import crop_sample_image, write_photo

# One attention head and 462 neurons, which are 23% of this network's inference cost.
CONSTANT_ROWS_BY_LAYER = {
    "encoder.layer.0.attention.attention.value": np.s_[64:],
    "encoder.layer.1.mlp.fc1": np.s_[10:472],
}
RGB = np.array(crop_sample_image().resize((84, 84)))


@pytest.fixture
def weights(torch, tmp_path):
    """The weights of a random DINOv2 in `tmp_path`, in which some units have a constant output."""
    from transformers import Dinov2WithRegistersConfig, Dinov2WithRegistersModel

    config = Dinov2WithRegistersConfig(
        hidden_size=128,
        num_hidden_layers=3,
        num_attention_heads=2,
        patch_size=14,
        image_size=len(RGB),
    )
    Dinov2WithRegistersModel(config).save_pretrained(tmp_path)
    weights = load_file(tmp_path / "model.safetensors")
    for layer_name, rows in CONSTANT_ROWS_BY_LAYER.items():
        weights[f"{layer_name}.weight"][rows] = 0
        weights[f"{layer_name}.bias"][rows] = 1
    save_file(weights, tmp_path / "model.safetensors")
    return weights


@pytest.fixture
def teacher(weights, tmp_path):
    from parksight.training.segmenter.backbone import Backbone
    from parksight.training.segmenter.head import Head
    from parksight.training.segmenter.teacher import Teacher

    teacher = Teacher(Backbone(tmp_path), np.empty(0), tmp_path)
    teacher.head = Head(128).eval()
    return teacher


@pytest.fixture
def pruning_constants_path(teacher, tmp_path):
    from parksight.training.segmenter.dataset import SegmentationExample
    from parksight.training.segmenter.pruning import compute_pruning_constants

    image_paths = [
        write_photo(tmp_path / f"{index}.jpg", crop_sample_image(left=20 * index))
        for index in range(4)
    ]
    examples = [SegmentationExample(image_path) for image_path in image_paths]
    path = tmp_path / "pruning.npz"
    path.write_bytes(compute_pruning_constants(teacher, examples))
    return path


def compute_onnx_features(weights):
    """Return the flattened patch features of `RGB`, from an ONNX DINOv2 with `weights`."""
    graph = GraphBuilder()
    image = graph.add_normalization(IMAGENET_MEAN, IMAGENET_STD)
    features = Dinov2Builder(graph, weights, is_for_cpu=True)(image, graph.add_operand([6, 6]))
    probabilities = graph.add_operand(np.ones((1, len(CLASS_NAMES), 2, 2), np.float32))
    model = graph.build_model(probabilities, graph("Flatten", features))
    session = onnxruntime.InferenceSession(model.SerializeToString())
    return session.run(["features"], {INPUT_NAME: RGB[None]})[0][0]


def test_pruning_removes_constant_units_and_preserves_features(weights, pruning_constants_path):
    pruned_weights = apply_pruning(weights, pruning_constants_path)

    removed_counts = [
        len(weights[f"{layer_name}.bias"]) - len(pruned_weights[f"{layer_name}.bias"])
        for layer_name in CONSTANT_ROWS_BY_LAYER
    ]
    assert removed_counts == [64, 462]
    expected = compute_onnx_features(weights)
    assert compute_onnx_features(pruned_weights) == pytest.approx(expected, abs=0.01)


def test_merged_lora_weights_give_same_features_in_onnx_as_in_pytorch(
    torch, weights, teacher, pruning_constants_path, tmp_path
):
    from parksight.training.segmenter.accurate import AccurateNetwork
    from parksight.training.segmenter.backbone import extract_patch_features

    network = AccurateNetwork(teacher, pruning_constants_path).eval()
    for factor in network.get_lora_factors("up").values():
        torch.nn.init.normal_(factor, std=0.5)
    factors_path = tmp_path / "factors.npz"
    factors_path.write_bytes(network.serialize_lora_factors())
    batch = torch.from_numpy(RGB).permute(2, 0, 1)[None].float()
    expected = extract_patch_features(network.backbone, batch).detach().flatten().numpy()

    pruned_weights = apply_pruning(weights, pruning_constants_path)
    merged_weights = merge_lora_weights(pruned_weights, factors_path)

    assert compute_onnx_features(merged_weights) == pytest.approx(expected, abs=0.05)
    assert np.abs(compute_onnx_features(pruned_weights) - expected).max() > 0.5


def test_fine_tuning_changes_only_lora_factors_and_head(teacher, pruning_constants_path, tmp_path):
    from parksight.training.segmenter.accurate import AccurateNetwork, fine_tune_accurate
    from parksight.training.segmenter.teacher import FEATURE_COUNT, DistillationTarget

    probabilities = np.eye(len(CLASS_NAMES), dtype=np.uint8)[np.zeros((21, 21), int)] * 255
    features = np.zeros((6, 6, FEATURE_COUNT), np.float32)
    target = DistillationTarget(RGB, probabilities, features, has_mask=False)
    network = AccurateNetwork(teacher, pruning_constants_path)
    initial_values = {parameter: parameter.detach().clone() for parameter in network.parameters()}

    fine_tune_accurate(network, [target], minutes=1e-4, checkpoint_path=tmp_path / "accurate.pt")

    changed_parameters = {
        parameter for parameter, value in initial_values.items() if not parameter.equal(value)
    }
    up_factors = set(network.get_lora_factors("up").values())
    down_factors = set(network.get_lora_factors("down").values())
    assert changed_parameters - down_factors == up_factors | set(network.head.parameters())
