"""The live preview. To save battery, frames are analysed only while a page requests them."""

import time
from collections.abc import Callable

import cv2
import numpy as np

from ..core.errors import InvalidInputError
from ..core.geo.geodesy import Position
from ..core.media.encoding import encode_jpeg
from ..core.media.transforms import downscale_image, resize_image
from ..core.media.views import CaptureImages
from ..models.classes import CLASS_PALETTE
from ..models.pipeline import Pipeline, ViewAnalysis
from ..models.privacy import anonymize_image
from .camera.feed import CameraError, CameraFeed, Frame

_LONG_SIDE_PX = 512
_IDLE_TIMEOUT_S = 2.0
_MASK_OPACITY = 0.45


class LivePreview:
    def __init__(self, pipeline: Pipeline, feed: CameraFeed, *, max_fps: float) -> None:
        self.pipeline = pipeline
        self.on_frame: Callable[[], None] = lambda: None
        self.latest_analysis: ViewAnalysis | None = None
        self.frame_count = 0
        self.error_message: str | None = None
        self._feed = feed
        self._min_interval_s = 1 / max_fps
        self._previous_frame: Frame | None = None
        self._next_frame_time_s = 0.0
        self._active_until_s = 0.0

    def request_frames(self) -> None:
        """Enable frame analysis for the next `_IDLE_TIMEOUT_S`."""
        self._active_until_s = time.monotonic() + _IDLE_TIMEOUT_S

    def analyse_latest_frame(
        self, height_m: float, position: Position | None
    ) -> ViewAnalysis | None:
        """Analyse the feed's latest frame, and call `on_frame`.

        Returns None if there is no new frame, no page has requested one, `max_fps` would be
        exceeded, or the frame is unusable. The last case sets `error_message`.
        """
        frame = self._feed.latest_frame
        if frame is None or frame is self._previous_frame:
            return None
        now_s = time.monotonic()
        if not self._next_frame_time_s <= now_s < self._active_until_s:
            return None
        self._previous_frame = frame
        self._next_frame_time_s = max(self._next_frame_time_s + self._min_interval_s, now_s)
        try:
            view = self._feed.create_forward_view(frame)
        except (CameraError, InvalidInputError) as error:
            self.error_message = str(error)
            return None
        (self.latest_analysis,) = self.pipeline.analyse_views(
            CaptureImages([view]), height_m=height_m, position=position
        )
        self.frame_count += 1
        self.error_message = None
        self.on_frame()
        return self.latest_analysis


def encode_preview_jpeg(analysis: ViewAnalysis, *, overlay_mask: bool) -> bytes:
    """Return a downscaled JPEG. It is anonymized, like every image that leaves the pipeline."""
    view = analysis.segmented_view
    rgb = anonymize_image(downscale_image(view.rgb, _LONG_SIDE_PX), analysis.segmentation)
    if overlay_mask:
        height, width = rgb.shape[:2]
        overlay = resize_image(np.take(CLASS_PALETTE, view.mask, axis=0), width, height)
        rgb = cv2.addWeighted(rgb, 1 - _MASK_OPACITY, overlay, _MASK_OPACITY, 0)
    return encode_jpeg(rgb, quality=70)
