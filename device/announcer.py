"""Debouncing a node's alerts, so that the phone sounds only for persistent, new ones."""

import math
from collections import deque
from collections.abc import Mapping
from statistics import median

from ..survey.records import Alert, Node

SMOOTHING_WINDOW_S = 2.0
COOLDOWN_S = 120.0


class AlertAnnouncer:
    def __init__(self) -> None:
        self._preview_history: deque[tuple[float, Mapping[str, float | None]]] = deque(maxlen=100)
        self._last_raised_s: dict[str, float] = {}

    def record_preview_indicators(
        self, indicators: Mapping[str, float | None], now_s: float
    ) -> None:
        self._preview_history.append((now_s, indicators))

    def select_new_alerts(self, node: Node, now_s: float) -> list[Alert]:
        """Return the alerts to announce, and restart the cooldown of every persistent alert.

        An indicator is announced again only after it has raised no alert for `COOLDOWN_S`.
        """
        has_multiple_views = len(node.good_views) > 1
        persistent_alerts = [
            alert
            for alert in node.alerts
            if has_multiple_views or self._is_persistent(alert, now_s)
        ]
        new_alerts = [
            alert
            for alert in persistent_alerts
            if now_s - self._last_raised_s.get(alert.indicator, -math.inf) > COOLDOWN_S
        ]
        self._last_raised_s |= {alert.indicator: now_s for alert in persistent_alerts}
        return new_alerts

    def _is_persistent(self, alert: Alert, now_s: float) -> bool:
        """Return whether the median over recent preview frames also violates the alert's bound.

        A single frame can violate it because of a transient occlusion, such as a passing van.
        """
        recent_values = (
            indicators[alert.indicator]
            for frame_time_s, indicators in self._preview_history
            if now_s - frame_time_s <= SMOOTHING_WINDOW_S
        )
        smoothed = median([alert.value, *(value for value in recent_values if value is not None)])
        if alert.max_value is not None:
            return smoothed > alert.max_value
        return smoothed < (alert.min_value or 0)
