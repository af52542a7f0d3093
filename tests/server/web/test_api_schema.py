"""Fuzzing a live server from its OpenAPI document with Schemathesis, in each role."""

import subprocess
import sys

from parksight.server.sync.receiver import import_survey

# Signing out would end the fuzzer's session. The reports are slow, and take only one string.
EXCLUDED_PATHS = "sign-out|^/report(.html)?$"
TAGS_BY_ROLE = {"rater": ["rater", "invited", "anyone"], "rig": ["rig"], "staff": ["staff"]}


def test_generated_requests_cause_no_server_error(server, scored_survey_directory, tmp_path):
    import_survey(server.store, scored_survey_directory)
    staff_client = server.create_staff_client()
    design = {"title": "a", "dimensions": ["beauty"], "cohorts": ["adults"], "views": [1, 2]}
    invitation = staff_client.post("/studies", json=design).json()["link"].split("/")[-1]
    join_request = {"cohort": "adults", "language": "en", "consent": True}
    join_response = server.create_client().post(f"/join/{invitation}", json=join_request)
    token_by_role = {
        "rater": join_response.json()["token"],
        "rig": server.enrol_rig().token,
        "staff": staff_client.headers["Authorization"].split()[1],
    }
    survey_id = staff_client.get("/surveys").json()[0]["id"]
    config = f'[parameters]\n"path.invitation" = "{invitation}"\n"path.survey" = "{survey_id}"'
    (tmp_path / "schemathesis.toml").write_text(config)

    for role, token in token_by_role.items():
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--header", f"Authorization: Bearer {token}"]
        command += ["--checks", "not_a_server_error,response_schema_conformance"]
        command += ["--phases", "fuzzing", "--max-examples", "15", "--seed", "0"]
        command += ["--exclude-path-regex", EXCLUDED_PATHS]
        for tag in TAGS_BY_ROLE[role]:
            command += ["--include-tag", tag]
        process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

        assert process.returncode == 0, process.stdout + process.stderr
        assert "generated" in process.stdout
