"""Reading a starter scorer's prompts and curves, and the contrasts of the built-in prompts."""

import numpy as np
import pytest
from parksight.core.errors import InvalidInputError
from parksight.export.contrasts import BUILT_IN_CONTRASTS_PATH
from parksight.export.starter import STARTER_CONFIG_PATH, read_starter_config
from parksight.training.scorer.dimensions import read_dimensions

PROMPTS_TOML = """
[playful]
label = "Playful"
positive = ["A playful place."]
negative = ["A solemn place."]
"""


def read_with_prompts(directory, text):
    (directory / "prompts.toml").write_text(text)
    return read_starter_config(prompts_path=directory / "prompts.toml")


def test_shipped_contrasts_are_exactly_those_of_built_in_prompts():
    all_prompts = read_starter_config(include_emotions=True).prompts.values()

    with np.load(BUILT_IN_CONTRASTS_PATH) as contrasts:
        assert set(contrasts) == {prompts.compute_hash() for prompts in all_prompts}


def test_built_in_names_labels_and_scales_match_retraining():
    config = read_starter_config(include_emotions=True)
    expected = {
        f"not_{name}" if dimension.is_reversed else name: (dimension.label, dimension.scale)
        for name, dimension in read_dimensions(None).items()
        if name != "walking_safety"
    }

    actual = {
        name: (config.dimension_labels[name], prompts.scale)
        for name, prompts in config.prompts.items()
    }

    assert actual == expected


def test_prompts_for_existing_dimension_replace_its_prompts_and_keep_its_curves(tmp_path):
    config = read_with_prompts(tmp_path, PROMPTS_TOML.replace("[playful]", "[beauty]"))

    assert config.prompts["beauty"].positive == ["a playful place."]
    assert config.has_curves("beauty")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[playful]", '["Fun for kids"]', "Fun for kids.*should match pattern"),
        ("negative =", "negatives =", "playful.negative: Field required"),
        ('["A solemn place."]', "[]", "playful.negative: List should have at least 1 item"),
        ("A solemn place.", "a PLAYFUL place.", "both positive and negative"),
        ("A solemn place.", "solemn " * 50, "at most 200 characters"),
        ("label =", "scale = [5, 1]\nlabel =", r"scale must be \[min, max\]"),
        (PROMPTS_TOML, "", "defines no dimension"),
    ],
)
def test_invalid_prompts_file_raises_error_that_names_the_problem(tmp_path, old, new, message):
    with pytest.raises(InvalidInputError, match=message):
        read_with_prompts(tmp_path, PROMPTS_TOML.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("greenery = 1.6", "greenry = 1.6", "scores.beauty_children needs a base"),
        ("[prompts.beauty]", "[prompts.beuaty]", "prompts.beuaty is not among the dimensions"),
        ("beauty_older =", "# beauty_older =", "scores.beauty_older is missing"),
        ('older = "Older people"', "", "scores.beauty_older is not a dimension for a cohort"),
    ],
)
def test_invalid_starter_file_raises_error_that_names_the_key(tmp_path, old, new, message):
    path = tmp_path / "starter.toml"
    path.write_text(STARTER_CONFIG_PATH.read_text("utf-8").replace(old, new), "utf-8")

    with pytest.raises(InvalidInputError, match=message):
        read_starter_config(path)
