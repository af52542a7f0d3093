"""Reading and rendering the model-labelled views of alert-views.csv."""

import csv
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from parksight.core.media.images import read_pixels
from parksight.core.media.panoramas import SPHERE_WIDTH_PX, PanoramaGeometry, project_views
from parksight.core.media.views import ViewGeometry

CAUSES = ("gvi", "vod", "pr", "car")

_TABLE_PATH = Path(__file__).with_name("alert-views.csv")
_CROP_COLUMNS = ("left", "top", "right", "bottom")


@dataclass(frozen=True, kw_only=True)
class LabelledView:
    """A crop of a photo, or a 4:3 cut of a panorama that is 75° wide."""

    path: Path
    split: str
    crop: tuple[float, ...] | None
    """Left, top, right and bottom, as fractions. None for a cut of a panorama."""
    yaw_deg: float
    pitch_deg: float
    labels: dict[str, bool | None]
    """By cause, and for `close_up` and `dormant`. None if the label is doubtful."""


def read_labelled_views(data_directory: Path) -> list[LabelledView]:
    with _TABLE_PATH.open(encoding="utf-8", newline="") as file:
        return [_parse_row(row, data_directory) for row in csv.DictReader(file)]


def render_view(view: LabelledView) -> np.ndarray:
    if view.crop is None:
        return cut_panorama(view.path, view.yaw_deg, view.pitch_deg)
    rgb = read_pixels(view.path)[..., :3]
    height, width = rgb.shape[:2]
    left, top, right, bottom = np.rint(np.multiply(view.crop, [width, height] * 2)).astype(int)
    return rgb[top:bottom, left:right]


def cut_panorama(path: Path, yaw_deg: float, pitch_deg: float) -> np.ndarray:
    sphere = _read_sphere(path)
    centred_sphere = np.roll(sphere, -round(yaw_deg / 360 * sphere.shape[1]), axis=1)
    # `project_views` cancels the camera's pitch, so the opposite pose gives the requested pitch.
    pose = PanoramaGeometry(pitch_deg=-pitch_deg)
    return project_views(centred_sphere, pose, yaw_offsets_deg=(0,)).views[0].pixels


def tilt_photo(rgb: np.ndarray, pitch_deg: float) -> np.ndarray:
    """Return the largest image within `rgb` of a virtual camera that is `pitch_deg` higher."""
    height, width = rgb.shape[:2]
    focal_px = ViewGeometry().compute_focal_length_px(width, height)
    tilt_rad = math.radians(abs(pitch_deg))
    half_height_tangent = math.tan(math.atan(height / 2 / focal_px) - tilt_rad)
    cut_height = int(2 * focal_px * half_height_tangent)
    cut_width = int(width * (math.cos(tilt_rad) - half_height_tangent * math.sin(tilt_rad)))
    rotation, _ = cv2.Rodrigues(np.radians([pitch_deg, 0, 0]))
    cut_to_photo = (
        _build_camera_matrix(focal_px, width, height)
        @ rotation
        @ np.linalg.inv(_build_camera_matrix(focal_px, cut_width, cut_height))
    )
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(
        rgb, cut_to_photo, (cut_width, cut_height), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )


def _parse_row(row: dict[str, str], data_directory: Path) -> LabelledView:
    return LabelledView(
        path=data_directory / row["image"],
        split=row["split"],
        crop=tuple(float(row[name]) for name in _CROP_COLUMNS) if row["left"] else None,
        yaw_deg=float(row["yaw_deg"] or 0),
        pitch_deg=float(row["pitch_deg"] or 0),
        labels={
            name: row[name] == "1" if row[name] else None
            for name in (*CAUSES, "close_up", "dormant")
        },
    )


@cache
def _read_sphere(path: Path) -> np.ndarray:
    return read_pixels(path, long_side_px=SPHERE_WIDTH_PX)


def _build_camera_matrix(focal_px: float, width: int, height: int) -> np.ndarray:
    return np.array([[focal_px, 0, (width - 1) / 2], [0, focal_px, (height - 1) / 2], [0, 0, 1]])
