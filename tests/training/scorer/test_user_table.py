"""`parksight retrain --table`."""

import gzip
import json

import numpy as np
import pytest
from parksight.core.errors import UnreadableFileError
from parksight.core.progress import ignore_progress
from parksight.training.scorer.dataset import InsufficientDataError
from parksight.training.scorer.options import TrainingOptions
from parksight.training.scorer.user_table import read_user_table, train_on_table
from support.processes import run_command

MARKUP_HEADER = "<b>green</b> $x$"
FEATURE_HEADERS = [MARKUP_HEADER, "collinear", "linear", "noise_a", "noise_b"]


def build_csv(row_count=240):
    """Return a table whose target is linear in one feature, and has a knee at 0.4 in another."""
    rng = np.random.default_rng(0)
    green, linear, noise_a, noise_b, lat, lon = rng.random((6, row_count))
    targets = 4 * np.minimum(green, 0.4) + linear + rng.normal(0, 0.15, row_count)
    collinear = green + rng.normal(0, 0.1, row_count)
    values = np.c_[lat, lon, green, collinear, linear, noise_a, noise_b, targets].round(4)
    rows = [["id", "name", "city", "lat", "lon", *FEATURE_HEADERS, "rated"]]
    rows += [
        [index, f"site {index}", f"city {index % 6}", *row] for index, row in enumerate(values)
    ]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


CSV_TEXT = build_csv()


def read_csv_text(directory, text, *, target="rated", group=None):
    path = directory / "table.csv"
    path.write_text(text, newline="")
    return read_user_table(path, target=target, group=group)


def test_command_with_every_option_writes_metrics_and_report(tmp_path, phone_page):
    path = tmp_path / "table.csv.gz"
    path.write_bytes(gzip.compress(CSV_TEXT.encode()))
    arguments = ["--table", path, "--target", "Rated", "--group", "city", "--out", tmp_path]
    selection_options = ["--vif", "--boruta", "--rfe"]
    diagnostic_options = ["--compare", "--ablation", "--permutations", 19]

    exit_code, output = run_command(
        "retrain", *arguments, *selection_options, *diagnostic_options, "--trials", 5
    )

    assert exit_code == 0
    assert "text or ids: id, name." in output
    assert "Warning" not in output

    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["r2"] > 0.8
    assert metrics["blocking"] == "group"
    assert metrics["permutation_p"] == 0.05
    assert sorted(metrics["left_out"]) == ["collinear", "noise_a", "noise_b"]
    assert set(metrics["rivals"]) == {"Random forest", "XGBoost", "GBDT", "Neural net"}
    for name, baseline_metrics in metrics["rivals"].items():
        assert baseline_metrics["r2"] > 0.7, name
    assert metrics["ablation"][MARKUP_HEADER] > metrics["ablation"]["linear"] > 0.1
    (knee,) = metrics["knees"]
    assert knee["feature"] == MARKUP_HEADER
    assert knee["value"] == pytest.approx(0.4, abs=0.05)

    phone_page.goto((tmp_path / "report.html").as_uri())
    assert MARKUP_HEADER in phone_page.inner_text("main")
    assert phone_page.locator("b").count() == 0
    loaded_image_count = phone_page.evaluate(
        "[...document.images].filter((image) => image.naturalWidth).length"
    )
    assert loaded_image_count == 10
    assert phone_page.evaluate("document.documentElement.scrollWidth") == 390


CSV_VARIANTS = {
    "decimal_commas": CSV_TEXT.replace(",", ";").replace(".", ","),
    "bom_and_crlf": "\ufeff" + CSV_TEXT.replace("\n", "\r\n"),
    "tabs": CSV_TEXT.replace(",", "\t").replace("lat\tlon", "Latitude\tLONGITUDE"),
    "title_and_summary_rows": f"Rated\n\n{CSV_TEXT}\n,,\nMean,,,1,1,1,1,1,1,1,1\n",
    "padded_cells": CSV_TEXT.replace(",", " , "),
    "row_without_target": CSV_TEXT + "240,unrated,city 0,1,1,NA,,,,,n/a\n",
}


