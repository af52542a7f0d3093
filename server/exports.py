"""Exporting the views or nodes of many surveys as CSV, GeoJSON or GeoPackage."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np
import shapely

from ..core.tables.writer import write_csv
from ..models.bundle import Bundle
from ..survey.output_tables import (
    TEXT_COLUMNS,
    OutputRow,
    build_feature_collection,
    build_node_row,
    build_view_row,
    list_node_columns,
    list_view_columns,
)
from ..survey.records import ScoredSurvey
from .storage.catalogue import iterate_scored_surveys, list_schemas
from .storage.filters import ViewFilter
from .storage.store import ServerStore

ExportTable = Literal["nodes", "views"]
ExportFormat = Literal["csv", "geojson", "gpkg"]

_SURVEY_COLUMNS = ("park", "survey", "survey_id")
_ALL_TEXT_COLUMNS = {*_SURVEY_COLUMNS, *TEXT_COLUMNS}


def export_table(
    store: ServerStore, view_filter: ViewFilter, bundle: Bundle, table: ExportTable, path: Path
) -> None:
    """Write the matching rows to `path`, in the format that its suffix names.

    The columns are `_SURVEY_COLUMNS`, followed by those of the same table in a survey directory.
    """
    list_columns = list_node_columns if table == "nodes" else list_view_columns
    schemas = list_schemas(store, view_filter, bundle) or [bundle.schema]
    columns = list(dict.fromkeys(chain(_SURVEY_COLUMNS, *map(list_columns, schemas))))
    row_batches = (
        _build_rows(scored_survey, table)
        for scored_survey in iterate_scored_surveys(store, view_filter, bundle)
    )
    match path.suffix:
        case ".csv":
            write_csv(path, columns, chain.from_iterable(row_batches))
        case ".geojson":
            _write_geojson(path, row_batches)
        case _:
            _write_geopackage(path, columns, row_batches)


def _build_rows(scored_survey: ScoredSurvey, table: ExportTable) -> list[OutputRow]:
    schema = scored_survey.schema
    survey_values = {
        "park": scored_survey.park,
        "survey": scored_survey.name,
        "survey_id": scored_survey.survey_id,
    }
    if table == "nodes":
        return [
            build_node_row(node_number, node, schema) | survey_values
            for node_number, node in enumerate(scored_survey.nodes, 1)
        ]
    return [
        build_view_row(scored_view, schema)
        | survey_values
        | {"picture": scored_view.view.image_name, "mask": scored_view.result.mask_name}
        for node in scored_survey.nodes
        for scored_view in node.views
    ]


def _write_geojson(path: Path, row_batches: Iterable[list[OutputRow]]) -> None:
    """Write a FeatureCollection incrementally, with one feature on each line."""
    with path.open("w") as file:
        file.write('{"type": "FeatureCollection", "features": [')
        separator = "\n"
        for rows in row_batches:
            for feature in build_feature_collection(rows)["features"]:
                file.write(separator + json.dumps(feature))
                separator = ",\n"
        file.write("]}")


def _write_geopackage(
    path: Path, columns: Sequence[str], row_batches: Iterable[list[OutputRow]]
) -> None:
    """Write a point layer. A row without a position gets a null geometry."""
    from pyogrio.raw import write

    def append_rows(rows: list[OutputRow]) -> None:
        points = [
            None if row["lat"] is None else shapely.Point(row["lon"], row["lat"]).wkb
            for row in rows
        ]
        column_values = []
        for column in columns:
            dtype = object if column in _ALL_TEXT_COLUMNS else float
            column_values.append(np.array([row.get(column) for row in rows], dtype))
        write(
            path,
            np.array(points, object),
            column_values,
            columns,
            layer=path.stem,
            geometry_type="Point",
            crs="EPSG:4326",
            append=path.exists(),
        )

    append_rows([])  # Creates the layer even if no row matches.
    for rows in row_batches:
        append_rows(rows)
