"""Resolving a bundle's name with the registry in the state directory."""

import shutil

import pytest
from parksight.core.errors import InvalidInputError
from parksight.models.bundle import STARTER_DIRECTORY
from parksight.models.registry import BundleRegistry, resolve_bundle


@pytest.fixture
def registry(tmp_path, monkeypatch):
    monkeypatch.setenv("PARKSIGHT_STATE", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    return BundleRegistry()


def test_unbuilt_accurate_raises_error_with_build_command(registry):
    with pytest.raises(InvalidInputError, match="Run `parksight models use accurate`"):
        resolve_bundle("accurate")


def test_built_accurate_resolves_to_segmenters_directory(registry):
    directory = shutil.copytree(STARTER_DIRECTORY, registry.segmenters_directory / "accurate")

    assert resolve_bundle("accurate").directory == directory


def test_damaged_active_bundle_is_logged_and_removed_from_index(registry, tmp_path, caplog):
    registry.activate_bundle(tmp_path / "missing")

    assert resolve_bundle().directory == STARTER_DIRECTORY
    assert "The bundle before it is used instead." in caplog.text
    assert BundleRegistry().history == []
