"""Surveys that a release wrote, with `score` and with the rig."""

import json
import shutil

import pytest
from support.releases.comparison import find_differences
from support.releases.readers import SURVEY_OUTPUTS, hash_files, read_database, read_survey_outputs


def read_survey_content(survey_directory):
    tables = read_database(survey_directory / "survey.db")
    for row in tables["files"]:
        del row["path"]  # `score` updates it, as the fixture has moved.
    return {
        "tables": tables,
        "pictures": sorted(hash_files(survey_directory / "pictures").items()),
        "outputs": read_survey_outputs(survey_directory),
    }


def delete_outputs(survey_directory):
    for name in (*SURVEY_OUTPUTS, "report.html"):
        (survey_directory / name).unlink()
    for path in survey_directory.glob("masks/*"):
        path.unlink()


def test_scoring_the_same_files_again_changes_no_row_id_or_output(parksight, manifest, tmp_path):
    survey_directory = tmp_path / "photo-survey"
    expected = read_survey_content(survey_directory)
    delete_outputs(survey_directory)

    for command in manifest["score_commands"]:
        parksight.run_command(*command)

    assert find_differences(expected, read_survey_content(survey_directory)) == []
    report = (survey_directory / "report.html").read_text("utf-8")
    for view in expected["outputs"]["views.csv"]:
        assert view["picture"].removeprefix("pictures/") in report
        assert (survey_directory / view["mask"]).is_file()


@pytest.mark.slow
def test_reverting_a_correction_restores_the_released_ids(parksight, manifest, tmp_path):
    """The views are computed again here, so this also checks how their ids are derived."""
    survey_directory = tmp_path / "photo-survey"
    before = read_database(survey_directory / "survey.db")

    parksight.run_command("score", "inputs/photos/child", "--out", "photo-survey", "--height", 1.1)
    parksight.run_command("score", "inputs/photos/child", "--out", "photo-survey", "--height", 1.2)

    after = read_database(survey_directory / "survey.db")
    photo_count = len(list((tmp_path / "inputs/photos/child").iterdir()))
    assert list_active_ids(after) == list_active_ids(before)
    assert len(after["views"]) == len(before["views"]) + photo_count


def list_active_ids(tables):
    return [(row["id"], row["node_id"]) for row in tables["captures"] if not row["withdrawn"]]


@pytest.mark.slow
def test_rig_resumes_its_survey_with_its_settings_and_token(parksight, manifest, tmp_path):
    survey_directory = tmp_path / "rig-survey"
    expected = read_survey_content(survey_directory)
    delete_outputs(survey_directory)

    with parksight.start_rig("--config", "inputs/rig.toml") as rig:
        status = rig.get_status()
        assert rig.url.endswith(f"token={manifest['rig_token']}")
        assert rig.stop() == 0

    assert find_differences(expected, read_survey_content(survey_directory)) == []
    acknowledged_revisions = {
        row["capture_id"]: row["revision"] for row in expected["tables"]["receipts"]
    }
    captures = expected["tables"]["captures"]
    assert status["unsynced"] == sum(
        acknowledged_revisions.get(row["id"]) != row["revision"] for row in captures
    )
    choices = {"protocol": "manual", "height": 1.6, "zone": "rest"}
    assert find_differences(choices, status["choices"]) == []
    planned_nodes = json.loads((tmp_path / "plan.geojson").read_text())["features"]
    assert status["next"]["left"] == len(planned_nodes) - 1


@pytest.mark.parametrize("survey_name", ["photo-survey", "rig-survey"])
@pytest.mark.slow
def test_built_in_bundle_scores_every_view_and_keeps_old_results(parksight, survey_name, tmp_path):
    survey_directory = tmp_path / survey_name
    before = read_survey_content(survey_directory)
    shutil.rmtree(tmp_path / "state")

    parksight.run_command("score", "inputs/photos/revisit/violet.jpg", "--out", survey_name)

    after = read_survey_content(survey_directory)
    old_results = before["tables"]["results"]
    assert find_differences(old_results, after["tables"]["results"][: len(old_results)]) == []
    *old_views, new_view = after["outputs"]["views.csv"]
    assert [view["view_id"] for view in old_views] == [
        view["view_id"] for view in before["outputs"]["views.csv"]
    ]
    assert {view["scorer"] for view in old_views} == {new_view["scorer"]}


@pytest.mark.slow
def test_plan_from_a_survey_is_unchanged(parksight, tmp_path):
    parksight.run_command("plan", "photo-survey", "--out", "new-plan.geojson")

    expected = json.loads((tmp_path / "plan.geojson").read_text())
    assert find_differences(expected, json.loads((tmp_path / "new-plan.geojson").read_text())) == []
