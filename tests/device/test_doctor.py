import socket

import pytest
from support.processes import run_command, wait_until
from support.rig import run_gpsd, write_nmea_log

pytestmark = pytest.mark.slow


def is_port_open(port):
    with socket.socket() as client_socket:
        return client_socket.connect_ex(("127.0.0.1", port)) == 0


def run_doctor(camera, gpsd_port, survey_directory):
    gpsd_address = f"127.0.0.1:{gpsd_port}"
    return run_command(
        "doctor", "--camera", camera, "--gpsd", gpsd_address, "--out", survey_directory
    )


def parse_statuses_by_component(output):
    result_lines = (line for line in output.splitlines() if not line.startswith(" "))
    return {line[5:15].strip(): line[:5].strip() for line in result_lines}


def test_replayed_gps_log_fails_clock_check_and_passes_others(
    gpsfake, low_greenery_video, tmp_path
):
    survey_directory = tmp_path / "new"
    with run_gpsd(write_nmea_log(tmp_path / "a.nmea", [(0, 0)] * 600)) as port:
        wait_until(lambda: is_port_open(port))
        exit_code, output = run_doctor(low_greenery_video, port, survey_directory)
    statuses = parse_statuses_by_component(output)
    assert {"disk", "speed"} < set(statuses)
    expected = {"camera": "ok", "GPS": "ok", "clock": "MEND", "bundle": "ok", "back end": "ok"}
    assert {component: statuses[component] for component in expected} == expected
    assert exit_code == 1
    assert "GPS time is 2024-06-01" in output
    assert not survey_directory.exists()


def test_unreachable_camera_and_gpsd_print_advice_without_retry_notice(closed_port, tmp_path):
    _, output = run_doctor("/dev/video99", closed_port, tmp_path)
    assert "group 'video'" in output
    assert "systemctl start gpsd" in output
    assert "Trying again" not in output
