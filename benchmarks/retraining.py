"""The accuracy of `parksight retrain` on simulated, shuffled and real ratings.

python benchmarks/retraining.py DATA OUT [SECTION ...]

The sections are simulated, shuffled, streetpsych, rio, few-ratings and place-pulse.
"""

import json
import random
import shutil
import sys
import time
from collections.abc import Mapping
from itertools import product
from pathlib import Path

import numpy as np
from cli_process import run_parksight
from parksight.calibration.metrics import compute_agreement_metrics, compute_regression_metrics
from parksight.core.geo.geodesy import Position, translate_position
from parksight.core.tables.reader import read_keyed_rows
from parksight.core.tables.writer import write_csv
from parksight.server.storage.catalogue import iterate_scored_surveys
from parksight.server.storage.filters import ViewFilter
from parksight.server.storage.store import ServerStore
from parksight.server.sync.releases import get_active_bundle
from parksight.survey.discovery import list_images
from parksight.survey.nodes import read_survey_nodes
from parksight.survey.records import ScoredView
from parksight.training.scorer.simulation import SIMULATED_PREFERENCES, simulate_ratings
from PIL import Image
from PIL.ExifTags import GPS, IFD

VIEW_COUNT = 290
RATERS_PER_COHORT = 20
FEW_VIEW_COUNTS = (30, 60)
FEW_RATINGS_SAMPLE_COUNT = 3
FEW_RATINGS_TRIAL_COUNT = 5
# The ground truth of the simulation.
TRUE_TOP_FEATURES_BY_COHORT = {"children": "svi", "adults": "gvi", "older": "vod"}
TRUE_KNEES_BY_FEATURE = {"gvi": 0.45, "svi": 0.15, "vod": 0.30}

MetricsByScore = dict[str, dict]
"""The "scores" object of metrics.json."""


def benchmark_simulated(data_directory: Path, output_directory: Path) -> None:
    metrics_by_score = _retrain_on_simulation(data_directory, output_directory, is_shuffled=False)
    knee_errors = []
    recovered_count = 0
    false_knee_count = 0
    for name, metrics in metrics_by_score.items():
        cohort = name.split("_")[1]
        top_feature = TRUE_TOP_FEATURES_BY_COHORT[cohort]
        knees = [(knee["feature"], knee["value"]) for knee in metrics["knees"]]
        top_feature_errors = [
            abs(value - TRUE_KNEES_BY_FEATURE[top_feature])
            for feature, value in knees
            if feature == top_feature
        ]
        knee_errors.append(min(top_feature_errors, default=np.inf))
        if metrics["drivers"][:1] == [top_feature]:
            recovered_count += 1
        true_features = SIMULATED_PREFERENCES.list_features(name)
        false_knee_count += sum(feature not in true_features for feature, _ in knees)
        false_knee_count += len(top_feature_errors[1:])  # The top feature has one true knee.
        print(name, [(feature, round(value, 3)) for feature, value in knees])
    print(
        f"top feature recovered in {recovered_count} of {len(metrics_by_score)}; "
        f"max knee error {max(knee_errors):.3f}"
    )
    coverages = [metrics["coverage"] for metrics in metrics_by_score.values()]
    print(f"{false_knee_count} false knees; coverage {coverages}")


def benchmark_shuffled(data_directory: Path, output_directory: Path) -> None:
    metrics_by_score = _retrain_on_simulation(data_directory, output_directory, is_shuffled=True)
    max_r2 = max(metrics["r2"] for metrics in metrics_by_score.values())
    knee_count = sum(len(metrics["knees"]) for metrics in metrics_by_score.values())
    promoted_count = sum(metrics["promoted"] for metrics in metrics_by_score.values())
    print(f"max R² {max_r2:.3f}, {knee_count} knees, {promoted_count} promoted")


def benchmark_streetpsych(data_directory: Path, output_directory: Path) -> None:
    directory = data_directory / "ratings/streetpsych"
    _score_and_import(directory / "images", output_directory)
    ratings_path = directory / "scores.csv"
    _print_metrics(_import_and_retrain(ratings_path, output_directory, "--dimension", "preference"))


