"""`GpsdClient` and `FixTracker` against a real gpsd that replays NMEA logs."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from parksight.core.geo.geodesy import Position, compute_distance_m, compute_offset_m
from parksight.device.gps.fixes import FixTracker
from parksight.device.gps.gpsd import GpsdClient
from support.media import ORIGIN
from support.processes import find_free_port, wait_until
from support.rig import build_gpsfake_command, run_gpsd, write_nmea_log
from support.tables import read_csv_rows

POSITION_TOLERANCE_M = 0.05


def replay_log(log_path):
    """Run an NMEA log through gpsd, and return the tracker's fix after each line of output."""
    for _ in range(3):  # gpsfake occasionally outputs no position. The cause is unknown.
        command = build_gpsfake_command(log_path, "-1", "-p", "-P", find_free_port())
        result = subprocess.run(command, capture_output=True, timeout=200)
        if b'"TPV"' in result.stdout:
            break
    else:
        pytest.fail(f"gpsfake output no TPV report for {log_path.name}: {result.stderr.decode()}")
    tracker = FixTracker()
    fixes = []
    for line in result.stdout.splitlines():
        tracker.process_line(line, 0)
        fixes.append(tracker.get_fix(0))
    return fixes


def parse_nmea_degrees(value, hemisphere):
    degrees, minutes = divmod(float(value), 100)
    return (degrees + minutes / 60) * (-1 if hemisphere in "SW" else 1)


def parse_valid_positions(log_path):
    """Yield the position of each sentence that is marked valid, without using gpsd."""
    for line in log_path.read_text(errors="replace").splitlines():
        fields = line.split(",") + [""] * 7
        sentence_type = fields[0][-3:]
        latitude_index, is_valid = {
            "RMC": (3, fields[2] == "A"),
            "GGA": (2, fields[6] not in "0"),
            "GLL": (1, fields[6][:1] == "A"),
            "GNS": (2, fields[6].strip("N")),
        }.get(sentence_type, (0, False))
        coordinates = fields[latitude_index : latitude_index + 4]
        if is_valid and re.fullmatch(r"[\d.]+,[NS],[\d.]+,[EW]", ",".join(coordinates)):
            yield Position(
                parse_nmea_degrees(*coordinates[:2]), parse_nmea_degrees(*coordinates[2:])
            )


def collect_positions(fixes):
    """Return the positions of good fixes and the approximate positions of poor ones."""
    return {fix.position for fix in fixes if fix.position} | {
        Position(fix.quality.approximate_lat, fix.quality.approximate_lon)
        for fix in fixes
        if fix.quality.approximate_lat
    }


def compute_min_distance_m(position, candidates):
    return min(compute_distance_m(position, candidate) for candidate in candidates)


@pytest.mark.slow
def test_client_reports_gpsd_outage_and_reconnects(gpsfake, tmp_path):
    log_path = write_nmea_log(tmp_path / "a.nmea", [(0, 0)] * 600)
    port = find_free_port()
    client = GpsdClient(("127.0.0.1", port), FixTracker())
    client.start()
    for _ in range(2):
        wait_until(lambda: "Cannot reach gpsd" in (client.get_fix().error_message or ""))
        assert client.get_fix().position is None
        with run_gpsd(log_path, port=port):
            position = wait_until(lambda: client.get_fix().position)
            assert compute_distance_m(position, ORIGIN) < 0.1
    client.stop_event.set()


@pytest.mark.slow
def test_void_sentences_yield_no_position(gpsfake, tmp_path):
    track = [(10 * second, 1) for second in range(12)]
    log_path = write_nmea_log(tmp_path / "a.nmea", track, void_from=6)
    positions = [fix.position for fix in replay_log(log_path) if fix.position]
    assert round(max(compute_offset_m(ORIGIN, position)[1] for position in positions)) == 50


def test_real_logs_yield_only_positions_from_valid_sentences(gpsfake, data_directory):
    log_directory = data_directory / "field/nmea"
    expected_rows = read_csv_rows(log_directory / "expected.csv")
    log_paths = [log_directory / row["file"] for row in expected_rows]
    assert len(log_paths) == 12
    with ThreadPoolExecutor(6) as pool:
        fixes_by_log = list(pool.map(replay_log, log_paths))
    for expected, log_path, fixes in zip(expected_rows, log_paths, fixes_by_log, strict=True):
        name = log_path.name
        valid_positions = set(parse_valid_positions(log_path))
        positions = collect_positions(fixes)
        for position in positions:
            assert compute_min_distance_m(position, valid_positions) < POSITION_TOLERANCE_M, name
        last_position = Position(float(expected["last_lat"]), float(expected["last_lon"]))
        assert compute_min_distance_m(last_position, positions) < POSITION_TOLERANCE_M, name
        statuses = {fix.quality.fix_status for fix in fixes}
        assert ("rtk_fixed" in statuses) == ("3" in expected["gpsd_status"]), name
        assert ("rtk_float" in statuses) == ("4" in expected["gpsd_status"]), name
