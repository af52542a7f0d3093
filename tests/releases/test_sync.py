"""Sync across an upgrade: of the server, of the rig, or of both."""

import pytest
from support.releases.comparison import find_differences
from support.releases.readers import read_database, read_synced_data
from support.releases.sync_recording import (
    ENROLMENT_PREFIX,
    decode_enrolment,
    replace_enrolment_url,
    replay_exchanges,
)

pytestmark = pytest.mark.slow

SURVEY_NAMES = ("photo-survey", "rig-survey")


def test_released_rig_fills_a_new_server(parksight, read_expected, tmp_path):
    with parksight.start_server("new-server") as url:
        enrolment = parksight.run_command("enrol", "--data", "new-server", "rig-1").split()[-1]
        fields = decode_enrolment(enrolment)
        expected, actual = replay_exchanges(tmp_path / "sync/first", url, token=fields["token"])

    assert find_differences(expected, actual) == []
    synced_data = read_synced_data(tmp_path / "new-server")
    assert find_differences(read_expected("synced-data"), synced_data) == []


def test_released_rig_can_read_a_new_enrolment(parksight, manifest):
    enrolment = parksight.run_command("enrol", "--data", "server", "rig-1").split()[-1]

    expected = decode_enrolment(manifest["enrolment"])
    actual = decode_enrolment(enrolment)
    assert enrolment.startswith(ENROLMENT_PREFIX)
    assert find_differences(expected | {"token": actual["token"]}, actual) == []


def test_released_rig_syncs_and_fetches_the_bundle_with_its_old_token(parksight, tmp_path):
    with parksight.start_server("server") as url:
        expected, actual = replay_exchanges(tmp_path / "sync/nightly", url)

    assert find_differences(expected, actual) == []
    assert any(response["signature"] for response in actual)


def test_released_surveys_are_imported_whole(parksight, read_expected, tmp_path):
    parksight.run_command("import", *SURVEY_NAMES, "--data", "new-server")

    synced_data = read_synced_data(tmp_path / "new-server")
    assert find_differences(read_expected("synced-data"), synced_data) == []


def test_upgraded_rig_syncs_with_its_stored_enrolment(parksight, manifest, tmp_path):
    def list_capture_ids(path):
        return {row["id"] for row in read_database(tmp_path / path)["captures"]}

    on_server = list_capture_ids("server/server.db")
    unsynced = list_capture_ids("rig-survey/survey.db") - on_server

    with parksight.start_server("server") as url:
        # The server has another port than when the rig enrolled.
        for path in (tmp_path / "state/enrolments").iterdir():
            if path.read_text().startswith(ENROLMENT_PREFIX):
                path.write_text(replace_enrolment_url(path.read_text(), url))
        output = parksight.run_command("sync", *SURVEY_NAMES)

    assert "Safe to wipe" in output
    assert len(unsynced) == 2
    assert list_capture_ids("server/server.db") == on_server | unsynced
    assert manifest["deleted_capture"] in list_capture_ids("photo-survey/survey.db") - on_server