def benchmark_rio(data_directory: Path, output_directory: Path) -> None:
    directory = data_directory / "ratings/rio-safety"
    rows_by_image = {
        row["image"]: row for _, row in read_keyed_rows(directory / "scores.csv", ["image"])
    }
    positions_by_photo = {
        directory / "images" / name: Position(float(row["lat"]), float(row["lon"]))
        for name, row in rows_by_image.items()
    }
    photo_directory = _write_geotagged_copies(positions_by_photo, output_directory / "photos")
    views = _score_and_import(photo_directory, output_directory)
    rows = (rows_by_image[Path(view.capture.source).name] for view in views)
    mean_ratings = np.array([float(row["safety_lab_mean"]) for row in rows])
    starter_scores = np.array([view.result.scores["safety_adults"] for view in views])
    print("starter:", compute_agreement_metrics(mean_ratings, starter_scores))
    ratings_path = directory / "ratings.csv"
    _print_metrics(_import_and_retrain(ratings_path, output_directory, "--dimension", "safety"))


def benchmark_few_ratings(data_directory: Path, output_directory: Path) -> None:
    """Retrain on samples of streetpsych, and test the resulting bundle on all other images.

    The same ratings are imported as `beauty`, which has a prior, and as `preference`, which has
    none. Both are on a scale from 1 to 5.
    """
    directory = data_directory / "ratings/streetpsych"
    rating_by_image = {
        row["image"]: 1 + 4 * float(row["preference"])
        for _, row in read_keyed_rows(directory / "scores.csv", ["image"])
    }
    views = _score_and_import(directory / "images", output_directory)
    rating_by_view = {
        view.view.id: rating_by_image[Path(view.capture.source).name]
        for view in views
        if not view.result.quality_flags
    }
    print("starter:", _evaluate_active_bundle(output_directory / "server", rating_by_view))
    for view_count, seed in product(FEW_VIEW_COUNTS, range(FEW_RATINGS_SAMPLE_COUNT)):
        run_directory = output_directory / f"{view_count}-{seed}"
        shutil.copytree(output_directory / "server", run_directory / "server")
        rated_ids = random.Random(seed).sample(list(rating_by_view), view_count)
        rows = (
            {"image": view_id, "beauty": rating, "preference": rating}
            for view_id, rating in rating_by_view.items()
            if view_id in rated_ids
        )
        write_csv(run_directory / "ratings.csv", ["image", "beauty", "preference"], rows)
        data_option = ["--data", run_directory / "server"]
        run_parksight(
            "ratings", "import", run_directory / "ratings.csv", *data_option, "--scale=1-5"
        )
        run_parksight("retrain", *data_option, "--trials", FEW_RATINGS_TRIAL_COUNT)
        held_out = {key: rating for key, rating in rating_by_view.items() if key not in rated_ids}
        print(
            f"{view_count} rated views, sample {seed}:",
            _evaluate_active_bundle(run_directory / "server", held_out),
        )
        shutil.rmtree(run_directory / "server")


def benchmark_place_pulse(data_directory: Path, output_directory: Path) -> None:
    table_path = data_directory / "ratings/place-pulse-safety/shares.csv.gz"
    options = ["--table", table_path, "--target", "safety_utility", "--group", "city"]
    _print_metrics({"safety_utility": _run_retrain(output_directory, *options)})


def _write_geotagged_copies(
    positions_by_photo: Mapping[Path, Position], output_directory: Path
) -> Path:
    output_directory.mkdir(parents=True)
    for path, (lat, lon) in positions_by_photo.items():
        exif = Image.Exif()
        exif[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "S" if lat < 0 else "N",
            GPS.GPSLatitude: (*divmod(abs(lat) * 60, 60), 0),
            GPS.GPSLongitudeRef: "W" if lon < 0 else "E",
            GPS.GPSLongitude: (*divmod(abs(lon) * 60, 60), 0),
        }
        with Image.open(path) as image:
            image.save(output_directory / path.name, exif=exif, quality=98, subsampling=0)
    return output_directory


def _score_and_import(photo_directory: Path, output_directory: Path) -> list[ScoredView]:
    survey_directory = output_directory / "survey"
    run_parksight("score", photo_directory, "--out", survey_directory, "--bundle", "starter")
    run_parksight("import", survey_directory, "--data", output_directory / "server")
    return [view for node in read_survey_nodes(survey_directory) for view in node.views]


