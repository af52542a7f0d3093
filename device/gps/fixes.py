"""Deriving a validated position, accuracy, heading and time from gpsd's reports.

All ages are measured on the monotonic clock. The system's wall clock is never read.
"""

import json
import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from typing import Any

from ...core.geo.geodesy import HeadingReference, Position, validate_position
from ...core.timestamps import validate_timestamp
from ...survey.records import GpsQuality

MAX_FIX_AGE_S = 3.0
DEFAULT_MAX_ERROR_M = 50.0
MIN_WALKING_SPEED_M_PER_S = 0.5

_MODE_2D = 2
_MODE_3D = 3
_STATUS_NAMES = {
    2: "dgps",
    3: "rtk_fixed",
    4: "rtk_float",
    5: "dead_reckoning",
    6: "gnss_dead_reckoning",
    7: "surveyed",
    8: "simulated",
}
_UNMEASURED_STATUSES = ("dead_reckoning", "surveyed", "simulated")
_MIN_SATELLITE_COUNT = 4
_MIN_CONSECUTIVE_FIXES_FOR_TIME = 3
_MAX_SATELLITE_REPORT_AGE_S = 15.0

Report = dict[str, Any]
"""One JSON object from gpsd."""


@dataclass(frozen=True, kw_only=True)
class GpsFix:
    quality: GpsQuality
    error_message: str | None = None
    """Why the fix is not good, for the crew. None for a good fix."""
    position: Position | None = None
    """None unless the fix is good."""
    speed_m_per_s: float | None = None
    epoch_s: float = 0.0
    """The receiver's timestamp of the fix. Only differences between two of these are reliable."""
    heading_deg: float | None = None
    heading_reference: HeadingReference | None = None
    utc_time: datetime | None = None
    """The current time, extrapolated from the last trusted GPS time. None before there is one."""


