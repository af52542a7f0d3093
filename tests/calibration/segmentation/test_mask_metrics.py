import numpy as np
import pytest
from parksight.calibration.segmentation.labelme import GroundTruth, build_allowed_classes
from parksight.calibration.segmentation.mask_metrics import build_indicator_rows, compare_masks
from parksight.models.classes import get_class_indices

SKY, TREE, GRASS, ROCK = get_class_indices(["sky", "tree", "grass", "rock"])


def build_striped_grid(row_values):
    return np.repeat(np.uint8(row_values)[:, None], 10, axis=1)


def test_metrics_match_worked_example(pipeline):
    # The ground truth has 4 rows of sky, 4 of tree, 1 of tree or rock, and 1 unlabelled.
    ground_truth = GroundTruth(
        values=build_striped_grid([1] * 4 + [2] * 4 + [3, 0]),
        allowed_classes=build_allowed_classes([[], [SKY], [TREE], [TREE, ROCK]]),
    )
    mask = build_striped_grid([SKY] * 3 + [GRASS] * 7)
    rgb = np.zeros((10, 10, 3), np.uint8)
    indicators = pipeline.bundle.indicators

    comparison = compare_masks(None, rgb, ground_truth, mask, indicators)
    rows = {row.pop("indicator"): row for row in build_indicator_rows([comparison], indicators)}

    assert comparison.accuracy == pytest.approx(3 / 9)
    assert rows["svi"] == pytest.approx(
        {
            "iou": 3 / 4,
            "dice": 6 / 7,
            "pixel_accuracy": 3 / 4,
            "pixels": 40,
            "mean_error": 1 / 9,
            "bias": -1 / 9,
        }
    )
    assert rows["gvi"]["iou"] == 4 / 5
    assert rows["gvi"]["pixel_accuracy"] == 1
    assert "iou" not in rows["wr"]
