"""Authentication and authorization of every route, and the lifetime of sessions."""

import re

from parksight.server.accounts import issue_credential, revoke_accounts_by_name
from parksight.server.sync.receiver import import_survey


def create_tokens(server, name):
    """Create a study and accounts called `name`. Return the study's key, and tokens by role."""
    staff_client = server.create_staff_client(name)
    design = {"title": name, "dimensions": ["beauty"], "cohorts": ["adults"], "views": [1]}
    study = staff_client.post("/studies", json=design).json()
    invitation = study["link"].split("/")[-1]
    join_request = {"cohort": "adults", "language": "en", "consent": True}
    join_response = server.create_client().post(f"/join/{invitation}", json=join_request)
    return study["key"], {
        "rig": server.enrol_rig(name).token,
        "staff": staff_client.headers["Authorization"].split()[1],
        "invited": invitation,
        "rater": join_response.json()["token"],
    }


def test_every_route_returns_401_for_invalid_token_and_403_for_wrong_role(
    server, scored_survey_directory
):
    import_survey(server.store, scored_survey_directory)
    _, valid_tokens = create_tokens(server, "valid")
    revoked_study_key, revoked_tokens = create_tokens(server, "revoked")
    revoke_accounts_by_name(server.store, "revoked")
    server.create_staff_client().delete(f"/studies/{revoked_study_key}")
    password = issue_credential(server.store, "staff", "not a token")
    invalid_tokens = [None, "unknown", password, *revoked_tokens.values()]
    client = server.create_client()

    def get_status_code(method, path, token):
        path = path.replace("{invitation}", token or "none")
        url = server.url + re.sub(r"\{\w+\}", "1", path)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return client.request(method, url, headers=headers, content=b"{").status_code

    paths = client.get(f"{server.url}/openapi.json").json()["paths"]
    routes = [
        (method, path, operation)
        for path, operations in paths.items()
        for method, operation in operations.items()
    ]
    public_paths = [path for _, path, operation in routes if operation["tags"] == ["anyone"]]
    assert public_paths == ["/api/v1/sign-in"]
    assert len(routes) > 25

    for method, path, operation in routes:
        assert operation["description"]
        required_role = operation["tags"][0]
        if required_role == "anyone":
            continue
        for token in invalid_tokens:
            assert get_status_code(method, path, token) == 401, path
        for role, token in valid_tokens.items():
            if role != required_role:
                assert get_status_code(method, path, token) == 403, path
        if "sign-out" not in path and method != "delete":
            status_code = get_status_code(method, path, valid_tokens[required_role])
            assert status_code not in (401, 403, 500), path


def test_cross_origin_sign_out_returns_403_and_same_origin_ends_the_session(server):
    staff_client = server.create_staff_client()

    response = staff_client.post("/sign-out", headers={"Sec-Fetch-Site": "same-site"})

    assert response.status_code == 403
    assert staff_client.post("/sign-out").status_code == 204
    assert staff_client.get("/rigs").status_code == 401


def test_expired_session_returns_401(server):
    staff_client = server.create_staff_client()
    server.store.database.execute("UPDATE sessions SET expires_at = '2000'")

    assert staff_client.get("/rigs").status_code == 401
