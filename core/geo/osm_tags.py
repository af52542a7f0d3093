"""Filtering OpenStreetMap features by their tags."""

from collections.abc import Mapping
from pathlib import Path

from ..config import read_config


class TagFilter(dict[str, list[str]]):
    """The accepted values for each tag key. "*" accepts any value except "no"."""

    def find_matching_key(self, tags: Mapping[str, str]) -> str | None:
        """Return the filter's first key that has an accepted value in `tags`, or None."""
        for key, accepted_values in self.items():
            value = tags.get(key, "no")
            if value != "no" and (value in accepted_values or "*" in accepted_values):
                return key
        return None


def read_tag_filters(path: Path) -> dict[str, TagFilter]:
    """Read a TOML file that has one table for each named filter."""
    tables = read_config(dict[str, dict[str, list[str]]], path)
    return {name: TagFilter(table) for name, table in tables.items()}


def is_underground(tags: Mapping[str, str]) -> bool:
    """Return whether a feature is a tunnel, is indoors, or is a building below ground.

    A passage through a building (`tunnel=building_passage`) is at ground level.
    """
    if tags.get("tunnel") == "yes" or tags.get("indoor") == "yes":
        return True
    is_below_ground = tags.get("location") == "underground" or tags.get("layer", "").startswith("-")
    return is_below_ground and "building" in tags
