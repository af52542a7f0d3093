"""A bundle that a release retrained, and the state directory that lists it."""

import pytest
from support.releases.comparison import find_differences
from support.releases.readers import read_database, read_survey_outputs


@pytest.mark.slow
def test_bundle_gives_the_released_scores_intervals_and_alerts(parksight, read_expected, tmp_path):
    """The stored indicators are reused, so only the trees and what surrounds them are run."""
    parksight.run_command(
        "score", "inputs/photos/revisit", "--bundle=bundle", "--out=revisit-survey"
    )

    outputs = read_survey_outputs(tmp_path / "revisit-survey")
    assert find_differences(read_expected("rescored-outputs"), outputs) == []


def test_bundle_keeps_its_id_and_its_segmenter_runs(parksight, read_expected, tmp_path):
    parksight.run_command("score", "inputs/photos/revisit", "--bundle=bundle", "--out=new-survey")

    (bundle,) = read_database(tmp_path / "new-survey/survey.db")["bundles"]
    released_bundle = read_database(tmp_path / "photo-survey/survey.db")["bundles"][-1]
    assert find_differences(released_bundle, bundle) == []
    views = read_survey_outputs(tmp_path / "new-survey")["views.csv"]
    for expected, actual in zip(read_expected("rescored-outputs")["views.csv"], views, strict=True):
        for name in bundle["legend"]["shares"]:
            # Decoders and resamplers differ a little between versions.
            assert actual[name] == pytest.approx(expected[name], abs=0.02), name


@pytest.mark.slow
def test_state_directory_lists_its_bundles_and_rolls_back(parksight, tmp_path):
    schema = read_database(tmp_path / "photo-survey/survey.db")["bundles"][-1]["legend"]

    listing = parksight.run_command("models", "list")

    assert f"In use: {schema['scorer']} with {schema['segmenter']}" in listing
    assert "fast, nearest-colour" in listing
    assert "Back to starter" in parksight.run_command("models", "rollback")


@pytest.mark.slow
def test_added_segmenter_keeps_its_id(parksight, tmp_path):
    expected = read_database(tmp_path / "revisit-survey/survey.db", ["bundles", "results"])

    command = "score inputs/photos/revisit --bundle nearest-colour --out revisit-survey"
    parksight.run_command(*command.split())

    assert find_differences(expected, read_database(tmp_path / "revisit-survey/survey.db")) == []
