"""A synthetic survey, and checks of what a server has received of it."""

from contextlib import closing

import pytest
from parksight.core.content_store import matches_content_hash
from parksight.models.bundle import load_bundle
from parksight.server.storage.catalogue import iterate_scored_surveys
from parksight.server.storage.filters import ViewFilter
from support.proxy import FaultyProxy
from support.surveys import create_synthetic_survey


@pytest.fixture
def survey(tmp_path):
    """Ten captures, each with one image and one mask."""
    with create_synthetic_survey(tmp_path / "survey", 10) as survey:
        yield survey


@pytest.fixture
def proxy(server):
    with closing(FaultyProxy(server.port)) as proxy:
        yield proxy


@pytest.fixture
def list_intact_files():
    """A function that returns the names of a directory's files that match their content hash."""

    def list_intact_files(directory):
        return {
            path.name
            for path in directory.glob("[!.]*")
            if matches_content_hash(path.name, path.read_bytes())
        }

    return list_intact_files


@pytest.fixture
def assert_fully_synced(list_intact_files):
    """A function that asserts that a server has each view of a survey once, and all its files."""

    def assert_fully_synced(server, survey):
        (scored_survey,) = iterate_scored_surveys(
            server.store, ViewFilter(survey=survey.id), load_bundle(), include_features=True
        )
        server_views = [view for node in scored_survey.nodes for view in node.views]
        assert server_views == survey.list_views(survey.bundle_id)
        survey_files = list_intact_files(survey.directory / "pictures")
        assert list_intact_files(server.store.images_directory) >= survey_files
        assert survey.count_unsynced_captures() == 0

    return assert_fully_synced
