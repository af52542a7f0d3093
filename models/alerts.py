"""Alert rules: the target value of each indicator, and the text to show when it is missed."""

from collections.abc import Sequence
from itertools import chain
from statistics import median
from typing import Literal

from pydantic import model_validator

from ..core.config import ConfigModel
from ..core.errors import InvalidInputError
from ..core.stored_keys import StoredKeys
from ..survey.records import Node

BoundSide = Literal["at_least", "at_most"]

_TARGET_BASE_KEYS = StoredKeys(
    "indicator", "problem", "audience", "remedy", min_views="least_views", exemptions="unless"
)


class Threshold(ConfigModel):
    """The indicator value at the knee of a learnt response curve, with its 90% interval."""

    model_config = StoredKeys("indicator", "side", "value", "low", "high").model_config

    indicator: str
    side: BoundSide
    value: float
    low: float
    high: float


class _TargetBase(ConfigModel):
    """The fields that say where a target applies, and the text for a node that misses it."""

    indicator: str
    min_views: int = 1
    """The minimum count of view directions. One view cannot show that an object is absent."""
    exemptions: dict[str, float] = {}  # noqa: RUF012
    """By indicator, the value at or above which a node is exempt from this target."""
    problem: str
    audience: str = ""
    """A sentence that says for whom the problem matters."""
    remedy: str

    def is_applicable_at(self, node: Node) -> bool:
        is_exempt = any(
            value >= min_value
            for name, min_value in self.exemptions.items()
            if (value := node.indicators.get(name)) is not None
        )
        return node.direction_count >= self.min_views and not is_exempt


class TargetTemplate(_TargetBase):
    """A target that has no bound until a threshold is learnt from ratings."""

    model_config = (_TARGET_BASE_KEYS | StoredKeys("side")).model_config

    side: BoundSide


class Target(_TargetBase):
    """A lower or upper bound on one indicator."""

    model_config = (
        _TARGET_BASE_KEYS
        | StoredKeys(
            min_value="at_least", max_value="at_most", tolerance="slack", alert_limit="alert_beyond"
        )
    ).model_config

    min_value: float | None = None
    max_value: float | None = None
    tolerance: float = 0
    """A violation up to this size is within one image's measurement error, and is ignored."""
    alert_limit: float | None = None
    """A value beyond this is a clear miss, which raises an alert even if no score is low."""

    @model_validator(mode="after")
    def _check_bounds(self) -> "Target":
        if (self.min_value is None) == (self.max_value is None):
            raise ValueError("give either at_least or at_most")
        if self.alert_limit is None:
            return self
        if _compute_violation(self.alert_limit, self.side, self.limit) < 0:
            raise ValueError(
                f"alert_beyond = {self.alert_limit:g} meets {self.side} = {self.limit:g}; "
                "give a value that misses it"
            )
        if not self.audience:
            raise ValueError("alert_beyond needs audience, a sentence on who is affected")
        return self

    @property
    def side(self) -> BoundSide:
        return "at_least" if self.max_value is None else "at_most"

    @property
    def limit(self) -> float:
        """Whichever of `min_value` and `max_value` is set."""
        return self.max_value if self.max_value is not None else self.min_value or 0

    def is_missed_at(self, node: Node) -> bool:
        return self._is_beyond(node, self.limit, self.tolerance) or self.is_clearly_missed_at(node)

    def is_clearly_missed_at(self, node: Node) -> bool:
        return self.alert_limit is not None and self._is_beyond(node, self.alert_limit, 0)

    def _is_beyond(self, node: Node, limit: float, tolerance: float) -> bool:
        """Return False if the indicator is undefined or the target does not apply at `node`."""
        value = node.indicators.get(self.indicator)
        return (
            value is not None
            and _compute_violation(value, self.side, limit) > tolerance
            and self.is_applicable_at(node)
        )


class AlertRules(ConfigModel):
    """The contents of a bundle's alerts.toml."""

    model_config = StoredKeys(
        min_effect="least_effect",
        general_targets="everywhere",
        zone_targets="zones",
        target_templates="learnable",
    ).model_config

    min_effect: float
    """The minimum score reduction, on a 1 to 5 scale, for an indicator to be named as a cause."""
    general_targets: list[Target]
    zone_targets: dict[str, list[Target]] = {}  # noqa: RUF012
    target_templates: list[TargetTemplate] = []  # noqa: RUF012

    @property
    def indicator_names(self) -> set[str]:
        """The indicators that a bundle with these rules must define."""
        targets = list(chain(self.general_targets, *self.zone_targets.values()))
        return {target.indicator for target in targets} | {
            name for target in (*targets, *self.target_templates) for name in target.exemptions
        }

    def apply_thresholds(self, thresholds: Sequence[Threshold]) -> "AlertRules":
        """Return a copy whose general targets take their bounds from the matching `thresholds`.

        A template becomes a general target once a threshold matches its indicator and side.
        """
        targets = {(target.indicator, target.side): target for target in self.general_targets}
        for template in (*self.target_templates, *self.general_targets):
            key = (template.indicator, template.side)
            matches = [
                threshold
                for threshold in thresholds
                if (threshold.indicator, threshold.side) == key
            ]
            if matches:
                targets[key] = _derive_target(template, matches)
        return self.model_copy(update={"general_targets": list(targets.values())})

    def get_zone_targets(self, zone: str | None) -> list[Target]:
        return self.zone_targets.get(zone or "", [])

    def find_missed_targets(self, node: Node) -> dict[str, Target]:
        """Return the missed targets by indicator. A missed zone target overrides a general one."""
        targets = [*self.general_targets, *self.get_zone_targets(node.zone)]
        return {target.indicator: target for target in targets if target.is_missed_at(node)}

    def resolve_zone(self, text: str) -> str:
        """Return the zone that equals `text`, ignoring case, or raise `InvalidInputError`."""
        for zone in self.zone_targets:
            if zone.casefold() == text.strip().casefold():
                return zone
        raise InvalidInputError(
            f"There is no zone {text!r}. Choose from {', '.join(self.zone_targets)}."
        )


def _compute_violation(value: float, side: BoundSide, limit: float) -> float:
    """Return the distance by which `value` violates `limit`, which is negative if it does not."""
    return value - limit if side == "at_most" else limit - value


def _derive_target(template: Target | TargetTemplate, thresholds: Sequence[Threshold]) -> Target:
    """Use the median threshold as the bound, and half the median interval as the tolerance.

    `alert_limit` is not learnt, and it caps the bound so that a clear miss is always a miss.
    """
    limit = round(median(threshold.value for threshold in thresholds), 3)
    alert_limit = template.alert_limit if isinstance(template, Target) else None
    if alert_limit is not None and _compute_violation(limit, template.side, alert_limit) > 0:
        limit = alert_limit
    return Target(
        **{name: getattr(template, name) for name in _TargetBase.model_fields},
        min_value=limit if template.side == "at_least" else None,
        max_value=limit if template.side == "at_most" else None,
        tolerance=median(threshold.high - threshold.low for threshold in thresholds) / 2,
        alert_limit=alert_limit,
    )
