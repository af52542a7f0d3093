"""A thread that buffers a camera's latest frames, and converts them to views."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace

import httpx
import numpy as np

from ...core.errors import ParksightError, UnreadableFileError
from ...core.media.images import VIEW_LONG_SIDE_PX
from ...core.media.lens import Lens
from ...core.media.panoramas import PanoramaGeometry, is_dual_fisheye, project_views
from ...core.media.sharpness import measure_sharpness
from ...core.media.transforms import downscale_image
from ...core.media.views import CaptureImages, ViewImage
from ..reconnection import ConnectionFailure, ReconnectingThread
from .drivers import Camera, detect_camera_kind, open_camera, redact_uri
from .spherical import SphericalCamera

# A capture uses the sharpest frame in this window. At walking speed, it spans half a metre.
_SELECTION_WINDOW_S = 0.4
_BUFFERED_FRAME_COUNT = 6
_BUFFERED_PANORAMA_COUNT = 2
_FRAME_TIMEOUT_S = 2.0
_STILL_CAPTURE_ERRORS = (
    OSError,
    httpx.HTTPError,
    ValueError,
    KeyError,
    RuntimeError,
    UnreadableFileError,
)


class CameraError(ParksightError):
    """The camera cannot currently provide a usable image."""


@dataclass(frozen=True)
class Frame:
    rgb: np.ndarray
    time_s: float
    """When it was received, on the monotonic clock."""


class CameraFeed(ReconnectingThread):
    def __init__(
        self, uri: str, *, is_panorama: bool, lens: Lens | None, on_frame: Callable[[], None]
    ) -> None:
        self.source = redact_uri(uri)
        super().__init__(f"the camera {self.source}")
        self._kind = detect_camera_kind(uri)
        self.is_panorama = is_panorama or self._kind == "osc"
        self.has_ended = False
        """Whether the camera is a video file that has ended or cannot be decoded."""
        self._uri = uri
        self._lens = lens
        self._on_frame = on_frame
        self._camera: Camera | None = None
        buffer_size = _BUFFERED_PANORAMA_COUNT if self.is_panorama else _BUFFERED_FRAME_COUNT
        self._frames: deque[Frame] = deque(maxlen=buffer_size)
        self._last_read_time_s: float | None = None

    @property
    def error_message(self) -> str | None:
        """Why the feed cannot capture, for the crew. None if it can."""
        if failure := self.failure:
            return failure.message
        if self._last_read_time_s is None:
            return f"Waiting for {self.name}."
        elapsed_s = time.monotonic() - self._last_read_time_s
        if elapsed_s > _FRAME_TIMEOUT_S:
            return f"Nothing has come from {self.name} for {elapsed_s:.0f} s. Check its cable."
        return None

    @property
    def is_ready(self) -> bool:
        return self.error_message is None

    @property
    def latest_frame(self) -> Frame | None:
        return self._frames[-1] if self._frames else None

    def run_connection(self) -> None:
        try:
            self._camera = open_camera(self._uri, is_panorama=self.is_panorama)
            with closing(self._camera):
                while not self.stop_event.is_set():
                    self.add_frame(self._camera.read_frame())
        except (EOFError, OSError) as error:
            if self._kind != "file":
                raise
            if self._frames:
                self.failure = None
            else:
                cause = f"{self.source} is not a readable video ({error})."
                self.failure = ConnectionFailure(cause, will_retry=False)
            self.has_ended = True
            self.stop_event.set()

    def add_frame(self, rgb: np.ndarray | None) -> None:
        """Buffer a frame, and call `on_frame`. None is a heartbeat from a camera without video."""
        self._last_read_time_s = time.monotonic()
        if rgb is not None:
            self._frames.append(Frame(rgb, self._last_read_time_s))
        self.record_success()
        self._on_frame()

    def create_forward_view(self, frame: Frame) -> ViewImage:
        """Return `frame` as one view: undistorted, or projected at yaw 0 if it is a panorama."""
        if self.is_panorama:
            rgb = downscale_image(frame.rgb, 2 * VIEW_LONG_SIDE_PX)
            _check_equirectangular(rgb)
            return project_views(rgb, PanoramaGeometry(), yaw_offsets_deg=(0,)).views[0]
        view = self._lens.undistort_image(frame.rgb) if self._lens else ViewImage(frame.rgb)
        return replace(view, is_pitch_recorded=True)  # The rig's mount is level.

    def capture_images(self) -> tuple[CaptureImages, float | None]:
        """Return the views of the sharpest recent frame, or of a new still from a 360° camera.

        The second value is the true heading in degrees if the camera reports one, else None.
        Raises `CameraError` if there is no usable image.
        """
        if error_message := self.error_message:
            raise CameraError(error_message)
        if isinstance(self._camera, SphericalCamera):
            return _capture_still(self._camera)
        frame = self._select_sharpest_frame()
        if self.is_panorama:
            _check_equirectangular(frame.rgb)
            return project_views(frame.rgb, PanoramaGeometry()), None
        return CaptureImages([self.create_forward_view(frame)]), None

    def _select_sharpest_frame(self) -> Frame:
        frames = list(self._frames)
        latest_time_s = frames[-1].time_s
        recent_frames = (
            frame for frame in frames if latest_time_s - frame.time_s <= _SELECTION_WINDOW_S
        )
        return max(recent_frames, key=lambda frame: measure_sharpness(frame.rgb))


def _capture_still(camera: SphericalCamera) -> tuple[CaptureImages, float | None]:
    try:
        return camera.capture_still()
    except _STILL_CAPTURE_ERRORS as error:
        raise CameraError(f"The 360° camera took no picture: {error}") from error


def _check_equirectangular(rgb: np.ndarray) -> None:
    height, width = rgb.shape[:2]
    if abs(width / height - 2) > 0.04 or is_dual_fisheye(rgb):
        raise CameraError("The camera does not send a stitched 2:1 sphere. Check its mode.")
