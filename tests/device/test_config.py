import pytest
from parksight.core.errors import InvalidInputError
from parksight.device.config import load_rig_config


def test_file_values_are_normalized_and_overridden_by_options(tmp_path):
    path = tmp_path / "rig.toml"
    path.write_text(
        '\ufeffCamera = 0\r\nout = "survey"\r\nchild-camera = "1"\r\n'
        'height = "1,2"\r\ngpsd = "pi"\r\nevery = 10\r\n'
    )
    config = load_rig_config(path, every=30, port=None, protocol="Stop")
    assert config.camera == "0"
    assert config.child_camera == "1"
    assert config.survey_directory == tmp_path / "survey"
    assert config.height == 1.2
    assert config.gpsd == ("pi", 2947)
    assert config.spacing_m == 30
    assert config.protocol == "stop"


def test_unknown_key_is_rejected(tmp_path):
    path = tmp_path / "rig.toml"
    path.write_text('camera = "0"\nout = "a"\nevry = 10')
    with pytest.raises(InvalidInputError, match="evry"):
        load_rig_config(path)
