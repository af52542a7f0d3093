"""The agreement of the default scores with people's mean ratings, to which they were not fitted.

python benchmarks/perception.py DATA
"""

import re
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from cli_process import run_parksight
from parksight.calibration.metrics import compute_agreement_metrics
from parksight.core.tables.reader import read_keyed_rows
from parksight.survey.nodes import read_survey_nodes
from parksight.survey.records import ViewResult

TRAINING_DIRECTORY = Path(__file__).parents[1] / "training"

RatedResult = tuple[float, ViewResult]


def score_rated_images(directory: Path, rating_column: str) -> dict[str, RatedResult]:
    """Return the mean rating and the result of `parksight score` for each image, by file stem."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        survey_directory = Path(temporary_directory, "survey")
        run_parksight("score", directory / "images", "--out", survey_directory)
        results = {
            Path(view.capture.source).name: view.result
            for node in read_survey_nodes(survey_directory)
            for view in node.views
        }
    return {
        Path(row["image"]).stem: (float(row[rating_column]), results[row["image"]])
        for _, row in read_keyed_rows(directory / "scores.csv", ["image"])
    }


def select_unlabelled_images(results: Mapping[str, RatedResult]) -> list[RatedResult]:
    """Omit the streetpsych images that any of the segmenter's label files names."""
    label_text = "\n".join(path.read_text("utf-8") for path in TRAINING_DIRECTORY.rglob("*.csv"))
    labelled_stems = set(re.findall(r"stp\d{5}", label_text))
    return [result for stem, result in results.items() if stem not in labelled_stems]


def print_agreement(title: str, score_name: str, results: Sequence[RatedResult]) -> None:
    """Print Pearson's r over all of `results`, including the views with quality flags."""
    ratings = np.array([rating for rating, _ in results])
    scores = np.array([result.scores[score_name] for _, result in results])
    flagged_count = sum(bool(result.quality_flags) for _, result in results)
    metrics = compute_agreement_metrics(ratings, scores)
    low, high = metrics.pearson_interval
    print(
        f"{score_name}, {title}: r = {metrics.pearson:.3f} (95% interval {low:.2f} to {high:.2f}); "
        f"{len(results)} views, {flagged_count} flagged; "
        f"scores {scores.min():.2f} to {scores.max():.2f}, mean {scores.mean():.2f}"
    )


def main(data_directory: Path) -> None:
    rio = score_rated_images(data_directory / "ratings/rio-safety", "safety_lab_mean")
    streetpsych = score_rated_images(data_directory / "ratings/streetpsych", "preference")
    print_agreement("rio-safety", "safety_adults", list(rio.values()))
    print_agreement("streetpsych", "beauty_adults", list(streetpsych.values()))
    unlabelled = select_unlabelled_images(streetpsych)
    print_agreement("streetpsych, in no label file", "beauty_adults", unlabelled)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
