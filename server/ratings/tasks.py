"""A rater's operations on a study: registering, requesting a task, and answering it."""

import math
import random
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from ...calibration.ratings.responses import VoteChoice
from ...core.config import ConfigModel
from ...core.errors import InvalidInputError
from ...core.stored_keys import StoredKeys
from ..accounts import generate_secret, hash_secret
from ..errors import NotFoundError, QuotaExceededError, StudyClosedError
from ..storage.store import ServerStore
from ..storage.studies import find_open_item_image, list_item_keys
from ..storage.tasks import (
    Question,
    Rater,
    Task,
    count_raters,
    count_tasks_by_item,
    find_rater_task,
    get_rater,
    insert_rater,
    insert_task,
    list_pair_observations,
    list_rater_tasks,
    save_first_answer,
    set_rater_finished,
)
from .studies import MAX_SCORE, MIN_SCORE, Cohort, Study, StudyDesign, get_study, parse_prompts
from .task_selection import select_item, select_pair

MAX_RATERS_PER_STUDY = 20_000

_MAX_ANSWER_DURATION_S = 600

_Score = Annotated[int, Field(ge=MIN_SCORE, le=MAX_SCORE, strict=True)]


class JoinRequest(ConfigModel):
    model_config = StoredKeys(
        "cohort", "language", has_consent="consent", has_guardian_consent="guardian"
    ).model_config

    cohort: Cohort
    language: str
    has_consent: bool = Field(description="An adult's consent, or a child's assent.")
    has_guardian_consent: bool = False


class AnswerRequest(ConfigModel):
    model_config = StoredKeys("answer", duration_s="seconds").model_config

    answer: dict[str, _Score] | VoteChoice
    duration_s: float = Field(ge=0, description="From when the pictures appeared.")


def register_rater(store: ServerStore, study_key: int, request: JoinRequest) -> str:
    """Add a rater to an open study, record the statements agreed to, and return a new token."""
    study, design = _get_open_study(store, study_key)
    prompts = parse_prompts(study.prompts_toml, design).get(request.language)
    is_child = request.cohort == "children"
    if prompts is None or request.cohort not in design.cohorts:
        raise InvalidInputError("The study is not offered in that language, or to that age.")
    if not request.has_consent or (is_child and not request.has_guardian_consent):
        raise InvalidInputError("Taking part needs consent and, for a child, a guardian's too.")
    if count_raters(store, study_key) >= MAX_RATERS_PER_STUDY:
        raise QuotaExceededError(f"The study has its limit of {MAX_RATERS_PER_STUDY:,} raters.")
    if is_child:
        consent_statements = [prompts.about, prompts.guardian, prompts.assent]
    else:
        consent_statements = [prompts.about, prompts.consent]
    token = generate_secret()
    insert_rater(
        store,
        study_key,
        cohort=request.cohort,
        token_hash=hash_secret(token),
        consent_statements=consent_statements,
    )
    return token


def assign_next_task(store: ServerStore, rater_key: int) -> dict[str, Any]:
    """Return the rater's progress and unanswered task, assigning a new task if there is none.

    The keys are fields of the HTTP API. When no task remains, `task` is None, and a rater who has
    answered any is marked as finished.
    """
    with store.database.transaction():
        rater = get_rater(store, rater_key)
        tasks = list_rater_tasks(store, rater_key)
        answered_count = sum(task.is_answered for task in tasks)
        final_state = {
            "cohort": rater.cohort,
            "done": answered_count,
            "total": answered_count,
            "task": None,
            "dimensions": [],
        }
        if rater.is_finished:
            return final_state
        _, design = _get_open_study(store, rater.study_key)
        item_keys = list_item_keys(store, rater.study_key)
        planned_count = _count_planned_tasks(design, len(item_keys))
        next_task = next((task for task in tasks if not task.is_answered), None)
        if next_task is None and answered_count < planned_count:
            previous_questions = [task.question for task in tasks]
            if design.kind == "likert":
                question = _select_likert_question(store, rater, item_keys, previous_questions)
            else:
                question = _select_pair_question(
                    store, rater, design, item_keys, previous_questions
                )
            if question is not None:
                next_task = insert_task(store, rater_key, question)
        if next_task is None:
            set_rater_finished(store, rater_key, is_finished=answered_count > 0)
            return final_state
    dimensions = design.dimensions if design.kind == "likert" else [next_task.question.dimension]
    return final_state | {
        "total": max(planned_count, answered_count + 1),
        "task": next_task.key,
        "dimensions": dimensions,
    }


