"""Street blocks and a layout model that a release wrote, and the settings that users copied."""

import json

import numpy as np
import onnx
import pytest
from parksight.analysis.context.block_files import (
    iterate_block_rows,
    read_block_context,
    read_blocks,
)
from parksight.analysis.layout.generator import LayoutGenerator
from parksight.models.block_context import deserialize_block_context
from parksight.training.scorer.dimensions import read_dimensions
from support.releases.comparison import find_differences
from support.releases.readers import parse_csv

pytestmark = pytest.mark.usefixtures("manifest")


def test_every_block_is_read_with_all_its_values(tmp_path):
    expected = parse_csv((tmp_path / "context/blocks.csv").read_text("utf-8"))

    rows = iterate_block_rows(read_blocks(tmp_path / "context"))

    actual = [{name: "" if cell is None else cell for name, cell in row.items()} for row in rows]
    assert find_differences(expected, actual) == []


def test_blocks_give_the_features_that_the_released_bundle_holds(tmp_path):
    expected = deserialize_block_context((tmp_path / "bundle/surroundings.json").read_bytes())

    actual = read_block_context(tmp_path / "context")

    assert actual.labels.keys() == expected.labels.keys()
    np.testing.assert_allclose(actual.values, expected.values)
    for actual_block, expected_block in zip(actual.blocks, expected.blocks, strict=True):
        assert actual_block.equals_exact(expected_block, tolerance=1e-9)


def test_layout_model_card_is_read_whole(tmp_path):
    (entry,) = onnx.load(tmp_path / "layout-model/generator.onnx").metadata_props

    card = LayoutGenerator(tmp_path / "layout-model").model_card

    assert find_differences(json.loads(entry.value), card.model_dump(by_alias=True)) == []


@pytest.mark.slow
def test_layout_model_generates_schemes_under_a_copied_design_code(parksight, tmp_path):
    options = "--node 1 --count 2 --model layout-model --code inputs/design-code.toml"

    parksight.run_command("layout", "generate", "photo-survey", *options.split())

    assert len(parse_csv((tmp_path / "layouts/schemes.csv").read_text("utf-8"))) == 2
    assert "8 plans of 4 parks" in (tmp_path / "layouts/sheet.html").read_text("utf-8")


def test_copied_dimensions_are_read(tmp_path):
    assert read_dimensions(tmp_path / "inputs/dimensions.toml")["walking_safety"].scale == (0, 10)


@pytest.mark.slow
def test_copied_curves_make_a_bundle(parksight, tmp_path):
    command = "models starter inputs/photos/revisit --curves inputs/curves.toml --out new-bundle"

    parksight.run_command(*command.split())

    assert len(list((tmp_path / "new-bundle/trees").iterdir())) == 12