def _run_retrain(output_directory: Path, *options: object) -> dict:
    """Run `parksight retrain`, print its duration, and return its metrics.json."""
    start_s = time.perf_counter()
    run_parksight("retrain", *options, "--out", output_directory)
    print(f"retraining and the report took {time.perf_counter() - start_s:.0f} s")
    return json.loads((output_directory / "metrics.json").read_text())


def _import_and_retrain(
    ratings_path: Path, output_directory: Path, *import_options: str
) -> MetricsByScore:
    data_option = ["--data", output_directory / "server"]
    run_parksight("ratings", "import", ratings_path, *data_option, *import_options)
    return _run_retrain(output_directory, *data_option)["scores"]


def _retrain_on_simulation(
    data_directory: Path, output_directory: Path, *, is_shuffled: bool
) -> MetricsByScore:
    """Retrain on simulated ratings of real park photos, placed four to a node on a 20 m grid."""
    photos = random.Random(0).sample(list_images(data_directory / "park-photos"), VIEW_COUNT)
    positions_by_photo = {}
    for index, photo in enumerate(photos):
        row, column = divmod(index // 4, 9)
        positions_by_photo[photo] = translate_position(Position(50, 10), column * 20, row * 20)
    photo_directory = _write_geotagged_copies(positions_by_photo, output_directory / "photos")
    views = _score_and_import(photo_directory, output_directory)

    responses = simulate_ratings(views, raters_per_cohort=RATERS_PER_COHORT)
    view_ids = [view.view.id for view in views]
    assigned_ids = random.Random(1).sample(view_ids, len(view_ids)) if is_shuffled else view_ids
    assigned_id_by_view = dict(zip(view_ids, assigned_ids, strict=True))
    rows = (
        {
            "image": assigned_id_by_view[rating.image],
            "rater": rating.rater,
            "age": responses.cohort_by_rater[rating.rater],
            "dimension": rating.dimension,
            "score": rating.score,
        }
        for rating in responses.ratings
    )
    ratings_path = output_directory / "simulated.csv"
    write_csv(ratings_path, ["image", "rater", "age", "dimension", "score"], rows)
    return _import_and_retrain(ratings_path, output_directory)


def _evaluate_active_bundle(server_directory: Path, rating_by_view: Mapping[str, float]) -> str:
    """Describe how the server's scores of `beauty` and `preference` agree with the ratings."""
    with ServerStore(server_directory, create=False) as store:
        surveys = iterate_scored_surveys(store, ViewFilter(), get_active_bundle(store))
        scores_by_view = {
            view.view.id: view.result.scores
            for survey in surveys
            for node in survey.nodes
            for view in node.views
        }
    observed = np.array(list(rating_by_view.values()))
    rows = [scores_by_view[view_id] for view_id in rating_by_view]
    descriptions = []
    for name in sorted(rows[0].keys() & {"beauty_adults", "preference_adults"}):
        predicted = np.array([row[name] for row in rows])
        r2 = compute_regression_metrics(observed, predicted).r2
        descriptions.append(f"{name} R² {r2:.3f}, r {np.corrcoef(observed, predicted)[0, 1]:.3f}")
    return "; ".join(descriptions)


def _print_metrics(metrics_by_score: MetricsByScore) -> None:
    for name, metrics in metrics_by_score.items():
        print(
            f"{name}: R² {metrics['r2']:.3f}, "
            f"from indicators alone {metrics['indicators_only']['r2']:.3f}, "
            f"noise ceiling {metrics['ceiling']}, coverage {metrics['coverage']:.3f}"
        )


SECTIONS = {
    "simulated": benchmark_simulated,
    "shuffled": benchmark_shuffled,
    "streetpsych": benchmark_streetpsych,
    "rio": benchmark_rio,
    "few-ratings": benchmark_few_ratings,
    "place-pulse": benchmark_place_pulse,
}


def main() -> None:
    data_directory = Path(sys.argv[1])
    output_directory = Path(sys.argv[2])
    for name in sys.argv[3:] or SECTIONS:
        print(f"\n== {name}", flush=True)
        SECTIONS[name](data_directory, output_directory / name)


if __name__ == "__main__":
    main()
