"""The rig's main loop, which does all capturing and inference, and its background threads."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from ..core.errors import InvalidInputError, ParksightError
from ..core.media.lens import read_lens
from ..models.backend_selection import FallbackBackend
from ..models.bundle import Bundle, get_bundle_directory, load_bundle
from ..models.pipeline import Pipeline
from ..models.registry import BundleRegistry, resolve_bundle
from ..survey.route_plans import read_route_plan
from . import systemd
from .camera.feed import CameraError, CameraFeed
from .config import RigConfig
from .gps.fixes import FixTracker
from .gps.gpsd import GpsdClient
from .preview import LivePreview
from .recorder import Recorder
from .rig import Rig

T = TypeVar("T")

_POLL_INTERVAL_S = 0.1
_MAINTENANCE_INTERVAL_S = 60.0
_JOIN_TIMEOUT_S = 5
# The bundle is reloaded only this long after a capture, so that scores do not change mid-survey.
_MIN_IDLE_BEFORE_RELOAD_S = 1800.0


class RigDaemon:
    def __init__(self, config: RigConfig) -> None:
        self.stop_event = threading.Event()
        self.on_change: Callable[[], None] = lambda: None
        self._config = config
        self._wake_event = threading.Event()
        self._tasks: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()

        feeds = create_camera_feeds(config, on_frame=self._wake_event.set)
        route_plan = read_route_plan(config.plan) if config.plan else None
        pipeline, self.backend = self._create_scoring_pipeline(resolve_bundle(config.bundle))
        recorder = Recorder(config.survey_directory, pipeline, spacing_m=config.spacing_m)
        self._gpsd = GpsdClient(config.gpsd, FixTracker(max_error_m=config.max_gps_error_m))
        self.rig = Rig(config, recorder, feeds, self._gpsd.get_fix, route_plan)
        self.preview = LivePreview(
            _create_preview_pipeline(pipeline), feeds[0], max_fps=config.preview_fps
        )

    def submit_task(self, task: Callable[[], T]) -> Future[T]:
        """Schedule `task` on the main loop, ahead of the next preview frame. Thread-safe."""
        future: Future[T] = Future()
        self._tasks.put((task, future))
        self._wake_event.set()
        return future

    def run(self) -> None:
        """Loop until `stop_event` is set, or until a camera that is a video file ends.

        Raises `CameraError` if that file cannot be decoded.
        """
        feeds = self.rig.feeds
        primary_feed = feeds[0]
        watchdog = systemd.Watchdog()
        maintenance_thread = threading.Thread(target=self._run_maintenance_loop, daemon=True)
        for thread in (self._gpsd, *feeds, maintenance_thread):
            thread.start()
        systemd.send_notification("READY=1")
        try:
            while not (self.stop_event.is_set() or primary_feed.has_ended):
                self._wake_event.wait(_POLL_INTERVAL_S)
                self._wake_event.clear()
                self.run_iteration()
                watchdog.send_ping()
        finally:
            systemd.send_notification("STOPPING=1")
            for component in (self, self._gpsd, *feeds):
                component.stop_event.set()
            # A thread that is still inside OpenCV at interpreter exit crashes the process.
            for thread in (maintenance_thread, *feeds):
                thread.join(_JOIN_TIMEOUT_S)
            self.rig.recorder.close()
        if primary_feed.has_ended and primary_feed.failure:
            raise CameraError(primary_feed.failure.message)

    def run_iteration(self) -> None:
        """Run one iteration of the main loop: queued tasks, the trigger, then a preview frame."""
        rig = self.rig
        previous_outcome = rig.last_outcome
        self._run_pending_tasks()
        rig.poll_trigger(time.monotonic())
        if rig.last_outcome is not previous_outcome:
            self.on_change()
        height_m = rig.current_step.heights_m[0]
        analysis = self.preview.analyse_latest_frame(height_m, self._gpsd.get_fix().position)
        if analysis:
            rig.announcer.record_preview_indicators(analysis.indicators, time.monotonic())

    def reload_active_bundle(self) -> None:
        """Load the bundle that `parksight sync` has activated, for a rig that stays on overnight.

        Does nothing if the configuration pins a bundle, or if the rig has captured recently.
        """
        recorder = self.rig.recorder
        is_in_use = time.monotonic() < recorder.last_capture_time_s + _MIN_IDLE_BEFORE_RELOAD_S
        if self._config.bundle or is_in_use:
            return
        active_directory = get_bundle_directory(BundleRegistry().active_location)
        if active_directory == recorder.pipeline.bundle.directory:
            return
        pipeline, backend = self._create_scoring_pipeline(resolve_bundle())
        preview_pipeline = _create_preview_pipeline(pipeline)

        def swap_pipelines() -> None:
            recorder.replace_pipeline(pipeline)
            self.backend = backend
            self.preview.pipeline = preview_pipeline
            self.rig.last_outcome = None
            self.preview.latest_analysis = None

        self.submit_task(swap_pipelines)

    def _run_pending_tasks(self) -> None:
        while not self._tasks.empty():
            task, future = self._tasks.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except ParksightError as error:
                    future.set_exception(error)
                self.on_change()

    def _create_scoring_pipeline(self, bundle: Bundle) -> tuple[Pipeline, FallbackBackend]:
        """Raises `InvalidInputError` if `bundle` does not define the configured zone."""
        if self._config.zone:
            bundle.alert_rules.resolve_zone(self._config.zone)
        backend = FallbackBackend(bundle)
        # Warm up the explainers, so that the first alert does not wait for LightGBM to load.
        for explainer in bundle.explainers.values():
            explainer.compute_contributions([{}])
        return Pipeline(bundle, backend), backend

    def _run_maintenance_loop(self) -> None:
        """Best effort: the next start also writes the outputs and loads the active bundle."""
        while True:
            with suppress(ParksightError):  # The page reports a full disk.
                self.rig.recorder.flush_outputs()
                self.reload_active_bundle()
            if self.stop_event.wait(_MAINTENANCE_INTERVAL_S):
                return


def create_camera_feeds(config: RigConfig, *, on_frame: Callable[[], None]) -> list[CameraFeed]:
    """Return an unstarted feed for each configured camera, with the child's camera last."""
    if config.child_camera == config.camera:
        raise InvalidInputError(
            'child_camera must be a second camera. To move one, set height = "both".'
        )
    cameras = [(config.camera, config.lens), (config.child_camera, config.child_lens)]
    return [
        CameraFeed(
            uri,
            is_panorama=config.is_panorama,
            lens=read_lens(lens_path) if lens_path else None,
            on_frame=on_frame,
        )
        for uri, lens_path in cameras
        if uri
    ]


def _create_preview_pipeline(scoring_pipeline: Pipeline) -> Pipeline:
    """Return a pipeline with the built-in segmenter, which is fast enough for live video."""
    scoring_bundle = scoring_pipeline.bundle
    if scoring_bundle.has_built_in_segmenter:
        return scoring_pipeline
    preview_bundle = replace(load_bundle(), indicators=scoring_bundle.indicators, tree_models={})
    return Pipeline(preview_bundle, FallbackBackend(preview_bundle))
