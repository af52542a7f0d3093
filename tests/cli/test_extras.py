import sys

import pytest
from parksight.cli.extras import require_extra


@pytest.mark.parametrize(
    ("command", "missing_module", "expected_extra"),
    [
        ("models train a b --out c", "torch", "train"),
        ("retrain --data a", "optuna", "server"),
        ("retrain --data a --scheduler b", "optuna", "cluster"),
        ("score a --out b --bundle accurate", "onnx", "accurate"),
        ("models use accurate", "onnx", "accurate"),
        ("models use accurate --data a", "onnx", "server"),
    ],
)
def test_missing_module_prints_install_commands_for_the_commands_extra(
    run_main, tmp_path, monkeypatch, command, missing_module, expected_extra
):
    monkeypatch.chdir(tmp_path)
    exit_code, output = run_main(*command.split(), setup=f"sys.modules[{missing_module!r}] = None")
    assert exit_code == 1
    assert f"pip install '.[{expected_extra}]'" in output
    assert f"uv tool install --python 3.{sys.version_info.minor} '.[{expected_extra}]'" in output


def test_missing_base_dependency_is_not_blamed_on_an_extra():
    with pytest.raises(ModuleNotFoundError), require_extra("server"):
        raise ModuleNotFoundError(name="numpy")
