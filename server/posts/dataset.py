"""Labelled posts for fine-tuning, and their split into training and validation sets."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from ...core.errors import InvalidInputError, UnreadableFileError
from ...core.tables.table import Table
from ...training.folds import assign_group_folds, assign_location_groups, assign_spatial_folds
from ..storage.posts import STAFF_SOURCE, get_labels_by_source
from ..storage.store import ServerStore
from .dimensions import POST_LABELS, QUESTIONS, PostLabel
from .repository import load_posts
from .tables import Post, parse_posts, read_post_table

MIN_EXAMPLE_COUNT = 20

_HEADER_ALIASES = {
    "aesthetics": ["esthetics"],
    "culture": ["culturality"],
    "restorativeness": ["restoration"],
}
# The numeric codes are those of the source paper.
_LABEL_ALIASES: dict[PostLabel, tuple[str, ...]] = {
    "negative": ("0", "neg", "消极", "负面"),
    "positive": ("1", "pos", "积极", "正面"),
    "irrelevant": ("2", "neutral", "无关"),
}
_LABEL_BY_SPELLING: dict[str, PostLabel] = {
    spelling: label for label, aliases in _LABEL_ALIASES.items() for spelling in (label, *aliases)
}


@dataclass(frozen=True)
class PostExample:
    post: Post
    labels: Mapping[str, str]
    """The label of each dimension that has one."""
    group: str = ""
    """Examples with the same non-empty group are never split."""


def read_table_examples(path: Path, *, group_column: str | None = None) -> list[PostExample]:
    """Read a table of posts that has a column of labels for one or more dimensions.

    An empty cell is a missing label, and a row with no label is skipped.
    """
    table = read_post_table(path)
    columns = {
        dimension: table.find_column(dimension, *_HEADER_ALIASES.get(dimension, ()))
        for dimension in QUESTIONS
    }
    labels_by_dimension = {
        dimension: _parse_labels(table, column)
        for dimension, column in columns.items()
        if column is not None
    }
    if not labels_by_dimension:
        raise UnreadableFileError(
            path, f"it needs labels under any of the headings {', '.join(QUESTIONS)}"
        )
    groups = _parse_groups(table, group_column)
    examples = []
    for row_index, post in enumerate(parse_posts(table)):
        row_labels = {}
        for dimension, labels in labels_by_dimension.items():
            if label := labels[row_index]:
                row_labels[dimension] = label
        if row_labels:
            examples.append(PostExample(post, row_labels, groups[row_index]))
    return examples


def load_staff_examples(store: ServerStore) -> list[PostExample]:
    labels_by_post_key = get_labels_by_source(store, STAFF_SOURCE)
    posts = load_posts(store, list(labels_by_post_key))
    return [PostExample(post, labels_by_post_key[key]) for key, post in posts.items()]


def split_by_location(
    examples: Sequence[PostExample],
) -> tuple[list[PostExample], list[PostExample]]:
    """Return training and validation examples. The validation set is about a fifth of them.

    Posts with the same location, group or text stay in the same set. Raises `InvalidInputError`
    if there are fewer than `MIN_EXAMPLE_COUNT` examples, or if they form a single fold.
    """
    if len(examples) < MIN_EXAMPLE_COUNT:
        raise InvalidInputError(
            f"{len(examples)} posts are labelled, and tuning needs {MIN_EXAMPLE_COUNT}."
        )
    positions = [example.post.position for example in examples]
    # An empty text or group is replaced by the index, so that it equals no other.
    text_keys: list[Hashable] = [
        example.post.text.casefold() or index for index, example in enumerate(examples)
    ]
    group_keys: list[Hashable] = [example.group or index for index, example in enumerate(examples)]
    location_groups = assign_location_groups(positions, text_keys, group_keys)
    if examples[0].group:
        folds = assign_group_folds(location_groups.tolist())
    else:
        folds = assign_spatial_folds(location_groups, positions)[0]
    fold_ids, fold_sizes = np.unique(folds, return_counts=True)
    if len(fold_ids) < 2:
        raise InvalidInputError(
            "All the labelled posts are of one place, so none is left to test on."
        )
    is_validation = folds == fold_ids[abs(fold_sizes - len(examples) / 5).argmin()]
    return list(compress(examples, ~is_validation)), list(compress(examples, is_validation))


def _parse_labels(table: Table, column: int) -> list[PostLabel | None]:
    cells = [cell.rstrip(".") for cell in table.get_cells(column)]
    for cell, (row_number, _) in zip(cells, table.rows, strict=True):
        if cell and cell.lower() not in _LABEL_BY_SPELLING:
            raise UnreadableFileError(
                table.path, f"in row {row_number}, {cell[:40]!r} is not {', '.join(POST_LABELS)}"
            )
    return [_LABEL_BY_SPELLING.get(cell.lower()) for cell in cells]


def _parse_groups(table: Table, header: str | None) -> list[str]:
    """Return each row's value under `header`, or empty strings if there is no `header`."""
    if not header:
        return [""] * len(table.rows)
    column = table.find_column(header)
    if column is None:
        raise UnreadableFileError(table.path, f"it has no column {header}")
    return table.get_required_labels(column, range(len(table.rows)))
