"""Segmentation accuracy on the park photos that are held out from all training."""

from pathlib import Path

import numpy as np
from parksight.calibration.segmentation.point_metrics import (
    compute_class_accuracy,
    compute_group_accuracy,
    compute_mean_recall,
)
from parksight.calibration.segmentation.points import LabelledPoint
from parksight.models.classes import get_class_indices
from parksight.models.scoring import score
from PIL import Image
from support.tables import read_csv_rows


def evaluate_park_accuracy(data_directory, output_directory, bundle):
    nodes = score(
        data_directory / "park-eval/images", out=output_directory, masks=True, bundle=bundle
    ).nodes
    masks = {
        Path(view["source"]).name: np.array(Image.open(output_directory / view["mask"]))
        for view in read_csv_rows(output_directory / "views.csv")
    }
    predictions = []
    random_predictions = []
    for row in read_csv_rows(data_directory / "park-eval/points.csv"):
        classes = tuple(get_class_indices([row["label"], *row["also"].split()]))
        point = LabelledPoint(float(row["x"]), float(row["y"]), classes)
        predictions.append((point, int(point.sample_grid(masks[row["image"]]))))
        if row["sampling"] == "random":
            random_predictions.append(predictions[-1])
    return {
        "class": compute_class_accuracy(random_predictions),
        "group": compute_group_accuracy(random_predictions),
        "recall": compute_mean_recall(predictions),
        "alerted": np.mean([bool(node.alerts) for node in nodes]),
    }
