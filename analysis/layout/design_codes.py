"""Design codes, which limit the fractions of a site that elements cover, and compliance checks."""

import operator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from ...core.config import ConfigModel, read_config
from ...core.errors import InvalidInputError
from ...core.stored_keys import StoredKeys
from .elements import ELEMENT_NAMES, count_element_pixels, get_element_indices

GB_51192_PATH = Path(__file__).parent / "gb-51192.toml"

_COMPARISONS_BY_KEY = {
    "over": operator.gt,
    "at_least": operator.ge,
    "at_most": operator.le,
    "under": operator.lt,
}
_Limit = Annotated[float, Field(ge=0, le=1)] | None


class CodeRule(ConfigModel):
    """Limits on the fraction of a site that one group of elements covers."""

    model_config = StoredKeys(
        "group",
        exclusive_min="over",
        inclusive_min="at_least",
        inclusive_max="at_most",
        exclusive_max="under",
        park_kinds="parks",
    ).model_config

    group: str
    exclusive_min: _Limit = None
    inclusive_min: _Limit = None
    inclusive_max: _Limit = None
    exclusive_max: _Limit = None
    park_kinds: list[str] = []  # noqa: RUF012
    """The kinds of park to which the rule applies. If empty, it applies to all."""

    @property
    def limits(self) -> dict[str, float]:
        """The limits that are set, by their TOML keys."""
        limits = {
            "over": self.exclusive_min,
            "at_least": self.inclusive_min,
            "at_most": self.inclusive_max,
            "under": self.exclusive_max,
        }
        return {key: limit for key, limit in limits.items() if limit is not None}

    def __str__(self) -> str:
        phrases = [
            f"{key.replace('_', ' ')} {100 * limit:g}%" for key, limit in self.limits.items()
        ]
        return f"{self.group} {' and '.join(phrases)}"

    def measure_violations(self, fraction: float) -> list[float]:
        """Return the distance from `fraction` to each limit that it violates. One can be 0."""
        return [
            abs(fraction - limit)
            for key, limit in self.limits.items()
            if not _COMPARISONS_BY_KEY[key](fraction, limit)
        ]


class DesignCode(ConfigModel):
    model_config = StoredKeys("name", "groups", "rules", park_kinds="parks").model_config

    name: str
    park_kinds: list[str] = []  # noqa: RUF012
    groups: dict[str, Annotated[list[int], BeforeValidator(get_element_indices)]]
    """The element indices of each group. The TOML file gives element names."""
    rules: list[CodeRule] = Field(min_length=1)

    @model_validator(mode="after")
    def _validate_rules(self) -> "DesignCode":
        for rule in self.rules:
            unknown_groups = {rule.group} - set(self.groups)
            unknown_park_kinds = set(rule.park_kinds) - set(self.park_kinds)
            if unknown_names := unknown_groups | unknown_park_kinds:
                raise ValueError(f"a rule names {min(unknown_names)!r}, which is no group or park")
            if not rule.limits:
                raise ValueError(f"a rule for {rule.group} has no limit")
        return self

    def get_max_fraction(self, element_indices: list[int]) -> float:
        """Return the lowest upper limit of any group that has all these elements, or else 1."""
        upper_limits = [
            limit
            for rule in self.rules
            if set(element_indices) <= set(self.groups[rule.group])
            for limit in (rule.exclusive_max, rule.inclusive_max)
            if limit is not None
        ]
        return min(upper_limits, default=1)


@dataclass(frozen=True)
class ComplianceResult:
    code: DesignCode
    element_fractions: dict[str, float]
    group_fractions: dict[str, float]

    @property
    def failed_rules(self) -> list[CodeRule]:
        return [rule for rule in self.code.rules if self._measure_violations(rule)]

    @property
    def is_compliant(self) -> bool:
        return not self.failed_rules

    @property
    def total_violation(self) -> float:
        """The summed distance to all violated limits, as a fraction of the site."""
        return sum(sum(self._measure_violations(rule)) for rule in self.code.rules)

    def to_json(self) -> dict[str, Any]:
        rules = [
            {
                "rule": str(rule),
                "share": self.group_fractions[rule.group],
                "passes": rule not in self.failed_rules,
            }
            for rule in self.code.rules
        ]
        return {
            **self.group_fractions,
            "passes": self.is_compliant,
            "code": self.code.name,
            "rules": rules,
            "elements": self.element_fractions,
        }

    def _measure_violations(self, rule: CodeRule) -> list[float]:
        return rule.measure_violations(self.group_fractions[rule.group])


def read_design_code(path: Path | None = None, *, park_kind: str | None = None) -> DesignCode:
    """Return the code at `path`, by default GB 51192, with only the rules for `park_kind`.

    `park_kind` is case-insensitive and defaults to the code's first kind. Raises
    `InvalidInputError` if the code has no such kind.
    """
    code = read_config(DesignCode, path or GB_51192_PATH)
    matching_kinds = code.park_kinds
    if park_kind:
        matching_kinds = [
            kind for kind in code.park_kinds if kind.casefold() == park_kind.casefold()
        ]
        if not matching_kinds:
            raise InvalidInputError(
                f"{code.name} knows no {park_kind!r} park. It has: {', '.join(code.park_kinds)}."
            )
    if not matching_kinds:
        return code
    kind = matching_kinds[0]
    rules = [rule for rule in code.rules if not rule.park_kinds or kind in rule.park_kinds]
    return code.model_copy(update={"name": f"{code.name}, {kind} park", "rules": rules})


def check_compliance(layout: np.ndarray, code: DesignCode) -> ComplianceResult:
    # Counts are summed before dividing, so that rounding cannot move a fraction across a limit.
    pixel_counts = count_element_pixels(layout)
    site_pixel_count = pixel_counts.sum()
    group_fractions = {
        group: float(pixel_counts[element_indices].sum() / site_pixel_count)
        for group, element_indices in code.groups.items()
    }
    fractions = (pixel_counts / site_pixel_count).tolist()
    return ComplianceResult(code, dict(zip(ELEMENT_NAMES, fractions, strict=True)), group_fractions)
