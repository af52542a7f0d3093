"""Building a bundle with a starter scorer from prompts and response curves."""

import shutil
import sys

import numpy as np
import pytest
from parksight.cli.commands.models import refit_starter_scorer
from parksight.core.errors import InvalidInputError, ParksightError
from parksight.export.bundle_builder import build_starter_bundle
from parksight.export.bundle_writer import write_manifest
from parksight.export.starter import read_starter_config
from parksight.models.bundle import load_bundle
from parksight.models.scoring import score
from parksight.models.self_test import run_self_test
from parksight.survey.sync.protocol import _validate_schema
from support.media import crop_sample_image, write_photo

CUSTOM_CURVES_TOML = """
scorer = "calm"
note = "Synthetic curves for a test."
dimensions.calm = "Calm"
cohorts.all = "All"
curves.sky.svi = [[0, 0], [1, 1]]
scores.calm_all = { base = 1, sky = 4 }
"""
CUSTOM_PROMPTS_TOML = """
[calm]
label = "Calm"
positive = ["A calm place."]
negative = ["A loud place."]
"""


@pytest.fixture
def photo_paths(tmp_path):
    return [
        write_photo(tmp_path / f"photos/{index}.jpg", crop_sample_image(280, 30 * index, 320, 240))
        for index in range(6)
    ]


@pytest.fixture
def curves_path(tmp_path):
    path = tmp_path / "curves.toml"
    path.write_text(CUSTOM_CURVES_TOML)
    return path


@pytest.fixture
def prompts_path(tmp_path):
    path = tmp_path / "prompts.toml"
    path.write_text(CUSTOM_PROMPTS_TOML)
    return path


def copy_built_in_bundle(directory, format_version):
    bundle = load_bundle()
    shutil.copytree(bundle.directory, directory)
    manifest = bundle.manifest.model_copy(update={"format_version": format_version})
    return write_manifest(manifest, directory)


def test_curves_file_defines_new_dimension_and_cohort(photo_paths, curves_path, tmp_path):
    config = read_starter_config(curves_path)

    bundle = build_starter_bundle(load_bundle(), photo_paths, tmp_path / "bundle", config)

    summary = score(photo_paths, out=tmp_path / "survey", bundle=bundle.directory)
    for view in summary.views:
        expected = 1 + 4 * view.result.indicators["svi"]
        assert view.result.scores == {"calm_all": pytest.approx(expected, abs=0.15)}
    assert 1 <= sum(bool(node.benchmarks) for node in summary.nodes) <= 2


def test_emotions_have_scale_but_no_interval_or_explainer(
    photo_paths, curves_path, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "torch", None)  # Built-in prompts must not need it.
    base_bundle = copy_built_in_bundle(tmp_path / "base", format_version=2)
    config = read_starter_config(curves_path, include_emotions=True)

    bundle = build_starter_bundle(base_bundle, photo_paths, tmp_path / "bundle", config)

    run_self_test(bundle)
    _validate_schema(bundle.schema)
    assert bundle.schema.scales["not_boring_all"] == [0, 9]
    assert bundle.schema.margins == {}
    assert list(bundle.explainers) == ["calm_all"]
    assert "SigLIP 2, not curves: Safe, Lively" in bundle.schema.scorer_note
    nodes = score(photo_paths, out=tmp_path / "survey", bundle=bundle.directory).nodes
    scores = [view.result.scores["not_boring_all"] for node in nodes for view in node.good_views]
    assert np.mean(scores) == pytest.approx(0.625 * 9, abs=0.05)


def test_format_1_bundle_falls_back_to_curves_and_says_so(
    photo_paths, curves_path, prompts_path, tmp_path, caplog
):
    base_bundle = copy_built_in_bundle(tmp_path / "base", format_version=1)
    config = read_starter_config(curves_path, prompts_path=prompts_path)

    bundle = build_starter_bundle(base_bundle, photo_paths, tmp_path / "bundle", config)

    assert not bundle.has_image_embedding
    assert bundle.tree_models["calm_all"].image_weights is None
    assert "curves alone" in bundle.schema.scorer_note
    assert "--bundle fast" in caplog.text


def test_format_1_bundle_rejects_dimension_without_curves(photo_paths, tmp_path):
    base_bundle = copy_built_in_bundle(tmp_path / "base", format_version=1)
    config = read_starter_config(include_emotions=True)

    with pytest.raises(InvalidInputError, match=r"no image embedding .*: safe, lively"):
        build_starter_bundle(base_bundle, photo_paths, tmp_path / "bundle", config)


def test_too_few_photos_raise_error_and_write_nothing(photo_paths, curves_path, tmp_path):
    config = read_starter_config(curves_path)

    with pytest.raises(InvalidInputError, match="at least 4 good photos"):
        build_starter_bundle(load_bundle(), photo_paths[:3], tmp_path / "bundle", config)

    assert not (tmp_path / "bundle").exists()


def test_own_prompts_without_torch_name_the_train_extra(
    photo_paths, prompts_path, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "torch", None)
    base_bundle = copy_built_in_bundle(tmp_path / "base", format_version=2)

    with pytest.raises(ParksightError, match="'train' extra"):
        refit_starter_scorer(
            photo_paths[0].parent,
            tmp_path / "bundle",
            prompts_path=prompts_path,
            bundle_name=base_bundle.directory,
        )
