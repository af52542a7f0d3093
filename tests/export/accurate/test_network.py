"""The `accurate` bundle, built from the published DINOv2 weights."""

import importlib
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from parksight.device.config import load_rig_config
from parksight.device.daemon import RigDaemon
from parksight.models.bundle import SEGMENTER_FILE, TENSORRT_SEGMENTER_FILE
from parksight.models.registry import resolve_bundle
from parksight.models.segmenter import OnnxBackend, Segmenter
from parksight.models.tensorrt_engine import build_engine
from support.emulation import correlate_features_without_vnni
from support.media import crop_sample_image, write_video
from support.park_eval import evaluate_park_accuracy
from support.processes import run_command

pytestmark = pytest.mark.slow

CLI_WITH_TORCH_REPORT = """
import atexit, sys
atexit.register(lambda: print("torch" in sys.modules))
import parksight.cli.__main__
"""


@pytest.fixture(scope="module")
def accurate_bundle(data_directory, tmp_path_factory):
    """The active bundle after `parksight models use accurate`, which must not import torch.

    It depends on `data_directory` so that the default test run does not download the weights.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARKSIGHT_STATE", str(tmp_path_factory.mktemp("state")))
        command = [sys.executable, "-c", CLI_WITH_TORCH_REPORT, "models", "use", "accurate"]
        process = subprocess.run(command, capture_output=True, text=True)
        if "Cannot get model.safetensors" in process.stderr:
            pytest.skip("Hugging Face is unreachable")
        assert process.returncode == 0, process.stderr
        assert process.stdout.split()[-1] == "False", "torch was imported"
        yield resolve_bundle()


@pytest.mark.train
def test_int8_and_float16_models_agree_with_pytorch_network(accurate_bundle, tmp_path):
    import torch
    from parksight.export.accurate.lora import LORA_FACTORS_PATH
    from parksight.export.accurate.network import BACKBONE_REPOSITORY, PX_PER_PATCH
    from parksight.export.accurate.pruning import PRUNING_CONSTANTS_PATH
    from parksight.training.segmenter.accurate import AccurateNetwork
    from parksight.training.segmenter.backbone import Backbone
    from parksight.training.segmenter.teacher import Teacher

    backbone = Backbone(BACKBONE_REPOSITORY)
    network = AccurateNetwork(Teacher(backbone, None, tmp_path), PRUNING_CONSTANTS_PATH)
    with np.load(LORA_FACTORS_PATH) as stored:
        for name, factor in (
            network.get_lora_factors("up") | network.get_lora_factors("down")
        ).items():
            factor.data = torch.tensor(stored[name]).float()
    backbone.network = network.backbone.to(backbone.device)
    rgb = np.asarray(crop_sample_image())
    area_px = accurate_bundle.manifest.segmenter_area_px
    patch_features = backbone.compute_features(rgb, max_patch_count=area_px // PX_PER_PATCH**2)
    expected_features = patch_features.astype(float).mean(axis=(0, 1))

    def segment_image(file_name):
        backend = OnnxBackend(accurate_bundle.directory / file_name, thread_count=0)
        return Segmenter(backend, area_px)(rgb)

    int8_output = segment_image(SEGMENTER_FILE)
    float16_output = segment_image(TENSORRT_SEGMENTER_FILE)

    assert np.corrcoef(float16_output.features, expected_features)[0, 1] > 0.99
    assert np.corrcoef(int8_output.features, float16_output.features)[0, 1] > 0.95
    assert np.mean(int8_output.mask == float16_output.mask) > 0.95


def test_accurate_bundle_meets_accuracy_bounds(accurate_bundle, data_directory, tmp_path):
    metrics = evaluate_park_accuracy(data_directory, tmp_path, "accurate")

    assert metrics["class"] > 0.85
    assert metrics["group"] > 0.91
    assert metrics["recall"] > 0.78


def test_features_match_on_cpu_without_vnni(accurate_bundle, require_dependency):
    model_path = accurate_bundle.directory / SEGMENTER_FILE

    assert correlate_features_without_vnni(model_path, require_dependency) > 0.99


def test_tensorrt_engine_builds(accurate_bundle, require_dependency):
    require_dependency(find_spec("tensorrt_rtx_bindings"), "TensorRT-RTX")
    tensorrt_rtx = importlib.import_module("tensorrt_rtx_bindings")
    logger = tensorrt_rtx.Logger(tensorrt_rtx.Logger.Severity.ERROR)
    model = (accurate_bundle.directory / TENSORRT_SEGMENTER_FILE).read_bytes()

    assert len(build_engine(tensorrt_rtx, logger, model, 448 * 352)) > 1e8


def test_rig_scores_with_accurate_and_previews_with_fast(accurate_bundle, tmp_path):
    video_path = write_video(tmp_path / "camera.avi", [crop_sample_image()] * 3)

    daemon = RigDaemon(load_rig_config(camera=str(video_path), out=tmp_path / "survey"))
    daemon.rig.recorder.close()

    assert daemon.rig.recorder.pipeline.bundle.manifest.segmenter == "accurate"
    assert daemon.preview.pipeline.bundle.manifest.segmenter == "fast"


def test_backbone_weights_with_wrong_checksum_are_rejected(tmp_path, monkeypatch):
    monkeypatch.setenv("PARKSIGHT_STATE", str(tmp_path))
    (tmp_path / "model.safetensors").write_text("other")

    _, output = run_command("models", "use", "accurate", "--backbone", tmp_path)

    assert "which our head was trained on" in output