@pytest.mark.parametrize("variant", CSV_VARIANTS)
def test_csv_variant_gives_same_dataset(tmp_path, variant):
    expected = read_csv_text(tmp_path, CSV_TEXT).dataset

    actual = read_csv_text(tmp_path, CSV_VARIANTS[variant]).dataset

    assert actual.feature_names == FEATURE_HEADERS
    assert np.array_equal(actual.feature_matrix, expected.feature_matrix)
    assert np.array_equal(actual.targets, expected.targets)
    assert np.array_equal(actual.folds, expected.folds)


@pytest.mark.slow
def test_duplicate_rows_share_a_fold_and_r2_is_independent_of_target_scale(tmp_path):
    rng = np.random.default_rng(0)
    features = np.repeat(rng.random((50, 2)), 4, axis=0)
    targets = features[:, 0] + rng.normal(0, 0.1, 200)
    r2_values = []
    for scale in (2.0**-20, 2.0**20):
        lines = [",".join(map(str, row)) for row in np.c_[features, targets * scale]]
        table = read_csv_text(tmp_path, "\n".join(["a,b,rated", *lines]))
        assert not np.ptp(table.dataset.folds.reshape(50, 4), axis=1).any()
        result = train_on_table(table, TrainingOptions(trial_count=2), ignore_progress)
        r2_values.append(result.evaluation.metrics.r2)

    small_scale_r2, large_scale_r2 = r2_values
    assert small_scale_r2 > 0.7
    assert small_scale_r2 == pytest.approx(large_scale_r2, abs=0.02)


def test_thousands_separators_and_percentages_are_parsed(tmp_path):
    table = read_csv_text(tmp_path, 'a,b,c,rated\n"1,250",50%,"1,250",1\n980,2.5 %,"0,5",2\n')

    expected = np.array([[1250, 0.5, 1.25], [980, 0.025, 0.5]])
    assert table.dataset.feature_matrix == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (CSV_TEXT, {"target": "liked"}, "heading for 'liked'"),
        (CSV_TEXT, {"target": "name"}, "row 2, name is 'site 0', which is not a number"),
        (CSV_TEXT + "240,a,b,1,1,0.5,O.5,1,1,1,1\n", {}, "row 242, collinear is 'O.5'"),
        (CSV_TEXT + "240,a,,1,1,1,1,1,1,1,1\n", {"group": "city"}, "row 242 has no city"),
        (CSV_TEXT + "240,a,b,6200000,1,1,1,1,1,1,1\n", {}, "not WGS 84"),
        (CSV_TEXT.replace("noise_b", "noise_a"), {}, "two columns are named noise_a"),
        ("name,rated\na,1\n", {}, "no numeric column"),
        ("a,rated\n", {}, "no rows below"),
    ],
    ids=[
        "missing_target",
        "text_target",
        "invalid_number",
        "missing_group",
        "projected_coordinates",
        "duplicate_header",
        "no_features",
        "no_rows",
    ],
)
def test_invalid_table_raises_error_that_names_the_cause(tmp_path, text, options, message):
    with pytest.raises(UnreadableFileError, match=message):
        read_csv_text(tmp_path, text, **options)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([f"{index},{index % 5},{index}" for index in range(12)], "12 rows.*needs 30"),
        ([f"{index},one,{index}" for index in range(50)], "too few folds"),
        ([f"{index},{index % 5},3" for index in range(50)], "constant.*places that differ"),
    ],
    ids=["too_few_rows", "one_fold", "constant_target"],
)
def test_insufficient_data_raises_error_with_advice(tmp_path, rows, message):
    table = read_csv_text(tmp_path, "\n".join(["a,city,rated", *rows]), group="city")

    with pytest.raises(InsufficientDataError, match=message):
        train_on_table(table, TrainingOptions(), ignore_progress)
