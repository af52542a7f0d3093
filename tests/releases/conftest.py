"""Each test here runs once for each recorded release, on its own copy of that release's data."""

import json

import pytest
from support.releases.archive import (
    ARCHIVE_NAME,
    RELEASES_DIRECTORY,
    list_releases,
    unpack_fixtures,
)
from support.releases.installation import Installation


@pytest.fixture(params=list_releases())
def release_directory(request):
    return RELEASES_DIRECTORY / request.param


@pytest.fixture
def manifest(release_directory, tmp_path):
    """The credentials and commands that go with the data, which is unpacked into `tmp_path`."""
    return unpack_fixtures(release_directory / ARCHIVE_NAME, tmp_path)


@pytest.fixture
def parksight(manifest, tmp_path):
    """The working tree, run among the release's data and with the release's state directory."""
    return Installation(tmp_path)


@pytest.fixture
def read_expected(manifest, tmp_path):
    return lambda name: json.loads((tmp_path / f"expected/{name}.json").read_text())
