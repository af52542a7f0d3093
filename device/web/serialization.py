"""The rig's state as JSON for the phone page.

These functions run on the HTTP server's thread, while the main loop changes that state.
"""

from typing import Any

from ...core.geo.geodesy import Position, compute_bearing_deg, compute_distance_m
from ...models.pipeline import ViewAnalysis
from ...survey.records import BundleSchema
from ...survey.report import serialize_node_for_page
from ...survey.serialization import GPS_QUALITY_KEYS, SCHEMA_KEYS
from ..daemon import RigDaemon
from ..gps.fixes import GpsFix
from ..health import (
    DISK_FULL_MESSAGE,
    WARNING_TEMPERATURE_C,
    get_free_space_mb,
    read_max_temperature_c,
)
from ..rig import CaptureOutcome, Rig
from ..triggers import RouteTrigger

JsonObject = dict[str, Any]


def serialize_page_setup(rig: Rig) -> JsonObject:
    bundle = rig.recorder.pipeline.bundle
    return {
        "legend": SCHEMA_KEYS.serialize_fields(bundle.schema),
        "zones": list(bundle.alert_rules.zone_targets),
        "cameras": len(rig.feeds),
        "is_sphere": rig.feeds[0].is_panorama,
        "every_m": None if rig.route_trigger else rig.config.spacing_m,
    }


def serialize_status(daemon: RigDaemon) -> JsonObject:
    rig = daemon.rig
    fix = rig.get_fix()
    schema = rig.recorder.pipeline.bundle.schema
    analysis = daemon.preview.latest_analysis
    outcome = rig.last_outcome
    route = rig.route_trigger
    free_mb = get_free_space_mb(rig.recorder.survey.directory)
    temperature_c = read_max_temperature_c()
    return {
        "problems": _list_error_messages(daemon, fix, free_mb, temperature_c),
        "notice": daemon.backend.fallback_reason,
        "backend": daemon.backend.name,
        "bundle": schema.bundle_id,
        "gps": _serialize_fix(fix),
        "free_mb": round(free_mb),
        "temperature_c": temperature_c,
        "unsynced": rig.recorder.unsynced_count,
        "nodes_done": len(rig.recorder.completed_node_ids),
        "choices": rig.options.model_dump(),
        "step": _serialize_current_step(rig),
        "next": _serialize_route_progress(route, fix.position) if route else None,
        "live": _serialize_analysis(analysis) if analysis else None,
        "frames": daemon.preview.frame_count,
        "outcome": serialize_outcome(outcome, schema) if outcome else None,
    }


def serialize_outcome(outcome: CaptureOutcome, schema: BundleSchema) -> JsonObject:
    node = outcome.node
    return {
        "capture_ids": outcome.capture_ids,
        "node": serialize_node_for_page(node, schema) | {"views": len(node.views)},
        "retake": outcome.quality_flags,
        "news": [alert.problem for alert in outcome.new_alerts],
        "unplaced_because": outcome.gps_error_message,
    }


def serialize_map_layers(rig: Rig) -> JsonObject:
    route = rig.route_trigger
    planned_nodes = route.route_plan.nodes if route else ()
    completed_node_ids = rig.recorder.completed_node_ids
    markers = list(rig.recorder.markers_by_node.values())  # The main loop can resize the dict.
    return {
        "track": list(rig.track),
        "done": [(marker.position, marker.has_alert) for marker in markers],
        "planned": [node.position for node in planned_nodes if node.id not in completed_node_ids],
    }


def _list_error_messages(
    daemon: RigDaemon, fix: GpsFix, free_mb: float, temperature_c: float | None
) -> list[str]:
    """Return each distinct current error and warning, in display order."""
    rig = daemon.rig
    messages: list[str | None] = []
    if free_mb < rig.config.min_free_mb:
        messages.append(DISK_FULL_MESSAGE)
    messages += [feed.error_message for feed in rig.feeds]
    messages += [daemon.preview.error_message, rig.error_message, fix.error_message]
    if temperature_c is not None and temperature_c >= WARNING_TEMPERATURE_C:
        messages.append("The rig is very hot. Shade it, and check its fan.")
    return list(dict.fromkeys(message for message in messages if message))


def _serialize_fix(fix: GpsFix) -> JsonObject:
    quality = GPS_QUALITY_KEYS.serialize_fields(fix.quality)
    return quality | {"position": fix.position, "heading_deg": fix.heading_deg}


def _serialize_current_step(rig: Rig) -> JsonObject:
    steps = rig.steps
    step_index = rig.step_index
    # The index is briefly out of range while the main loop ends a stop or replaces the steps.
    prompt = steps[step_index % len(steps)].prompt
    return {"number": step_index + 1, "of": len(steps), "prompt": prompt}


def _serialize_route_progress(route: RouteTrigger, position: Position | None) -> JsonObject:
    pending_count = sum(node.id not in route.completed_node_ids for node in route.route_plan.nodes)
    next_node = route.find_next_node()
    destination = next_node.position if next_node else None
    distance_and_bearing = None
    if position and destination:
        distance_and_bearing = (
            round(compute_distance_m(position, destination)),
            compute_bearing_deg(position, destination),
        )
    return {"left": pending_count, "position": destination, "way": distance_and_bearing}


def _serialize_analysis(analysis: ViewAnalysis) -> JsonObject:
    return {"values": analysis.indicators | analysis.scores, "qc": analysis.quality_flags}
