"""Rigs' ownership of surveys, and TLS with a pinned certificate."""

import pytest
from parksight.core.errors import InvalidInputError
from parksight.device.sync.client import SyncError
from parksight.server.storage.store import ServerStore
from parksight.server.sync.identity import get_or_create_certificate
from parksight.survey.sync.enrolment import parse_enrolment
from support.server import ServerProcess, send_to_server
from support.surveys import add_synthetic_captures


def test_sync_of_another_rigs_survey_returns_403(server, survey):
    send_to_server(survey, server.enrol_rig("first"))
    add_synthetic_captures(survey, 1)

    with pytest.raises(SyncError, match=r"403.*another rig's"):
        send_to_server(survey, server.enrol_rig("second"))

    assert send_to_server(survey, server.enrol_rig("first")).acknowledged_count == 11


def test_non_loopback_server_requires_tls_with_the_pinned_certificate(survey, tmp_path):
    with ServerStore(tmp_path / "other") as other_store:
        other_certificate, _ = get_or_create_certificate(other_store)

    with ServerProcess(tmp_path / "data", "--host", "0.0.0.0") as server:
        enrolment = server.enrol_rig()
        assert enrolment.url.startswith("https://")
        enrolment = enrolment.model_copy(update={"url": f"https://127.0.0.1:{server.port}"})

        with pytest.raises(SyncError, match="CERTIFICATE_VERIFY_FAILED"):
            send_to_server(survey, enrolment.model_copy(update={"certificate": other_certificate}))
        assert send_to_server(survey, parse_enrolment(f" {enrolment}\n")).acknowledged_count == 10

    with pytest.raises(InvalidInputError, match="must be https"):
        parse_enrolment(str(enrolment.model_copy(update={"url": "http://parks.example"})))
