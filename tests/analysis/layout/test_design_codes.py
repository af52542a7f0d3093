"""Reading design codes, and checking layouts against them."""

import json

import pytest
from parksight.analysis.layout.design_codes import check_compliance, read_design_code
from parksight.analysis.layout.elements import ELEMENT_NAMES, LAYOUT_PALETTE
from parksight.core.errors import ParksightError
from PIL import Image
from support.processes import run_command

CUSTOM_CODE = """
name = "X"
groups.wet = ["water"]

[[rules]]
group = "wet"
at_least = 0.5
"""


def test_check_command_reports_exact_fractions(create_striped_layout, tmp_path):
    widths = dict(zip(ELEMENT_NAMES, (1, 1, 1, 1, 10, 30, 30, 15, 2, 3, 5, 1), strict=True))
    path = tmp_path / "layout.png"
    Image.fromarray(LAYOUT_PALETTE[create_striped_layout(widths)]).save(path)

    _, json_output = run_command("layout", "check", path, "--json")
    _, text_output = run_command("layout", "check", path)

    result = json.loads(json_output)
    assert result["elements"] == {element: width / 100 for element, width in widths.items()}
    assert result["green"] == 0.73
    assert result["paving"] == 0.24
    assert result["buildings"] == 0.03
    assert result["passes"] is False
    assert "FAIL  buildings under 1%" in text_output


@pytest.mark.parametrize(
    ("widths", "park_kind", "expected_failed_groups"),
    [
        ({"trees": 70, "path": 30}, None, []),
        ({"water": 85, "square": 15}, None, []),
        ({"trees": 86, "path": 14}, None, ["paving"]),
        ({"trees": 65, "path": 35}, None, ["green", "paving"]),
        ({"trees": 79, "path": 20, "pavilion": 1}, None, ["buildings"]),
        ({"trees": 78, "path": 20, "pavilion": 2}, "Community", []),
    ],
)
def test_fractions_at_limits_fail_only_expected_rules(
    create_striped_layout, widths, park_kind, expected_failed_groups
):
    code = read_design_code(park_kind=park_kind)

    result = check_compliance(create_striped_layout(widths), code)

    assert [rule.group for rule in result.failed_rules] == expected_failed_groups


def test_custom_code_is_applied(create_striped_layout, tmp_path):
    path = tmp_path / "code.toml"
    path.write_text(CUSTOM_CODE)
    layout = create_striped_layout({"water": 50, "path": 50})

    result = check_compliance(layout, read_design_code(path))

    assert result.to_json()["passes"]


def test_code_with_unknown_element_is_rejected(tmp_path):
    path = tmp_path / "code.toml"
    path.write_text(CUSTOM_CODE.replace("water", "lake"))

    with pytest.raises(ParksightError, match="'lake' is not one of"):
        read_design_code(path)
