"""Every command that takes a bundle's name builds `accurate` on first use."""

import shutil
from pathlib import Path

import pytest
from parksight.cli.main import app
from parksight.export import provisioning
from parksight.models.bundle import STARTER_DIRECTORY
from parksight.server.storage.store import ServerStore
from support.media import write_photo
from support.processes import find_free_port
from typer.testing import CliRunner


class BuildStartedError(Exception):
    pass


@pytest.fixture(autouse=True)
def _command_inputs(tmp_path, monkeypatch):
    """A working directory with the commands' input files, and an empty state directory."""
    monkeypatch.setenv("PARKSIGHT_STATE", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    write_photo(tmp_path / "photos/a.jpg")
    Path("points.csv").write_text("image,x,y,label\na.jpg,0.9,0.1,sky\n")
    Path("config").mkdir()
    Path("config/rig.toml").write_text('camera = "a.avi"\nout = "survey"\nbundle = "accurate"\n')
    with ServerStore(Path("data")):
        pass


@pytest.fixture
def built_directories(monkeypatch):
    """The directories in which a stub has "built" `accurate`, as a copy of the starter bundle."""
    directories = []

    def copy_starter_bundle(directory, backbone_directory):
        directories.append(directory)
        shutil.copytree(STARTER_DIRECTORY, directory)

    monkeypatch.setattr(provisioning, "_build_accurate", copy_starter_bundle)
    return directories


def invoke_command(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    "command",
    [
        "score photos --out survey --bundle accurate",
        "rescore --data data --bundle accurate",
        "rig --camera a.avi --out survey --bundle accurate",
        "rig --config config/rig.toml",
        "engine --bundle accurate",
        "engine --config config/rig.toml",
        "calibrate segmentation points.csv --photos photos --bundle accurate",
        "models use accurate",
        "models use accurate --data data",
        "models starter photos --out bundle --bundle accurate",
        pytest.param("models train a photos --out bundle --from accurate", marks=pytest.mark.train),
        pytest.param("models distil --data data", marks=pytest.mark.train),
    ],
)
def test_command_starts_build_of_missing_accurate_bundle(monkeypatch, command):
    def abort_build(directory, backbone_directory):
        raise BuildStartedError

    monkeypatch.setattr(provisioning, "_build_accurate", abort_build)
    with pytest.raises(BuildStartedError):
        invoke_command(command)


def test_accurate_bundle_is_built_once_and_then_loaded(built_directories, tmp_path):
    for _ in range(2):
        result = invoke_command("score photos --out survey --bundle accurate")
        assert result.exit_code == 0
    assert built_directories == [tmp_path / "state/segmenters/accurate"]


def test_bundle_directory_beside_rig_config_takes_precedence_over_name(built_directories):
    shutil.copytree(STARTER_DIRECTORY, "config/accurate")
    result = invoke_command("engine --config config/rig.toml")
    assert "The segmenter runs on" in result.output
    assert built_directories == []


def test_doctor_reports_missing_accurate_bundle_without_building_it(built_directories):
    gpsd_address = f"127.0.0.1:{find_free_port()}"
    result = invoke_command(f"doctor --bundle accurate --gpsd {gpsd_address} --wait 0")
    assert result.exit_code == 1
    assert "MEND bundle    `accurate` is not prepared" in result.output
    assert built_directories == []