def record_answer(
    store: ServerStore, rater_key: int, task_key: int, request: AnswerRequest
) -> None:
    """Store the first answer to one of the rater's tasks. Repeating the call has no effect."""
    task = _get_rater_task(store, rater_key, task_key)
    _, design = _get_open_study(store, get_rater(store, rater_key).study_key)
    scored_dimensions = set(request.answer) if isinstance(request.answer, dict) else None
    expected_dimensions = set(design.dimensions) if design.kind == "likert" else None
    if scored_dimensions != expected_dimensions:
        raise InvalidInputError(
            "A picture needs a score for each dimension, and a pair needs a choice."
        )
    duration_s = round(min(request.duration_s, _MAX_ANSWER_DURATION_S), 2)
    save_first_answer(store, task.key, request.answer, duration_s)


def get_task_image_name(store: ServerStore, rater_key: int, task_key: int, side: int) -> str:
    """Return the file name of a task's only or left image (`side` 0), or its right image (1).

    Raises `NotFoundError` if the task belongs to another rater, or the study is closed.
    """
    question = _get_rater_task(store, rater_key, task_key).question
    image_name = find_open_item_image(store, question.right_item_key if side else question.item_key)
    if image_name is None:
        raise NotFoundError("There is no such picture.")
    return image_name


def _get_rater_task(store: ServerStore, rater_key: int, task_key: int) -> Task:
    task = find_rater_task(store, rater_key, task_key)
    if task is None:
        raise NotFoundError("There is no such task.")
    return task


def _get_open_study(store: ServerStore, study_key: int) -> tuple[Study, StudyDesign]:
    study = get_study(store, study_key)
    if not study.is_open or study.design is None:
        raise StudyClosedError("This study is closed.")
    return study, study.design


def _count_planned_tasks(design: StudyDesign, item_count: int) -> int:
    """Return `tasks_per_rater`, limited to the number of distinct questions."""
    if design.kind == "likert":
        question_count = item_count
    else:
        question_count = math.comb(item_count, 2) * len(design.dimensions)
    return min(design.tasks_per_rater, question_count)


def _select_likert_question(
    store: ServerStore,
    rater: Rater,
    item_keys: Sequence[int],
    previous_questions: Sequence[Question],
) -> Question | None:
    """Select a new item. Coverage is balanced within a cohort, since each has its own model."""
    candidates = set(item_keys) - {question.item_key for question in previous_questions}
    item_key = select_item(candidates, count_tasks_by_item(store, rater.study_key, rater.cohort))
    return None if item_key is None else Question(item_key)


def _select_pair_question(
    store: ServerStore,
    rater: Rater,
    design: StudyDesign,
    item_keys: Sequence[int],
    previous_questions: Sequence[Question],
) -> Question | None:
    """Select a new pair and dimension, using only the observations of the rater's cohort.

    Consecutive tasks have the same dimension until its quota is reached, because changing the
    question on every task would tire and confuse raters.
    """
    previous_pairs = {
        dimension: [
            frozenset((question.item_key, question.right_item_key))
            for question in previous_questions
            if question.dimension == dimension and question.right_item_key is not None
        ]
        for dimension in design.dimensions
    }
    quota = math.ceil(design.tasks_per_rater / len(design.dimensions))

    def rank_dimension(dimension: str) -> tuple[bool, bool, float]:
        """Sort the dimension in progress first, then unstarted ones, then completed ones."""
        task_count = len(previous_pairs[dimension])
        return task_count >= quota, task_count == 0, random.random()

    for dimension in sorted(design.dimensions, key=rank_dimension):
        observations = list_pair_observations(store, rater.study_key, rater.cohort, dimension)
        if pair := select_pair(item_keys, observations, set(previous_pairs[dimension])):
            left_key, right_key = pair
            return Question(left_key, right_key, dimension)
    return None
