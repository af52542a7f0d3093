"""Fixtures that tests of several packages share, and the markers that they imply."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Each core has its own pytest worker, so OpenMP's extra threads would only spin. It reads this
# variable when numpy is first imported, which is why the fixtures below import lazily.
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ["OMP_NUM_THREADS"] = "1"
    # joblib's worker processes would each spend seconds on imports, and have no free core.
    os.environ["LOKY_MAX_CPU_COUNT"] = "1"
# UMAP compiles itself in each process, which takes longer than interpreting it on our small inputs.
os.environ["NUMBA_DISABLE_JIT"] = "1"

MARKERS_BY_FIXTURE = {
    "browser": "browser",
    "data_directory": "real_data",
    "server": "slow",
    "torch": "train",
}


@pytest.hookimpl(tryfirst=True)  # Before `-m` deselects.
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture_name in MARKERS_BY_FIXTURE.keys() & item.fixturenames:
            item.add_marker(MARKERS_BY_FIXTURE[fixture_name])


def pytest_runtest_setup(item):
    if item.get_closest_marker("train"):
        skip_if_missing(find_spec("torch"), "the train extra")


def skip_if_missing(dependency, description):
    """Return `dependency` if it is truthy. Otherwise skip the test, or fail it in CI."""
    if not dependency:
        abort_test = pytest.fail if os.environ.get("PARKSIGHT_NO_SKIPS") else pytest.skip
        abort_test(f"needs {description}")
    return dependency


@pytest.fixture(scope="session")
def require_dependency():
    return skip_if_missing


@pytest.fixture(scope="session", autouse=True)
def _isolated_user_directories(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARKSIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PARKSIGHT_STATE", str(tmp_path_factory.mktemp("state")))
        # A server's default, `accurate`, would be downloaded for the first study.
        patch.setenv("PARKSIGHT_CHECK_BUNDLE", "fast")
        yield


@pytest.fixture(scope="session")
def data_directory():
    """The directory of real photos, tracks and labels."""
    directory = os.environ.get("PARKSIGHT_DATA")
    return Path(skip_if_missing(directory, "real data in $PARKSIGHT_DATA")).resolve()


@pytest.fixture(scope="session")
def pipeline():
    from parksight.models.bundle import load_bundle
    from parksight.models.pipeline import Pipeline

    return Pipeline(load_bundle())


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("google-chrome")
    skip_if_missing(executable, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def phone_page(browser):
    """A page with a phone's viewport. An uncaught script error fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture
def server_store(tmp_path):
    from parksight.server.storage.store import ServerStore

    with ServerStore(tmp_path / "data") as store:
        yield store


@pytest.fixture
def server(tmp_path):
    from support.server import ServerProcess

    with ServerProcess(tmp_path / "data") as process:
        yield process


@pytest.fixture(scope="session")
def scored_survey_directory(tmp_path_factory):
    """A survey of six real images from six days. The last is at a child's eye height.

    Its name and its photos' directory test that markup, formulas and personal names are handled.
    """
    from parksight.core.geo.geodesy import translate_position
    from parksight.models.scoring import score
    from support.media import ORIGIN, START_TIME, crop_sample_image, write_photo

    directory = tmp_path_factory.mktemp("scored")
    survey_directory = directory / "=<i>Elm"
    for index in range(6):
        path = write_photo(
            directory / f"Ann Other/{index}.jpg",
            crop_sample_image(60 * index, 120 + 10 * index, 320, 240),
            position=translate_position(ORIGIN, 0, 20 * index),
            taken_at=START_TIME.replace(day=index + 1),
        )
        score(path, out=survey_directory, height_m=1.2 if index == 5 else 1.55)
    return survey_directory


@pytest.fixture
def torch():
    import torch

    torch.manual_seed(0)
    return torch
