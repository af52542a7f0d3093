"""The square raster to which a site is scaled, whatever its size."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .elements import OUTSIDE_SITE_INDEX

LAYOUT_SIDE_PX = 256
NETWORK_SIDE_PX = 64
_FILL_FRACTION = 15 / 16
"""The fraction of a canvas's side that the longer side of the site spans."""


@dataclass(frozen=True)
class Canvas:
    """A square of `LAYOUT_SIDE_PX` pixels with north up, positioned in the site's coordinates."""

    west_m: float
    north_m: float
    side_m: float

    @property
    def pixel_size_m(self) -> float:
        return self.side_m / LAYOUT_SIDE_PX

    @property
    def bounding_box(self) -> shapely.Polygon:
        south_m = self.north_m - self.side_m
        east_m = self.west_m + self.side_m
        return shapely.box(self.west_m, south_m, east_m, self.north_m)

    def convert_to_metres(self, points_px: np.ndarray) -> np.ndarray:
        """Convert (x, y) from the canvas's top left corner to (east, north)."""
        return points_px * (self.pixel_size_m, -self.pixel_size_m) + (self.west_m, self.north_m)

    def rasterize_shape(self, shape: BaseGeometry) -> np.ndarray:
        """Return a boolean mask of the pixels whose centres are inside `shape`."""
        diagonal_centres_px = np.arange(LAYOUT_SIDE_PX)[:, None] + (0.5, 0.5)
        x, y = self.convert_to_metres(diagonal_centres_px).T
        min_x, min_y, max_x, max_y = shape.bounds
        column_mask = (min_x <= x) & (x <= max_x)
        row_mask = (min_y <= y) & (y <= max_y)
        mask = np.zeros((LAYOUT_SIDE_PX, LAYOUT_SIDE_PX), bool)
        shapely.prepare(shape)
        mask[np.ix_(row_mask, column_mask)] = shapely.contains_xy(
            shape, x[column_mask], y[row_mask, None]
        )
        return mask


def create_canvas(outline: BaseGeometry) -> Canvas:
    """Return the canvas that is centred on `outline`, with a small margin."""
    west, south, east, north = outline.bounds
    side_m = max(east - west, north - south) / _FILL_FRACTION
    return Canvas((west + east - side_m) / 2, (south + north + side_m) / 2, side_m)


def resize_for_network(
    layout: np.ndarray, *, rotation_deg: float = 0, is_mirrored: bool = False
) -> np.ndarray:
    """Return the site in `layout`, centred and scaled to fit a square of `NETWORK_SIDE_PX`."""
    angle = math.radians(rotation_deg)
    rotation = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    transform = rotation * (-1 if is_mirrored else 1, 1)
    site_mask = (layout != OUTSIDE_SITE_INDEX).view(np.uint8)
    points = cv2.findNonZero(site_mask).reshape(-1, 2) @ transform.T
    min_xy = points.min(axis=0)
    max_xy = points.max(axis=0)
    scale = _FILL_FRACTION * NETWORK_SIDE_PX / ((max_xy - min_xy).max() + 1)
    translation = (NETWORK_SIDE_PX - 1 - (min_xy + max_xy) * scale) / 2
    return cv2.warpAffine(
        layout,
        np.c_[transform * scale, translation],
        (NETWORK_SIDE_PX, NETWORK_SIDE_PX),
        flags=cv2.INTER_NEAREST,
        borderValue=(OUTSIDE_SITE_INDEX,),
    )
