"""The manual covers the command line, and its links resolve."""

import re
from pathlib import Path

import pytest
import typer
from parksight.cli.main import app

ROOT = Path(__file__).parent.parent
MANUAL_PAGES = sorted((ROOT / "docs").glob("*.md"))
RELATIVE_LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def iterate_commands(command, command_line):
    """Yield the command line and the long options of `command` and of each subcommand."""
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from iterate_commands(subcommand, f"{command_line} {name}")
    names = (name for parameter in command.params for name in parameter.opts)
    yield command_line, [name for name in names if name.startswith("--")]


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_command_and_option_is_documented():
    manual = "".join(page.read_text() for page in MANUAL_PAGES)

    for command_line, options in iterate_commands(typer.main.get_command(app), "parksight"):
        assert [text for text in (command_line, *options) if text not in manual] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *MANUAL_PAGES], ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for relative_path, anchor in RELATIVE_LINK.findall(page.read_text()):
        target = page.parent / relative_path if relative_path else page
        assert target.exists(), relative_path
        if anchor:
            assert anchor in list_anchors(target)


def test_linked_code_names_are_defined_in_the_linked_module():
    page = ROOT / "docs/contributing.md"

    links = re.findall(r"\[`(\w+)`\]\(([^)]+\.py)\)", page.read_text())

    assert links
    for name, relative_path in links:
        source = (page.parent / relative_path).read_text()
        assert re.search(rf"^(def|class) {name}\b", source, re.MULTILINE), name
