"""Converting a layout's pixels to polygons that tile the site, with no gaps or overlaps."""

from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .canvas import LAYOUT_SIDE_PX, Canvas
from .elements import ELEMENT_NAMES, OUTSIDE_SITE_INDEX
from .postprocessing import fill_from_nearest

_SIMPLIFICATION_TOLERANCE_PX = 1.0


def vectorize_layout(
    layout: np.ndarray, canvas: Canvas, outline: BaseGeometry
) -> list[tuple[str, BaseGeometry]]:
    """Return the element name and the polygon, in metres, of each region inside `outline`.

    Each boundary is traced once, so the polygons on its two sides share it exactly.
    """
    filled_layout = fill_from_nearest(layout, layout != OUTSIDE_SITE_INDEX)
    boundaries_px = _trace_boundaries(filled_layout).simplify(_SIMPLIFICATION_TOLERANCE_PX)
    boundaries = shapely.transform(boundaries_px, canvas.convert_to_metres)
    polygons = shapely.get_parts(shapely.polygonize([shapely.union(boundaries, outline.boundary)]))

    interior_points = shapely.get_coordinates(shapely.point_on_surface(polygons))
    offsets_m = abs(interior_points - (canvas.west_m, canvas.north_m))
    columns, rows = (offsets_m / canvas.pixel_size_m).astype(int).clip(0, LAYOUT_SIDE_PX - 1).T
    is_inside = shapely.contains_xy(outline, *interior_points.T)
    element_indices = filled_layout[rows, columns]
    return [
        (ELEMENT_NAMES[index], polygon)
        for index, polygon in zip(element_indices[is_inside], polygons[is_inside], strict=True)
    ]


def _trace_boundaries(layout: np.ndarray) -> BaseGeometry:
    """Return the lines between pixels of different elements, in pixel coordinates."""
    endpoints = []
    for is_boundary, start_offset in (
        (layout[:, 1:] != layout[:, :-1], (1, 0)),  # The right edge of a pixel.
        (layout[1:] != layout[:-1], (0, 1)),  # The bottom edge of a pixel.
    ):
        corners = np.argwhere(is_boundary)[:, ::-1]
        endpoints.append(np.stack([corners + start_offset, corners + 1], axis=1))
    segments: Any = shapely.linestrings(np.concatenate(endpoints).astype(float))
    if not len(segments):
        return shapely.LineString()
    return shapely.line_merge(shapely.multilinestrings(segments))