class FixTracker:
    """Accumulates gpsd's output line by line, and derives the fix at any later time."""

    def __init__(self, *, max_error_m: float = DEFAULT_MAX_ERROR_M) -> None:
        self._max_error_m = max_error_m
        self._timed_reports_by_class: dict[str, tuple[float, Report]] = {}
        self._epoch_report: Report = {}
        self._epoch_received_s: float | None = None
        self._is_void = False
        self._consecutive_3d_fix_count = 0
        self._clock_reference: tuple[datetime, float] | None = None
        """A trusted GPS time, and the monotonic time at which it was received."""

    def process_line(self, line: bytes, now_s: float) -> None:
        """Process one JSON report or NMEA sentence. A malformed line is ignored."""
        if line.startswith(b"$"):
            self._process_nmea_sentence(line.split(b","), now_s)
            return
        try:
            report = json.loads(line)
            report_class = str(report["class"])
        except (ValueError, TypeError, KeyError, RecursionError):
            return  # gpsd 3.22 writes invalid JSON for some compasses.
        if report_class == "TPV":
            self._process_position_report(report, now_s)
        elif report_class in ("GST", "ATT") or (report_class == "SKY" and "uSat" in report):
            self._timed_reports_by_class[report_class] = (now_s, report)

    def get_fix(self, now_s: float) -> GpsFix:
        fix = replace(self._evaluate_position(now_s), utc_time=self._estimate_utc_time(now_s))
        attitude = self._get_recent_report("ATT", now_s, MAX_FIX_AGE_S)
        is_moving = (fix.speed_m_per_s or 0) >= MIN_WALKING_SPEED_M_PER_S
        headings_by_priority: tuple[tuple[HeadingReference, float | None], ...] = (
            ("true", _get_number(attitude, "heading")),
            ("magnetic", _get_number(attitude, "mheading")),
            ("course", _get_number(self._epoch_report, "track") if is_moving else None),
        )
        for reference, heading_deg in headings_by_priority:
            if heading_deg is not None:
                return replace(
                    fix, heading_deg=round(heading_deg % 360, 1), heading_reference=reference
                )
        return fix

    def _process_nmea_sentence(self, fields: list[bytes], now_s: float) -> None:
        """Track validity, since gpsd can keep reporting a 3D fix from sentences marked as void."""
        if fields[0].endswith(b"RMC") and len(fields) > 2:
            self._is_void = fields[2] != b"A"
        elif fields[0].endswith(b"GGA") and len(fields) > 7:
            fix_quality, satellite_count = fields[6:8]
            self._is_void = fix_quality in (b"0", b"")
            if satellite_count.isdigit():
                self._timed_reports_by_class["GGA"] = (now_s, {"uSat": int(satellite_count[:3])})

    def _process_position_report(self, report: Report, now_s: float) -> None:
        """Merge TPV reports by timestamp: gpsd can send several for one epoch, adding fields."""
        timestamp = report.get("time")
        if self._is_void or report.get("mode") not in (_MODE_2D, _MODE_3D):
            self._epoch_report = {}
            self._epoch_received_s = now_s
            self._consecutive_3d_fix_count = 0
        elif self._epoch_report and timestamp == self._epoch_report.get("time"):
            self._epoch_report = self._epoch_report | report
        elif timestamp:
            self._start_epoch(report, now_s)

    def _start_epoch(self, report: Report, now_s: float) -> None:
        self._epoch_report = report
        self._epoch_received_s = now_s
        if report["mode"] == _MODE_3D:
            self._consecutive_3d_fix_count += 1
        else:
            self._consecutive_3d_fix_count = 0
        if self._consecutive_3d_fix_count >= _MIN_CONSECUTIVE_FIXES_FOR_TIME:
            gps_time = _parse_utc_time(report["time"])
            if gps_time:
                self._clock_reference = (gps_time, now_s)

    def _estimate_utc_time(self, now_s: float) -> datetime | None:
        if self._clock_reference is None:
            return None
        gps_time, received_s = self._clock_reference
        return gps_time + timedelta(seconds=round(now_s - received_s, 3))

    def _evaluate_position(self, now_s: float) -> GpsFix:
        """Classify the current epoch as none, stale, poor or good."""
        if self._epoch_received_s is None:
            message = "The GPS receiver has sent nothing."
            return GpsFix(quality=GpsQuality(fix="none"), error_message=message)
        age_s = round(now_s - self._epoch_received_s, 2)
        if age_s > MAX_FIX_AGE_S:
            message = f"The GPS receiver has been silent for {age_s:.0f} s. Check its cable."
            return GpsFix(quality=GpsQuality(fix="stale", fix_age_s=age_s), error_message=message)

        report = self._epoch_report
        satellite_count = self._count_satellites(now_s)
        lat = _get_number(report, "lat")
        lon = _get_number(report, "lon")
        position = None if lat is None or lon is None else validate_position(lat, lon)
        if position is None:
            quality = GpsQuality(fix="none", satellite_count=satellite_count)
            return GpsFix(quality=quality, error_message="No GPS fix. Wait under open sky.")

        quality = GpsQuality(
            fix="good",
            fix_mode="3D" if report["mode"] == _MODE_3D else "2D",
            fix_status=_STATUS_NAMES.get(int(_get_number(report, "status") or 0), "gnss"),
            accuracy_m=self._estimate_accuracy_m(now_s),
            satellite_count=satellite_count,
            fix_age_s=age_s,
        )
        if reason := self._find_rejection_reason(quality):
            return GpsFix(
                quality=replace(quality, fix="poor", approximate_lat=lat, approximate_lon=lon),
                error_message=f"The GPS fix is poor: {reason}. Find open sky.",
            )
        epoch_time = _parse_utc_time(report["time"])
        return GpsFix(
            quality=quality,
            position=position,
            speed_m_per_s=_get_number(report, "speed"),
            epoch_s=epoch_time.timestamp() if epoch_time else self._epoch_received_s,
        )

    def _count_satellites(self, now_s: float) -> int | None:
        """Return the larger of the counts in use from SKY and GGA, or None if neither has one."""
        reports = (
            self._get_recent_report(report_class, now_s, _MAX_SATELLITE_REPORT_AGE_S)
            for report_class in ("SKY", "GGA")
        )
        satellite_count = max(_get_number(report, "uSat") or 0 for report in reports)
        return int(satellite_count) if satellite_count else None

    def _find_rejection_reason(self, quality: GpsQuality) -> str | None:
        if quality.fix_status in _UNMEASURED_STATUSES:
            return f"it is {quality.fix_status}, not measured".replace("_", " ")
        satellite_count = quality.satellite_count or _MIN_SATELLITE_COUNT  # None is accepted.
        if quality.fix_mode == "2D" or satellite_count < _MIN_SATELLITE_COUNT:
            return "too few satellites"
        if (quality.accuracy_m or 0) > self._max_error_m:
            return f"it may be {quality.accuracy_m:.0f} m out"
        return None

    def _estimate_accuracy_m(self, now_s: float) -> float | None:
        """Return the horizontal error at about 95% confidence, or None if none is reported.

        The receiver's GST statistics take priority, because gpsd's estimate ignores RTK.
        """
        statistics = self._get_recent_report("GST", now_s, MAX_FIX_AGE_S)
        north_std_m = _get_number(statistics, "lat")
        east_std_m = _get_number(statistics, "lon")
        if north_std_m and east_std_m:
            return round(2 * math.hypot(north_std_m, east_std_m), 3)
        axis_errors_m = [_get_number(self._epoch_report, key) or 0 for key in ("epx", "epy")]
        error_m = _get_number(self._epoch_report, "eph") or math.hypot(*axis_errors_m)
        return round(error_m, 3) or None

    def _get_recent_report(self, report_class: str, now_s: float, max_age_s: float) -> Report:
        """Return the latest report of a class, or an empty one if it is older than `max_age_s`."""
        received_s, report = self._timed_reports_by_class.get(report_class, (-math.inf, {}))
        return report if now_s - received_s <= max_age_s else {}


def _get_number(report: Report, key: str) -> float | None:
    """Return `report[key]`, or None if it is missing, not a number, NaN or implausibly large."""
    value = report.get(key)
    return value if isinstance(value, int | float) and abs(value) < 1e12 else None


def _parse_utc_time(timestamp: object) -> datetime | None:
    """Parse an ISO 8601 timestamp. Returns None if it is malformed or implausible."""
    try:
        naive_time = datetime.fromisoformat(str(timestamp).rstrip("Z"))
        return validate_timestamp(naive_time.replace(tzinfo=timezone.utc))
    except ValueError:
        return None
