"""The unit files, the example configuration and the installer in systemd/."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from parksight.device.config import load_rig_config

SYSTEMD_DIRECTORY = Path(__file__).parents[2] / "systemd"


def test_units_pass_systemd_analyze_without_warnings(require_dependency, tmp_path):
    executable = require_dependency(shutil.which("systemd-analyze"), "systemd-analyze")
    for unit in [*SYSTEMD_DIRECTORY.glob("*.service"), *SYSTEMD_DIRECTORY.glob("*.timer")]:
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/parksight", sys.prefix))
    result = subprocess.run(
        [executable, "verify", "--recursive-errors=no", *tmp_path.iterdir()],
        capture_output=True,
        text=True,
    )
    assert result.stdout + result.stderr == ""
    assert result.returncode == 0


def test_example_config_is_valid_with_every_option_uncommented(tmp_path):
    text = (SYSTEMD_DIRECTORY / "rig.toml").read_text()
    (tmp_path / "rig.toml").write_text(text.replace("\n# ", "\n"))
    assert load_rig_config(tmp_path / "rig.toml").plan == tmp_path / "plan.geojson"


@pytest.mark.parametrize(
    ("release", "expected_exit_code", "expected_output"),
    [(36, 0, "cuda-python>=12"), (39, 0, "cuda-bindings>=13"), (35, 1, "not JetPack 6 or 7")],
)
def test_installer_selects_cuda_bindings_by_jetpack_release(
    tmp_path, release, expected_exit_code, expected_output
):
    release_path = tmp_path / "release"
    release_path.write_text(f"# R{release} (release), REVISION: 4.0\n")
    result = subprocess.run(
        ["sh", SYSTEMD_DIRECTORY / "install.sh", "--dry-run", "--hotspot"],
        env=os.environ | {"TEGRA_RELEASE": str(release_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == expected_exit_code
    assert expected_output in result.stdout + result.stderr
