"""The starter bundle, and loading edited or damaged copies of it."""

import hashlib
import shutil

import pytest
from parksight.core.errors import InvalidInputError
from parksight.models.bundle import SEGMENTER_FILE, STARTER_DIRECTORY, load_bundle
from parksight.models.scoring import score
from support.emulation import correlate_features_without_vnni
from support.media import write_photo
from support.tables import read_csv_rows


@pytest.fixture
def bundle_directory(tmp_path):
    return shutil.copytree(STARTER_DIRECTORY, tmp_path / "bundle")


def test_starter_segmenter_is_at_most_8_megabytes():
    assert (STARTER_DIRECTORY / SEGMENTER_FILE).stat().st_size <= 8_000_000


@pytest.mark.slow
def test_starter_features_match_on_cpu_without_vnni(require_dependency):
    model_path = STARTER_DIRECTORY / SEGMENTER_FILE

    assert correlate_features_without_vnni(model_path, require_dependency) > 0.99


def test_indicator_added_in_toml_is_computed_for_existing_views(bundle_directory, tmp_path):
    survey_directory = tmp_path / "survey"
    photo_path = write_photo(tmp_path / "photo.jpg")
    score(photo_path, out=survey_directory)
    (original_row,) = read_csv_rows(survey_directory / "views.csv")
    with (bundle_directory / "indicators.toml").open("a") as file:
        file.write('[blue]\nlabel = "Blue space"\nclasses = ["sky", "water"]\n')

    summary = score(photo_path, out=survey_directory, bundle=bundle_directory)

    assert summary.added_count == 0
    (rescored_row,) = read_csv_rows(survey_directory / "views.csv")
    expected = float(original_row["svi"]) + float(original_row["wr"])
    assert float(rescored_row["blue"]) == pytest.approx(expected, abs=0.02)

    # Switching back to the starter restores its results.
    score(photo_path, out=survey_directory)
    assert read_csv_rows(survey_directory / "views.csv") == [original_row]


@pytest.mark.parametrize(
    ("file_name", "original", "replacement", "expected_message"),
    [
        ("bundle.toml", "format = ", "format = 9", "format 9.*Upgrade"),
        ("indicators.toml", '"grass"', '"lawn"', "gvi.classes.*'lawn' is not a class"),
        ("indicators.toml", "[gvi]", "[green]", "does not define: gvi"),
        ("indicators.toml", "[shdi]", "[lat]", "reuses the column names: lat"),
        ("trees/safety_older/main.c", "result", "r", "damaged.* trees/safety_older/main.c"),
        ("alerts.toml", "at_least = 0.35", "at_lest = 0.35", "at_lest"),
        ("alerts.toml", "wr = 0.15", "water = 0.15", "does not define: water"),
        ("alerts.toml", "alert_beyond = 0.", "alert_beyond = -0.", "meets at_most = 0.3"),
        ("alerts.toml", "audience = ", "# ", "alert_beyond needs audience"),
        ("alerts.toml", "least_effect = ", "least_effect ", "alerts.toml is not UTF-8 TOML"),
    ],
)
def test_invalid_file_raises_error_that_names_the_cause(
    bundle_directory, file_name, original, replacement, expected_message
):
    path = bundle_directory / file_name
    path.write_text(path.read_text().replace(original, replacement))

    with pytest.raises(InvalidInputError, match=expected_message):
        load_bundle(bundle_directory)


def test_modified_file_error_includes_expected_and_actual_checksums(bundle_directory):
    (bundle_directory / SEGMENTER_FILE).write_bytes(b"modified")
    expected = load_bundle().manifest.checksums[SEGMENTER_FILE]
    actual = hashlib.sha256(b"modified").hexdigest()

    message = f"Checksum mismatch for {SEGMENTER_FILE}: expected {expected}, got {actual}"
    with pytest.raises(InvalidInputError, match=message):
        load_bundle(bundle_directory)


def test_missing_model_file_fails_checksum_verification(bundle_directory):
    (bundle_directory / "trees/safety_older/main.c").unlink()

    with pytest.raises(InvalidInputError, match=r"main\.c: expected \w{64}, got no file"):
        load_bundle(bundle_directory)


def test_unlisted_model_file_fails_checksum_verification(bundle_directory):
    (bundle_directory / "extra.onnx").touch()

    with pytest.raises(InvalidInputError, match=r"extra\.onnx: expected no file, got \w{64}"):
        load_bundle(bundle_directory)


def test_bundle_id_hashes_every_indicator_field():
    indicator = load_bundle().indicators["enclosure_index"]

    assert indicator.serialize_for_hash() == indicator.model_dump()


def test_built_in_schema_has_no_scale_without_a_margin():
    """A released server refuses a rig that sends one."""
    schema = load_bundle().schema

    assert schema.scales.keys() == schema.margins.keys()
