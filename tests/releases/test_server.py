"""A server's data directory and its backup, as a release wrote them."""

import json
import ssl
from urllib.parse import urlsplit

import httpx
import pytest
from parksight.server.retraining.job import load_training_report
from parksight.server.storage.store import ServerStore
from support.releases.comparison import find_differences
from support.releases.installation import create_client, create_staff_client
from support.releases.readers import hash_files, read_database, read_server_responses
from support.releases.sync_recording import decode_enrolment

pytestmark = pytest.mark.slow


def read_server_content(data_directory):
    tables = read_database(data_directory / "server.db")
    # Starting a server replaces its address, and signing in or restoring ends sessions.
    del tables["sessions"]
    tables["settings"] = {row["name"]: row["value"] for row in tables["settings"]}
    del tables["settings"]["url"]
    del tables["sqlite_sequence"]
    return {"tables": tables, "pictures": sorted(hash_files(data_directory / "pictures").items())}


@pytest.mark.parametrize("data_name", ["server", "restored"])
def test_server_keeps_every_row_and_gives_the_released_responses(
    parksight, manifest, read_expected, data_name, tmp_path
):
    expected_content = read_server_content(tmp_path / "server")
    if data_name == "restored":
        parksight.run_command("restore", "backup.tar", "--data", data_name)

    with (
        parksight.start_server(data_name) as url,
        create_staff_client(url, manifest["staff"]) as staff_client,
    ):
        responses = read_server_responses(staff_client)

    assert find_differences(read_expected("server-responses"), responses) == []
    assert find_differences(expected_content, read_server_content(tmp_path / data_name)) == []


def test_rater_resumes_an_open_study(parksight, manifest):
    rater = manifest["unfinished_rater"]

    with parksight.start_server("server") as url, create_client(url, rater["token"]) as client:
        page = client.get(f"/rate/{manifest['invitation']}").text
        state = client.post("/api/v1/rater/next").json()
        answer = {"answer": {"safety": 4}, "seconds": 3}
        next_state = client.post(f"/api/v1/rater/tasks/{state['task']}", json=answer).json()

    assert manifest["invitation"] in page
    assert find_differences(rater["state"], state) == []
    assert next_state["done"] == state["done"] + 1


def test_pinned_certificate_is_served_and_a_revoked_token_is_refused(parksight, manifest):
    enrolment = decode_enrolment(manifest["tls_enrolment"])
    context = ssl.create_default_context(cadata=enrolment["certificate"])
    context.check_hostname = False

    with parksight.start_server("server", "--host", "0.0.0.0") as url:
        response = httpx.get(
            f"https://127.0.0.1:{urlsplit(url).port}/api/v1/bundle",
            headers={"Authorization": f"Bearer {enrolment['token']}"},
            verify=context,
            trust_env=False,
        )

    assert response.status_code == 401


def test_importing_the_same_tables_again_adds_nothing(parksight, tmp_path):
    """The table of posts includes the one that staff deleted."""
    expected = read_server_content(tmp_path / "server")

    parksight.run_command("posts", "import", "inputs/posts/posts.csv", "--data", "server")
    process = parksight.run_unchecked("ratings", "import", "inputs/ratings.csv", "--data=server")

    assert "imported before" in process.stderr
    assert find_differences(expected, read_server_content(tmp_path / "server")) == []


@pytest.mark.usefixtures("manifest")
def test_every_stored_finding_is_read(tmp_path):
    """A renamed field with a default would be dropped with no error, so all are compared."""
    (row,) = read_database(tmp_path / "server/server.db")["trainings"]

    with ServerStore(tmp_path / "server") as store:
        training = load_training_report(store)

    actual = json.loads(training.model_dump_json(by_alias=True))
    assert find_differences(row["findings"], actual) == []


def test_report_shows_the_stored_findings(parksight, tmp_path):
    (row,) = read_database(tmp_path / "server/server.db")["trainings"]

    parksight.run_command("report", "--data", "server", "--out", "report.html")

    report = (tmp_path / "report.html").read_text("utf-8")
    for outcome in row["findings"]["outcomes"].values():
        assert f"{outcome['finding']['accuracy']['r2']:.2f}" in report


def test_server_rolls_back_to_its_earlier_release(parksight, tmp_path):
    schema = read_database(tmp_path / "revisit-survey/survey.db")["bundles"][0]["legend"]

    assert f"Back to {schema['scorer']}." in parksight.run_command(
        "models", "rollback", "--data", "server"
    )
