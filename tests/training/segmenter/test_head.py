"""The teacher's head: its predictions, its ONNX form and its training."""

import numpy as np
import onnxruntime
import pytest
from parksight.calibration.segmentation.points import LabelledPoint
from parksight.export.accurate.head import HEAD_WEIGHTS_PATH, add_head_nodes
from parksight.export.onnx_graph import IMAGENET_MEAN, IMAGENET_STD, GraphBuilder
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import INPUT_NAME
from support.media import crop_sample_image

SKY, POLE = map(CLASS_NAMES.index, ("sky", "pole"))


@pytest.fixture
def shipped_head(torch):
    from parksight.training.segmenter.head import Head

    head = Head(768).eval()
    with np.load(HEAD_WEIGHTS_PATH) as stored:
        for parameter, array in zip(head.parameters(), stored.values(), strict=True):
            parameter.data = torch.tensor(array).float()
    return head


@pytest.fixture
def rgb():
    return np.array(crop_sample_image().resize((160, 128)))


@pytest.fixture
def features():
    return np.random.default_rng(0).normal(size=(7, 9, 768)).astype(np.float32)


def create_pole_image(pole_x):
    """Return a light image with a dark vertical line that is 4 pixels wide."""
    rgb = np.full((96, 320, 3), 200, np.uint8)
    rgb[:, pole_x - 2 : pole_x + 2] = 30
    return rgb


def test_predictions_at_points_match_whole_image(shipped_head, features, rgb):
    from parksight.training.segmenter.point_sampling import TrainingPoints, extract_point_samples

    grid_size = (40, 32)
    cells = np.r_[[(0, 0), (39, 31)], np.random.default_rng(0).integers(0, grid_size, (200, 2))]
    allowed_classes = np.ones((len(cells), len(CLASS_NAMES)), bool)
    points = TrainingPoints((cells + 0.5) / grid_size, allowed_classes)

    samples = extract_point_samples(points, features, rgb)
    logits = shipped_head(samples.features[:, None, None].float(), samples.rgb.float())

    actual = logits.flatten(1).softmax(1).detach().numpy()
    expected = shipped_head.predict_probabilities(features, rgb)[cells[:, 1], cells[:, 0]].numpy()
    assert actual == pytest.approx(expected, abs=0.04)


def test_onnx_head_matches_pytorch_head(shipped_head, features, rgb):
    graph = GraphBuilder()
    feature_map = graph.add_operand(features.transpose(2, 0, 1)[None].copy())
    image = graph.add_normalization(IMAGENET_MEAN, IMAGENET_STD)
    probabilities = graph("Softmax", add_head_nodes(graph, feature_map, image), axis=1)
    model = graph.build_model(probabilities, graph("Flatten", probabilities))

    session = onnxruntime.InferenceSession(model.SerializeToString())
    (actual,) = session.run(["features"], {INPUT_NAME: rgb[None]})

    expected = shipped_head.predict_probabilities(features, rgb).permute(2, 0, 1).flatten().numpy()
    assert actual[0] == pytest.approx(expected, abs=0.04)


def test_head_fitted_on_points_finds_pole_thinner_than_patch(torch):
    from parksight.training.segmenter.head import Head
    from parksight.training.segmenter.point_sampling import (
        BalancedSampler,
        convert_labelled_points,
        extract_point_samples,
    )

    rng = np.random.default_rng(0)
    features = np.zeros((3, 10, 8), np.float32)
    labelled_points = [LabelledPoint(102 / 320, y, (POLE,)) for y in np.linspace(0, 1, 60)]
    labelled_points += [LabelledPoint(0.8, y, (SKY,)) for y in np.linspace(0, 1, 20)]
    points = convert_labelled_points(labelled_points, rng)
    samples = extract_point_samples(points, features, create_pole_image(102))
    head = Head(8)

    head.fit([BalancedSampler([samples])], step_count=120, rng=rng)

    is_pole = head.predict_probabilities(features, create_pole_image(202)).argmax(2) == POLE
    assert is_pole.all(0).nonzero().tolist() == [[50]]
    assert is_pole.any(0).nonzero().tolist() == [[50]]
