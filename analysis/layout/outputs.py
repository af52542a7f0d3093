"""A proposal's output files: a comparison sheet, a table, PNGs, and polygons for GIS."""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shapely.geometry import mapping

from ...core.atomic_files import write_files
from ...core.geo.geodesy import Position
from ...core.geo.geometry import project_to_degrees
from ...core.tables.writer import encode_csv
from ...core.templating import create_template_environment
from .elements import ELEMENT_COLOURS
from .layout_images import encode_layout_png
from .schemes import Proposal, Scheme
from .sites import TRAINING_AREA_RANGE_M2
from .vectorization import vectorize_layout

SHEET_FILE = "sheet.html"
LAYOUT_TEMPLATES_DIRECTORY = Path(__file__).parent / "templates"
_POLYGONS_FILE = "schemes.geojson"
_HEX_COLOURS = {
    element: f"#{red:02x}{green:02x}{blue:02x}"
    for element, (red, green, blue) in ELEMENT_COLOURS.items()
}
_TEMPLATES = create_template_environment(LAYOUT_TEMPLATES_DIRECTORY)


def write_proposal(proposal: Proposal, output_directory: Path) -> None:
    """Write the files of `proposal`, and delete any stale files of an earlier proposal."""
    files = build_proposal_files(proposal)
    write_files(output_directory, files)
    image_paths = output_directory.glob("scheme-[0-9][0-9][0-9].png")
    for path in (*image_paths, output_directory / _POLYGONS_FILE):
        if path.name not in files:
            path.unlink(missing_ok=True)


def build_proposal_files(proposal: Proposal) -> dict[str, bytes]:
    """Return each file's content by name. There are polygons only if the site is georeferenced."""
    files = {}
    rows = []
    for rank, scheme in enumerate(proposal.schemes, 1):
        files[f"scheme-{rank:03}.png"] = encode_layout_png(scheme.layout)
        rows.append(_build_table_row(rank, scheme))
    files[SHEET_FILE] = _render_sheet(proposal).encode()
    files["schemes.csv"] = encode_csv(list(rows[0]), rows)
    if origin := proposal.site.origin:
        features = list(_iterate_features(proposal, origin))
        collection = {"type": "FeatureCollection", "features": features}
        files[_POLYGONS_FILE] = json.dumps(collection).encode()
    return files


def build_sheet_context(proposal: Proposal) -> dict[str, Any]:
    """Return the variables of sheet.html, for it and for templates that extend it."""
    pngs = [encode_layout_png(scheme.layout) for scheme in proposal.schemes]
    return {
        "proposal": proposal,
        "compliant_scheme_count": sum(
            scheme.compliance.is_compliant for scheme in proposal.schemes
        ),
        "base64_pngs": [base64.b64encode(png).decode() for png in pngs],
        "element_colours": _HEX_COLOURS,
        "min_training_area_m2": TRAINING_AREA_RANGE_M2[0],
        "max_training_area_m2": TRAINING_AREA_RANGE_M2[1],
    }


def _render_sheet(proposal: Proposal) -> str:
    return _TEMPLATES.get_template(SHEET_FILE).render(build_sheet_context(proposal))


def _build_table_row(rank: int, scheme: Scheme) -> dict[str, float]:
    fractions = scheme.compliance.group_fractions | scheme.compliance.element_fractions
    return {
        "scheme": rank,
        "passes": int(scheme.compliance.is_compliant),
        "connected": int(scheme.is_connected),
        **{name: round(fraction, 5) for name, fraction in fractions.items()},
    }


def _iterate_features(proposal: Proposal, origin: Position) -> Iterator[dict[str, Any]]:
    """Yield a GeoJSON feature for each polygon of each scheme."""
    for rank, scheme in enumerate(proposal.schemes, 1):
        polygons = vectorize_layout(scheme.layout, proposal.canvas, proposal.site.outline)
        for element, polygon in polygons:
            yield {
                "type": "Feature",
                "geometry": mapping(project_to_degrees(polygon, origin)),
                "properties": {
                    "scheme": rank,
                    "element": element,
                    "colour": _HEX_COLOURS[element],
                    "area_m2": round(polygon.area, 2),
                },
            }
