"""Queries on the raters of an open study and on the tasks that are assigned to them."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...calibration.ratings.responses import VoteChoice
from .store import ServerStore

_COHORT_TASKS = "tasks JOIN raters ON raters.key = rater WHERE study = ? AND cohort = ?"


class Rater(NamedTuple):
    study_key: int
    cohort: str
    is_finished: bool


class Question(NamedTuple):
    """An item to score on every dimension, or a pair of items to compare on one dimension."""

    item_key: int
    right_item_key: int | None = None
    dimension: str | None = None


class Task(NamedTuple):
    """A question that has been assigned to a rater."""

    key: int
    question: Question
    is_answered: bool


class PairObservation(NamedTuple):
    left_item_key: int
    right_item_key: int
    choice: VoteChoice | None
    """None while the task is unanswered."""


def count_raters(store: ServerStore, study_key: int) -> int:
    return store.database.fetch_value("SELECT count(*) FROM raters WHERE study = ?", study_key)


def insert_rater(
    store: ServerStore,
    study_key: int,
    *,
    cohort: str,
    token_hash: str,
    consent_statements: Sequence[str],
) -> None:
    row = {
        "study": study_key,
        "cohort": cohort,
        "secret": token_hash,
        "consent": json.dumps(consent_statements, ensure_ascii=False),
    }
    store.database.insert_row("raters", row)


def get_rater(store: ServerStore, rater_key: int) -> Rater:
    study_key, cohort, is_finished = store.database.execute(
        "SELECT study, cohort, finished FROM raters WHERE key = ?", rater_key
    )[0]
    return Rater(study_key, cohort, bool(is_finished))


def set_rater_finished(store: ServerStore, rater_key: int, *, is_finished: bool) -> None:
    store.database.execute("UPDATE raters SET finished = ? WHERE key = ?", is_finished, rater_key)


def insert_task(store: ServerStore, rater_key: int, question: Question) -> Task:
    row = {
        "rater": rater_key,
        "item": question.item_key,
        "other": question.right_item_key,
        "dimension": question.dimension,
    }
    return Task(store.database.insert_row("tasks", row), question, is_answered=False)


def find_rater_task(store: ServerStore, rater_key: int, task_key: int) -> Task | None:
    """Return the task, or None if it does not exist or belongs to another rater."""
    rows = store.database.execute(
        "SELECT * FROM tasks WHERE key = ? AND rater = ?", task_key, rater_key
    )
    return _deserialize_task(rows[0]) if rows else None


def list_rater_tasks(store: ServerStore, rater_key: int) -> list[Task]:
    """Return a rater's tasks in order of assignment."""
    rows = store.database.execute("SELECT * FROM tasks WHERE rater = ? ORDER BY key", rater_key)
    return [_deserialize_task(row) for row in rows]


def save_first_answer(
    store: ServerStore, task_key: int, answer: Mapping[str, int] | VoteChoice, duration_s: float
) -> None:
    """Store the answer, unless the task already has one."""
    store.database.execute(
        "UPDATE tasks SET answer = ?, seconds = ? WHERE key = ? AND answer IS NULL",
        json.dumps(answer),
        duration_s,
        task_key,
    )


def count_tasks_by_item(store: ServerStore, study_key: int, cohort: str) -> dict[int, int]:
    """Return how many tasks, answered or not, the cohort has been assigned for each item key."""
    rows = store.database.execute(
        f"SELECT item, count(*) FROM {_COHORT_TASKS} GROUP BY item", study_key, cohort
    )
    return {row[0]: row[1] for row in rows}


def list_pair_observations(
    store: ServerStore, study_key: int, cohort: str, dimension: str
) -> list[PairObservation]:
    """Return every pair, answered or not, that the cohort has been assigned on `dimension`."""
    rows = store.database.execute(
        f"SELECT item, other, answer FROM {_COHORT_TASKS} AND dimension = ?",
        study_key,
        cohort,
        dimension,
    )
    return [
        PairObservation(left_key, right_key, json.loads(answer_json) if answer_json else None)
        for left_key, right_key, answer_json in rows
    ]


def _deserialize_task(row: sqlite3.Row) -> Task:
    question = Question(row["item"], row["other"], row["dimension"])
    return Task(row["key"], question, is_answered=row["answer"] is not None)
