"""Agreement of the built-in scores with people's mean ratings of street photos."""

import csv
from pathlib import Path

import numpy as np
import pytest
from parksight.models.scoring import score


@pytest.mark.parametrize(
    ("dataset_name", "rating_column", "score_name", "row_step"),
    [
        ("rio-safety", "safety_lab_mean", "safety_adults", 1),
        ("streetpsych", "Preference", "beauty_adults", 4),
    ],
)
def test_starter_score_correlates_with_mean_ratings(
    data_directory, tmp_path, dataset_name, rating_column, score_name, row_step
):
    directory = data_directory / "ratings" / dataset_name
    rows = list(csv.DictReader((directory / "scores.csv").read_text("utf-8").splitlines()))
    rating_by_image = {row["image"]: float(row[rating_column]) for row in rows[::row_step]}

    views = score([directory / "images" / name for name in rating_by_image], out=tmp_path).views

    ratings = [rating_by_image[Path(view.capture.source).name] for view in views]
    scores = [view.result.scores[score_name] for view in views]
    assert len(views) == len(rating_by_image)
    assert np.corrcoef(ratings, scores)[0, 1] >= 0.40
