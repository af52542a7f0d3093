"""API routes with which staff manage rating studies."""

from typing import Annotated, Any

from fastapi import Body, Response

from ...survey.sync.protocol import API_PREFIX
from ..ratings.responses import compute_study_statistics, export_responses_csv
from ..ratings.studies import (
    CreateStudyRequest,
    Study,
    create_study,
    delete_study,
    get_study,
    update_study,
)
from ..storage.store import ServerStore
from ..storage.studies import list_studies
from ..sync.identity import get_public_url
from .dependencies import InjectedChecker, InjectedStore, PathKey
from .guard import create_guarded_router
from .responses import create_download_response

router = create_guarded_router("staff", prefix=f"{API_PREFIX}/studies")


def build_invitation_url(store: ServerStore, study: Study) -> str | None:
    """Return the URL that raters open, or None for an imported study."""
    if not study.invitation:
        return None
    return f"{get_public_url(store)}/rate/{study.invitation}"


@router.get("")
def get_studies(store: InjectedStore) -> list[dict[str, Any]]:
    """Each study, with its counts of pictures and of raters who finished."""
    return list_studies(store)


@router.post("", status_code=201)
def add_study(
    study_request: CreateStudyRequest, store: InjectedStore, checker: InjectedChecker
) -> dict[str, Any]:
    """Open a study, and get its key and the link for raters."""
    study_key = create_study(store, study_request)
    checker.request_scan()
    return {"key": study_key, "link": build_invitation_url(store, get_study(store, study_key))}


@router.patch("/{study}", status_code=204)
def edit_study(
    study: PathKey,
    store: InjectedStore,
    checker: InjectedChecker,
    is_open: Annotated[bool | None, Body()] = None,
    prompts: Annotated[str | None, Body(min_length=1)] = None,
) -> None:
    """Close or reopen a study, or replace its prompts."""
    update_study(store, study, is_open=is_open, prompts_toml=prompts)
    checker.request_scan()


@router.delete("/{study}", status_code=204)
def remove_study(study: PathKey, store: InjectedStore) -> None:
    """Delete a study and all its answers."""
    delete_study(store, study)


@router.get("/{study}/stats")
def get_study_statistics(study: PathKey, store: InjectedStore) -> dict[str, Any]:
    """What `parksight ratings stats --json` gives for a table."""
    stored_study = get_study(store, study)  # Raises `NotFoundError` for an unknown key.
    return compute_study_statistics(store, stored_study.key).to_json()


@router.get("/{study}/check")
def get_check_status(
    study: PathKey, store: InjectedStore, checker: InjectedChecker
) -> dict[str, Any]:
    """The pictures still to be checked for people and vehicles, and what prevents it."""
    status = checker.get_study_status(get_study(store, study).key)
    return {
        "unchecked": sorted(status.unchecked_names),
        "unreadable": sorted(status.unreadable_names),
        "error": status.model_error,
    }


@router.get("/{study}/answers.csv")
def download_responses(study: PathKey, store: InjectedStore) -> Response:
    """Every answer, in a row of its own."""
    stored_study = get_study(store, study)
    content = export_responses_csv(store, stored_study.key)
    return create_download_response(content, f"study-{study}.csv", "text/csv")
