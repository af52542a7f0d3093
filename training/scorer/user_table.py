"""Training on a user's table, with one column as the target and the numeric rest as features."""

import re
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.errors import UnreadableFileError
from ...core.geo.geodesy import Position
from ...core.limits import check_limit
from ...core.progress import ProgressCallback
from ...core.tables.cells import normalize_header
from ...core.tables.table import LATITUDE_HEADERS, LONGITUDE_HEADERS, Table, read_table
from ...core.workers import JobRunner, run_on_all_cores
from ..folds import FoldStrategy, assign_group_folds, assign_location_groups, assign_spatial_folds
from .dataset import MIN_ROW_COUNT, Dataset, InsufficientDataError
from .options import TrainingOptions
from .results import TargetResult
from .validation import train_and_validate

MAX_FEATURE_COUNT = 2000

_IDENTIFIER_HEADER_PATTERN = re.compile(
    r"|unnamed: \d+|index|no\.?|row|node|(.*[\W_]|f|object|image)?id", re.IGNORECASE
)


@dataclass(frozen=True)
class UserTable:
    """The rows of a user's table that have a value for the target."""

    target: str
    """The target column's header, as the file spells it."""
    dataset: Dataset
    fold_strategy: FoldStrategy
    row_numbers: list[int]
    """The number in the file of each row of `dataset`."""
    positions: list[Position | None]
    notes: list[str]
    """Messages for the user about the rows and columns that were excluded."""


def train_on_table(
    table: UserTable,
    options: TrainingOptions,
    progress: ProgressCallback,
    job_runner: JobRunner = run_on_all_cores,
) -> TargetResult:
    """Train and validate a model. Raises `InsufficientDataError` if there is too little data."""
    if reason := table.dataset.describe_insufficiency(f"rows with a value of {table.target}"):
        raise InsufficientDataError(reason)
    (result,) = train_and_validate([table.dataset], options, progress, job_runner)
    if result.evaluation.beats_mean:
        verdict = "Better than the mean."
    else:
        verdict = "Not clearly better than the mean."
    return TargetResult(
        subject=table.target,
        verdict=verdict,
        evaluation=result.evaluation,
        fold_strategy=table.fold_strategy,
    )


def read_user_table(path: Path, *, target: str, group: str | None = None) -> UserTable:
    """Read a CSV or xlsx file in which `target` is the header of the column to predict.

    Folds follow the column with the header `group`, or else the rows' positions. Raises
    `UnreadableFileError` if a column is missing, or if a numeric column has an invalid cell.
    """
    table = _read_table_with_headers(path, [header for header in (target, group) if header])
    target_column = table.find_column(target)
    assert target_column is not None
    group_column = table.find_column(group) if group else None
    targets = table.parse_numbers(target_column)
    lat_column = table.find_column(*LATITUDE_HEADERS)
    lon_column = table.find_column(*LONGITUDE_HEADERS)
    features, skipped_headers = _parse_features(
        table, excluded_columns={target_column, group_column, lat_column, lon_column}
    )
    row_indices = np.flatnonzero(~np.isnan(targets)).tolist()
    if not row_indices:
        raise UnreadableFileError(path, f"its column {target} is empty")

    target_header = table.headers[target_column]
    notes = []
    if skipped_headers:
        notes.append(f"Not features, being text or ids: {', '.join(skipped_headers)}.")
    if skipped_row_count := len(targets) - len(row_indices):
        notes.append(f"Left out {skipped_row_count:,} rows with no {target_header}.")

    feature_matrix = np.stack(list(features.values()), axis=1)[row_indices]
    feature_matrix = feature_matrix.astype(np.float32).astype(float)
    all_positions = table.parse_positions(lat_column, lon_column)
    positions = [all_positions[index] for index in row_indices]
    location_labels = _collect_location_labels(table, row_indices, feature_matrix)
    location_groups = assign_location_groups(positions, *location_labels)
    if group_column is None:
        folds, fold_strategy = assign_spatial_folds(location_groups, positions)
    else:
        folds = assign_group_folds(table.get_required_labels(group_column, row_indices))
        fold_strategy = "group"
    dataset = Dataset(
        feature_names=list(features),
        feature_matrix=feature_matrix,
        targets=targets[row_indices],
        weights=np.ones(len(row_indices)),
        location_groups=location_groups,
        folds=folds,
    )
    row_numbers = [table.rows[index][0] for index in row_indices]
    return UserTable(target_header, dataset, fold_strategy, row_numbers, positions, notes)


def _read_table_with_headers(path: Path, required_headers: Sequence[str]) -> Table:
    normalized_headers = set(map(normalize_header, required_headers))

    def is_header_row(cells: list[str]) -> bool:
        has_several_cells = sum(map(bool, cells)) > 1
        return has_several_cells and normalized_headers <= set(map(normalize_header, cells))

    header_list = " and ".join(map(repr, required_headers))
    table = read_table(
        path,
        is_header_row,
        missing_header_reason=f"no row near the top has a heading for {header_list}",
    )
    if not table.rows:
        raise UnreadableFileError(path, "it has no rows below its headings")
    return table


def _parse_features(
    table: Table, *, excluded_columns: Collection[int | None]
) -> tuple[dict[str, np.ndarray], list[str]]:
    """Return the numeric columns by header, and the headers of the id and text columns.

    A column is text if at least half of its non-empty cells are not numbers. In any other column,
    a cell that is not a number raises `UnreadableFileError`.
    """
    check_limit(table.path, len(table.headers), MAX_FEATURE_COUNT, "columns")
    features = {}
    skipped_headers = []
    for column, header in enumerate(table.headers):
        values, invalid_rows = table.try_parse_numbers(column)
        numeric_count = (~np.isnan(values)).sum()
        is_empty = not invalid_rows and not numeric_count
        if column in excluded_columns or is_empty:
            continue
        if _IDENTIFIER_HEADER_PATTERN.fullmatch(header) or len(invalid_rows) >= numeric_count:
            skipped_headers.append(header or f"column {column + 1}")
        elif invalid_rows:
            raise table.create_number_error(column, invalid_rows[0])
        elif header in features:
            raise UnreadableFileError(table.path, f"two columns are named {header}")
        else:
            features[header] = values
    if not features:
        raise UnreadableFileError(table.path, "it has no numeric column to use as a feature")
    return features, skipped_headers


def _collect_location_labels(
    table: Table, row_indices: Sequence[int], feature_matrix: np.ndarray
) -> list[Sequence[Hashable]]:
    """Return the columns of labels, other than position, that identify rows of one location."""
    label_columns: list[Sequence[Hashable]] = []
    node_column = table.find_column("node_id")
    if node_column is not None:
        label_columns.append(table.get_required_labels(node_column, row_indices))
    # A table with one row for each rating repeats each image's features. If there are only a few
    # distinct rows, they are equal because the features are coarse, and are not grouped.
    row_keys = [row.tobytes() for row in feature_matrix]
    if len(set(row_keys)) >= MIN_ROW_COUNT:
        label_columns.append(row_keys)
    return label_columns
