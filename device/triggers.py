"""Triggers for automatic capture: by distance walked, or on arrival at a planned node."""

import math

from ..core.geo.geodesy import Position, compute_distance_m
from ..survey.route_plans import PlannedNode, RoutePlan
from .gps.fixes import MIN_WALKING_SPEED_M_PER_S, GpsFix

ARRIVAL_RADIUS_M = 8.0
_IMMEDIATE_CAPTURE_RADIUS_M = 2.0
_MAX_FIX_INTERVAL_S = 5.0
# No good fix drifts this far, so beyond it a capture is due even below walking speed.
_MAX_DRIFT_M = 60.0
# The walked distance decays while stationary, so that speed outliers do not accumulate.
_DISTANCE_DECAY_M_PER_S = 0.1


class DistanceTrigger:
    """Fires when the rig is `spacing_m` from its last capture, and has walked there.

    A stationary receiver's position can drift by tens of metres. Its speed comes from the Doppler
    shift and stays near zero, so the integrated speed must also account for half of `spacing_m`.
    """

    def __init__(self, spacing_m: float, last_capture_position: Position | None = None) -> None:
        self._spacing_m = spacing_m
        self._last_capture_position = last_capture_position
        self._walked_m = 0.0
        self._previous_epoch_s = math.inf

    def process_fix(self, fix: GpsFix) -> bool:
        """Update the walked distance, and return whether a capture is due."""
        if fix.position is None:
            return False
        elapsed_s = min(max(fix.epoch_s - self._previous_epoch_s, 0), _MAX_FIX_INTERVAL_S)
        self._previous_epoch_s = fix.epoch_s
        if self._last_capture_position is None:
            return True
        distance_m = compute_distance_m(self._last_capture_position, fix.position)
        if fix.speed_m_per_s is None:
            return distance_m >= max(self._spacing_m, fix.quality.accuracy_m or 0)
        is_walking = fix.speed_m_per_s >= MIN_WALKING_SPEED_M_PER_S
        rate_m_per_s = fix.speed_m_per_s if is_walking else -_DISTANCE_DECAY_M_PER_S
        self._walked_m = max(0, self._walked_m + elapsed_s * rate_m_per_s)
        has_walked = is_walking and self._walked_m >= self._spacing_m / 2
        return distance_m >= self._spacing_m and (has_walked or distance_m >= _MAX_DRIFT_M)

    def record_capture(self, position: Position | None) -> None:
        self._last_capture_position = position or self._last_capture_position
        self._walked_m = 0.0


class RouteTrigger:
    """Fires at each planned node that is not in `completed_node_ids`."""

    def __init__(self, route_plan: RoutePlan, completed_node_ids: set[str]) -> None:
        self.route_plan = route_plan
        self.completed_node_ids = completed_node_ids
        self._last_completed_index = 0
        self._previous_distance_m = math.inf

    def find_next_node(self) -> PlannedNode | None:
        """Return the first pending node after the last completed one, or None if none is pending.

        The search wraps around, so skipped nodes come last.
        """
        nodes = self.route_plan.nodes
        start = self._last_completed_index
        rotated_nodes = nodes[start:] + nodes[:start]
        return next((node for node in rotated_nodes if not self._is_completed(node)), None)

    def find_node_at(self, position: Position | None) -> PlannedNode | None:
        """Return a node within `ARRIVAL_RADIUS_M` of `position`, preferring a pending one."""
        if position is None:
            return None
        nearby_nodes = self.route_plan.find_nearby_nodes(position, radius_m=ARRIVAL_RADIUS_M)
        return min(nearby_nodes, key=self._is_completed, default=None)

    def process_fix(self, fix: GpsFix) -> bool:
        """Update the distance to a nearby pending node, and return whether a capture is due.

        It is due when the rig has stopped, has reached the node, or is moving away from it.
        """
        node = self.find_node_at(fix.position)
        if fix.position is None or node is None or self._is_completed(node):
            self._previous_distance_m = math.inf
            return False
        distance_m = compute_distance_m(fix.position, node.position)
        is_receding = distance_m > self._previous_distance_m
        self._previous_distance_m = distance_m
        is_stationary = (fix.speed_m_per_s or 0) < MIN_WALKING_SPEED_M_PER_S
        return is_stationary or distance_m <= _IMMEDIATE_CAPTURE_RADIUS_M or is_receding

    def mark_completed(self, node_id: str) -> None:
        self.completed_node_ids.add(node_id)
        for index, node in enumerate(self.route_plan.nodes):
            if node.id == node_id:
                self._last_completed_index = index
                break

    def _is_completed(self, node: PlannedNode) -> bool:
        return node.id in self.completed_node_ids
