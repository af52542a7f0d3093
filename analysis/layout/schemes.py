"""Generating schemes for a site: sample candidates, clean and check them, and select the best."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.config import read_toml
from ...core.errors import InvalidInputError
from ...models.alerts import Target
from ...models.colour import compute_entropy
from .canvas import LAYOUT_SIDE_PX, Canvas, create_canvas
from .design_codes import ComplianceResult, DesignCode, check_compliance, read_design_code
from .elements import OUTSIDE_SITE_INDEX, SiteType, count_element_pixels, has_defining_element
from .generator import LayoutGenerator, ModelCard, decode_logits
from .postprocessing import (
    BUILDING_ELEMENTS,
    is_paving_connected,
    limit_building_area,
    remove_small_regions,
)
from .sites import Site

MAX_SCHEME_COUNT = 500
_CANDIDATES_PER_SCHEME = 3
_MIN_CANDIDATE_COUNT = 60
_MIN_DIFFERENCE_FRACTION = 0.1
"""Any two selected schemes differ in at least this fraction of the site."""

_REMEDIES_PATH = Path(__file__).parent / "remedies.toml"


@dataclass(frozen=True)
class Scheme:
    """A generated layout with the results of its checks."""

    layout: np.ndarray
    compliance: ComplianceResult
    is_connected: bool


@dataclass(frozen=True, kw_only=True)
class Proposal:
    """The schemes selected for a site, with the inputs that produced them."""

    site: Site
    canvas: Canvas
    site_type: SiteType
    missed_targets: Sequence[Target]
    model_card: ModelCard
    schemes: list[Scheme]
    """Ranked, best first."""
    candidate_count: int
    compliant_candidate_count: int


def generate_schemes(
    site: Site,
    site_type: SiteType,
    scheme_count: int,
    *,
    missed_targets: Sequence[Target] = (),
    generator: LayoutGenerator | None = None,
    design_code: DesignCode | None = None,
    seed: int = 0,
) -> Proposal:
    """Return a proposal with up to `scheme_count` distinct schemes.

    Schemes rank higher if they remedy `missed_targets`, the targets that the site's node misses.
    Raises `InvalidInputError` if `scheme_count` is out of range, or if `generator` was not trained
    on `site_type`.
    """
    generator = generator or LayoutGenerator()
    design_code = design_code or read_design_code()
    if not 1 <= scheme_count <= MAX_SCHEME_COUNT:
        raise InvalidInputError(f"The count must be from 1 to {MAX_SCHEME_COUNT}.")
    trained_types = generator.model_card.type_counts
    if site_type not in trained_types:
        raise InvalidInputError(
            f"This model has seen no {site_type} plan. It knows: {', '.join(trained_types)}."
        )
    canvas = create_canvas(site.outline)
    site_mask = canvas.rasterize_shape(site.outline)
    max_building_fraction = design_code.get_max_fraction(BUILDING_ELEMENTS)

    def build_scheme(logits: np.ndarray) -> Scheme:
        layout = np.where(site_mask, decode_logits(logits, LAYOUT_SIDE_PX), OUTSIDE_SITE_INDEX)
        layout = remove_small_regions(layout, canvas.pixel_size_m)
        layout = limit_building_area(layout, max_building_fraction, canvas.pixel_size_m)
        return Scheme(layout, check_compliance(layout, design_code), is_paving_connected(layout))

    candidate_count = max(_CANDIDATES_PER_SCHEME * scheme_count, _MIN_CANDIDATE_COUNT)
    rng = np.random.default_rng(seed)
    samples = generator.sample_logits(site_mask, site_type, candidate_count, rng)
    with ThreadPoolExecutor() as executor:
        candidates = list(executor.map(build_scheme, samples))
    ranked_candidates = _rank_schemes(candidates, site_type, missed_targets)
    return Proposal(
        site=site,
        canvas=canvas,
        site_type=site_type,
        missed_targets=missed_targets,
        model_card=generator.model_card,
        schemes=_select_distinct_schemes(ranked_candidates, scheme_count),
        candidate_count=candidate_count,
        compliant_candidate_count=sum(scheme.compliance.is_compliant for scheme in candidates),
    )


def _rank_schemes(
    schemes: Sequence[Scheme], site_type: SiteType, missed_targets: Sequence[Target]
) -> list[Scheme]:
    """Return `schemes` best first. Each part of the sort key breaks ties in the parts before it."""
    remedies = read_toml(_REMEDIES_PATH)
    remedy_weights = [
        (element, weight)
        for target in missed_targets
        for element, weight in remedies[target.side].get(target.indicator, {}).items()
    ]

    def compute_sort_key(scheme: Scheme) -> tuple[float, ...]:
        fractions = scheme.compliance.element_fractions
        remedy_score = sum(weight * fractions[element] for element, weight in remedy_weights)
        return (
            has_defining_element(scheme.layout, site_type),
            scheme.compliance.is_compliant,
            scheme.is_connected,
            -round(scheme.compliance.total_violation, 2),
            remedy_score,
            compute_entropy(count_element_pixels(scheme.layout)),
        )

    return sorted(schemes, key=compute_sort_key, reverse=True)


def _select_distinct_schemes(schemes: Sequence[Scheme], max_count: int) -> list[Scheme]:
    """Select schemes greedily in order, skipping each that is too similar to an earlier choice."""
    site_mask = schemes[0].layout[::4, ::4] != OUTSIDE_SITE_INDEX
    subsamples = np.stack([scheme.layout[::4, ::4][site_mask] for scheme in schemes])
    selected_indices = []
    for index, subsample in enumerate(subsamples):
        if len(selected_indices) == max_count:
            break
        difference_fractions = (subsamples[selected_indices] != subsample).mean(axis=1)
        if (difference_fractions >= _MIN_DIFFERENCE_FRACTION).all():
            selected_indices.append(index)
    return [schemes[index] for index in selected_indices]
