import json
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parksight.device.gps.fixes import FixTracker
from parksight.survey.records import GpsQuality
from support.media import ORIGIN, START_TIME


def build_tpv_report(second=0, **overrides):
    timestamp = f"{START_TIME + timedelta(seconds=second):%Y-%m-%dT%H:%M:%S}.000Z"
    position = {"lat": ORIGIN.lat, "lon": ORIGIN.lon}
    return {"class": "TPV", "mode": 3, "time": timestamp, "eph": 15} | position | overrides


def compute_fix(*reports, elapsed_s=0):
    """Return the fix `elapsed_s` after `reports`, which are dicts or raw lines."""
    tracker = FixTracker()
    for report in reports:
        line = report if isinstance(report, bytes) else json.dumps(report).encode()
        tracker.process_line(line, 0)
    return tracker.get_fix(elapsed_s)


def test_rtk_fix_reports_status_and_gst_accuracy():
    fix = compute_fix(
        build_tpv_report(status=3),
        b'{"class":"ATT",,"heading":5}',
        {"class": "GST", "lat": 0.012, "lon": 0.016},
        {"class": "SKY", "uSat": 21},
        elapsed_s=0.4,
    )
    assert fix.position == ORIGIN
    assert fix.error_message is None
    assert fix.quality == GpsQuality(
        fix="good",
        fix_mode="3D",
        fix_status="rtk_fixed",
        accuracy_m=0.04,
        satellite_count=21,
        fix_age_s=0.4,
    )


@pytest.mark.parametrize(
    ("reports", "expected"),
    [
        ([], "none"),
        ([build_tpv_report(), {"class": "TPV", "mode": 1}], "none"),
        ([build_tpv_report(lat=0, lon=0)], "none"),
        ([build_tpv_report(), b"$GPRMC,120001,V,0127.3,S", build_tpv_report(1)], "none"),
        ([build_tpv_report(mode=2)], "poor"),
        ([build_tpv_report(status=5)], "poor"),
        ([build_tpv_report(eph=120)], "poor"),
        ([build_tpv_report(), {"class": "SKY", "uSat": 3}], "poor"),
    ],
)
def test_missing_or_poor_fix_has_no_position(reports, expected):
    fix = compute_fix(*reports)
    assert fix.quality.fix == expected
    assert fix.position is None
    assert fix.error_message
    assert fix.quality.approximate_lat == (ORIGIN.lat if expected == "poor" else None)


def test_fix_is_stale_if_reports_stop_or_repeat_one_timestamp():
    tracker = FixTracker()
    for now_s in range(5):
        tracker.process_line(json.dumps(build_tpv_report()).encode(), now_s)
    for fix in (tracker.get_fix(4), compute_fix(build_tpv_report(), elapsed_s=4)):
        assert fix.quality.fix == "stale"
        assert fix.position is None
        assert "silent for 4 s" in fix.error_message


@pytest.mark.parametrize(
    ("speed_m_per_s", "compass_reports", "expected_heading_deg", "expected_reference"),
    [
        (0.1, [], None, None),
        (1.2, [], 90, "course"),
        (1.2, [{"class": "ATT", "heading": 10}], 10, "true"),
    ],
)
def test_heading_comes_from_compass_else_from_course_while_moving(
    speed_m_per_s, compass_reports, expected_heading_deg, expected_reference
):
    fix = compute_fix(build_tpv_report(track=90, speed=speed_m_per_s), *compass_reports)
    assert fix.heading_deg == expected_heading_deg
    assert fix.heading_reference == expected_reference


def test_utc_time_requires_three_fixes_and_is_then_extrapolated():
    reports = [build_tpv_report(second) for second in range(3)]
    assert compute_fix(*reports[:2]).utc_time is None
    assert compute_fix(*reports, elapsed_s=60).utc_time == START_TIME + timedelta(seconds=62)


JSON_VALUES = (
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3) | st.just([])
)
REPORT_KEYS = st.sampled_from(
    ["mode", "time", "lat", "lon", "status", "eph", "speed", "track", "uSat", "heading"]
)
CORRUPT_REPORTS = st.builds(
    lambda report_class, overrides: build_tpv_report() | overrides | {"class": report_class},
    st.sampled_from(["TPV", "SKY", "GST", "ATT"]),
    st.dictionaries(REPORT_KEYS, JSON_VALUES),
)


@given(st.lists(st.binary() | CORRUPT_REPORTS))
def test_arbitrary_lines_yield_consistent_fix_without_raising(reports):
    fix = compute_fix(*reports)
    assert (fix.position is not None) == (fix.quality.fix == "good")
