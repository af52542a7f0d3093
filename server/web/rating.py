"""Routes for raters: joining a study by invitation, then fetching and answering tasks."""

import asyncio
from typing import Annotated, Any

from fastapi import Path, Response
from fastapi.concurrency import run_in_threadpool

from ...survey.sync.protocol import API_PREFIX
from ..image_checker import render_checked_image
from ..ratings.studies import get_study, parse_prompts
from ..ratings.tasks import (
    AnswerRequest,
    JoinRequest,
    assign_next_task,
    get_task_image_name,
    record_answer,
    register_rater,
)
from .dependencies import CallerKey, InjectedChecker, InjectedStore, PathKey
from .guard import create_guarded_router
from .responses import render_page

invitation_router = create_guarded_router("invited", max_body_bytes=1000)
rater_router = create_guarded_router("rater", prefix=f"{API_PREFIX}/rater", max_body_bytes=2000)


@invitation_router.get("/rate/{invitation}")
def show_rating_page(invitation: str, store: InjectedStore, study_key: CallerKey) -> Response:
    """The raters' page. The link is the token."""
    study = get_study(store, study_key)
    assert study.design  # Only imported studies lack a design, and they have no invitation.
    prompts_by_language = parse_prompts(study.prompts_toml, study.design)
    setup = {
        "invitation": invitation,
        "kind": study.kind,
        "cohorts": study.design.cohorts,
        "is_open": study.is_open,
        "languages": {
            language: prompts.model_dump() for language, prompts in prompts_by_language.items()
        },
    }
    return render_page("rate.html", setup=setup)


@invitation_router.post(API_PREFIX + "/join/{invitation}", status_code=201)
def join_study(
    invitation: str, join_request: JoinRequest, store: InjectedStore, study_key: CallerKey
) -> dict[str, str]:
    """Give consent and an age band, and get a rater's token."""
    return {"token": register_rater(store, study_key, join_request)}


@rater_router.post("/next")
def request_next_task(store: InjectedStore, rater_key: CallerKey) -> dict[str, Any]:
    """The rater's unanswered task, or a new one. `task` is null at the end."""
    return assign_next_task(store, rater_key)


@rater_router.post("/tasks/{task}")
def answer_task(
    task: PathKey, answer_request: AnswerRequest, store: InjectedStore, rater_key: CallerKey
) -> dict[str, Any]:
    """Answer a task, and get the next."""
    with store.database.transaction():
        record_answer(store, rater_key, task, answer_request)
        return assign_next_task(store, rater_key)


@rater_router.get("/tasks/{task}/pictures/{side}")
async def get_task_image(
    task: PathKey,
    side: Annotated[int, Path(ge=0, le=1)],
    store: InjectedStore,
    checker: InjectedChecker,
    rater_key: CallerKey,
) -> Response:
    """A picture of one of the rater's own tasks: 0, or 1 for the second of a pair.

    The response waits until the picture has been checked for people and vehicles.
    """
    # This is a coroutine so that waiting raters do not exhaust the thread pool.
    image_name = await run_in_threadpool(get_task_image_name, store, rater_key, task, side)
    check = await run_in_threadpool(checker.find_check, image_name)
    check = check or await asyncio.wrap_future(checker.submit_check(image_name))
    content = await run_in_threadpool(render_checked_image, store, image_name, check)
    return Response(content, media_type="image/jpeg")
