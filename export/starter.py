"""The definition of a starter scorer, as in starter.toml: prompts and response curves."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pydantic import model_validator

from ..core.config import ConfigModel, read_config
from ..core.errors import InvalidInputError
from ..core.stored_keys import StoredKeys
from ..models.bundle import CohortName, ColumnName
from .contrasts import PROMPTS_KEYS, Prompts, write_built_in_contrasts

STARTER_CONFIG_PATH = Path(__file__).parent / "starter.toml"
EMOTIONS_PATH = Path(__file__).parent / "emotions.toml"

_RESPONSE_CURVES_KEYS = StoredKeys(
    "scorer",
    "curves",
    "scores",
    scorer_note="note",
    dimension_labels="dimensions",
    cohort_labels="cohorts",
)


class ResponseCurves(ConfigModel):
    """Scores defined as a base value plus a weighted sum of curves."""

    model_config = _RESPONSE_CURVES_KEYS.model_config

    scorer: str
    scorer_note: str
    dimension_labels: dict[ColumnName, str]
    cohort_labels: dict[CohortName, str]
    curves: dict[str, dict[str, list[tuple[float, float]]]] = {}  # noqa: RUF012
    """The (indicator value, response) knots, by curve name and then by indicator."""
    scores: dict[str, dict[str, float]] = {}  # noqa: RUF012
    """The "base" value and each curve's weight, by score name."""

    @model_validator(mode="after")
    def _check_score_terms(self) -> "ResponseCurves":
        for score_name, terms in self.scores.items():
            if not {"base"} < set(terms) <= {"base", *self.curves}:
                raise ValueError(
                    f"scores.{score_name} needs a base, and terms that are among the curves"
                )
        return self

    def get_terms(self, score_name: str) -> dict[str, float]:
        """Return the weight of each of the score's curves, by curve name."""
        return {name: weight for name, weight in self.scores[score_name].items() if name != "base"}

    def list_features(self, score_name: str) -> list[str]:
        """Return the indicators that the score's curves use, in order of first use."""
        names = (name for curve in self.get_terms(score_name) for name in self.curves[curve])
        return list(dict.fromkeys(names))

    def evaluate_score(self, score_name: str, feature_matrix: np.ndarray) -> np.ndarray:
        """Return each row's score. The columns must be in the order of `list_features`."""
        columns = dict(zip(self.list_features(score_name), feature_matrix.T, strict=True))
        terms_sum = self.evaluate_terms(self.get_terms(score_name), columns)
        return self.scores[score_name]["base"] + terms_sum

    def evaluate_terms(
        self, terms: Mapping[str, float], columns: Mapping[str, np.ndarray]
    ) -> np.ndarray:
        """Return each row's sum of weight × curve, given the indicators' values by name."""
        weighted_responses = []
        for curve, weight in terms.items():
            factors = [
                np.interp(columns[indicator], *np.transpose(knots))
                for indicator, knots in self.curves[curve].items()
            ]
            weighted_responses.append(weight * np.prod(factors, axis=0))
        return np.sum(weighted_responses, axis=0)


class PromptedDimension(Prompts):
    """One table of a prompts file, such as emotions.toml."""

    model_config = (PROMPTS_KEYS | StoredKeys("label")).model_config

    label: str


class StarterConfig(ResponseCurves):
    """The contents of starter.toml. A dimension has prompts, curves for every cohort, or both."""

    model_config = (_RESPONSE_CURVES_KEYS | StoredKeys("prompts")).model_config

    prompts: dict[str, Prompts] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _check_dimensions(self) -> "StarterConfig":
        if not self.dimension_labels or not self.cohort_labels:
            raise ValueError("dimensions and cohorts must not be empty")
        if unknown_names := self.prompts.keys() - self.dimension_labels.keys():
            raise ValueError(f"prompts.{min(unknown_names)} is not among the dimensions")
        expected_scores = {
            f"{dimension}_{cohort}"
            for dimension in self.dimension_labels
            for cohort in self.cohort_labels
            if dimension not in self.prompts or self.has_curves(dimension)
        }
        if missing_names := expected_scores - self.scores.keys():
            raise ValueError(f"scores.{min(missing_names)} is missing")
        if unknown_names := self.scores.keys() - expected_scores:
            raise ValueError(f"scores.{min(unknown_names)} is not a dimension for a cohort")
        return self

    @property
    def base_cohort(self) -> str:
        """The cohort whose score is the image scorer's output: adults, or else the first."""
        return "adults" if "adults" in self.cohort_labels else next(iter(self.cohort_labels))

    def has_curves(self, dimension: str) -> bool:
        return any(f"{dimension}_{cohort}" in self.scores for cohort in self.cohort_labels)

    def add_dimensions(self, dimensions: Mapping[str, PromptedDimension]) -> "StarterConfig":
        """Return a copy with `dimensions`. An existing one keeps its curves."""
        labels = {name: dimension.label for name, dimension in dimensions.items()}
        note = self.scorer_note
        if not self.prompts:
            note += f" From an image model, SigLIP 2, not curves: {', '.join(labels.values())}."
        return self.model_copy(
            update={
                "scorer_note": note,
                "dimension_labels": self.dimension_labels | labels,
                "prompts": {**self.prompts, **dimensions},
            }
        )

    def remove_prompts(self) -> "StarterConfig":
        """Return a copy whose scores are the curves alone. Every dimension must have curves."""
        note = "Starter scores follow response curves alone, and were fitted to no ratings."
        return self.model_copy(update={"scorer_note": note, "prompts": {}})


def read_starter_config(
    path: Path | None = None, *, prompts_path: Path | None = None, include_emotions: bool = False
) -> StarterConfig:
    """Read `path`, or the built-in starter.toml, and add the emotions and `prompts_path`."""
    config = read_config(StarterConfig, path or STARTER_CONFIG_PATH)
    dimensions = _read_prompts_file(EMOTIONS_PATH) if include_emotions else {}
    if prompts_path:
        dimensions |= _read_prompts_file(prompts_path)
    return config.add_dimensions(dimensions) if dimensions else config


def _read_prompts_file(path: Path) -> dict[str, PromptedDimension]:
    dimensions = read_config(dict[ColumnName, PromptedDimension], path)
    if not dimensions:
        raise InvalidInputError(f"{path} defines no dimension. See {EMOTIONS_PATH} for examples.")
    return dimensions


if __name__ == "__main__":  # Run this module after editing the built-in prompts.
    write_built_in_contrasts(read_starter_config(include_emotions=True).prompts.values())
