"""The status code and body of error responses."""

import pytest
from parksight.core.errors import InvalidInputError, StorageError
from parksight.server.errors import NotFoundError
from parksight.server.web.error_handlers import get_status_code


@pytest.mark.parametrize(
    ("base_class", "expected_status_code"),
    [(NotFoundError, 404), (StorageError, 507), (InvalidInputError, 422)],
)
def test_subclass_has_the_status_code_of_its_base(base_class, expected_status_code):
    class DerivedError(base_class):
        pass

    assert get_status_code(DerivedError()) == expected_status_code


def test_routing_errors_return_json_on_every_path(server):
    client = server.create_client()

    for url in (f"{server.url}/unknown", "/unknown"):
        response = client.get(url)
        assert response.status_code == 404
        assert response.json() == {"detail": "Not Found"}
    for url in (f"{server.url}/map", "/rigs"):
        response = client.put(url)
        assert response.status_code == 405
        assert response.json() == {"detail": "Method Not Allowed"}
        assert "GET" in response.headers["Allow"]


def test_domain_error_returns_json_in_the_api_and_html_elsewhere(server):
    staff_client = server.create_staff_client()

    api_response = staff_client.get("/studies/1/stats")
    page_response = staff_client.get(f"{server.url}/studies/1")

    assert api_response.status_code == 404
    assert api_response.json() == {"detail": "There is no such study."}
    assert page_response.status_code == 404
    assert "<p>There is no such study.</p>" in page_response.text


def test_chunked_request_returns_411(server):
    response = server.create_client().post("/sign-in", content=iter([b"{}"]))

    assert response.status_code == 411
