"""The built-in alert rules, for nodes with synthetic indicator values and scores."""

from dataclasses import replace
from itertools import chain
from statistics import fmean

import pytest
from parksight.analysis.comparison.visits import NodeVisit
from parksight.analysis.works.work_list import build_work_list
from parksight.core.media.views import ViewGeometry
from parksight.models.alerts import Threshold
from parksight.models.survey_alerts import evaluate_nodes
from parksight.survey.alert_text import format_alert
from parksight.survey.nodes import aggregate_nodes
from parksight.survey.records import Capture, ScoredSurvey, ScoredView, View, ViewResult

TYPICAL_INDICATORS = {
    "gvi": 0.55,
    "svi": 0.15,
    "pr": 0.15,
    "par": 0.1,
    "fv": 0.02,
    "seat": 0.01,
    "vod": 0.1,
}
BEAUTY_SCORES = ("beauty_children", "beauty_adults", "beauty_older")


@pytest.fixture
def bundle(pipeline):
    return pipeline.bundle


def evaluate_location(
    bundle,
    *view_indicators,
    low_scores=(),
    zone=None,
    quality_flags=(),
    heights_m=None,
    heading_step_deg=90,
):
    """Return the nodes at one location. Each dict overrides `TYPICAL_INDICATORS` for one view.

    The scores named in `low_scores` are 1, and the others are midway between their quartiles.
    """
    default_indicators = dict.fromkeys(bundle.indicators, 0.0) | TYPICAL_INDICATORS
    typical_scores = {name: fmean(quartiles) for name, quartiles in bundle.schema.quartiles.items()}
    views = []
    for index, overridden_indicators in enumerate(view_indicators):
        capture = Capture(
            id=str(index),
            source="",
            zone=zone,
            height_m=heights_m[index] if heights_m else 1.55,
            heading_deg=index * heading_step_deg,
        )
        view = View(id=str(index), geometry=ViewGeometry(), image_name="")
        result = ViewResult(
            bundle_id="",
            quality_flags=quality_flags,
            indicators=default_indicators | overridden_indicators,
            scores=typical_scores | dict.fromkeys(low_scores, 1.0),
            mask_name="",
            features=b"",
        )
        views.append(ScoredView(index, "node", capture, view, result))
    return evaluate_nodes(bundle, aggregate_nodes(views))


def list_alert_causes(bundle, *view_indicators, **options):
    (node,) = evaluate_location(bundle, *view_indicators, **options)
    return [alert.indicator for alert in node.alerts]


def apply_threshold(bundle, indicator, side, value):
    """Return `bundle` as if retraining had learnt this threshold."""
    threshold = Threshold(
        indicator=indicator, side=side, value=value, low=value - 0.02, high=value + 0.02
    )
    return replace(bundle, alert_rules=bundle.alert_rules.apply_thresholds([threshold]))


@pytest.mark.parametrize(
    "indicators",
    [
        pytest.param({}, id="typical"),
        pytest.param({"gvi": 0.98, "svi": 0, "fv": 0, "pr": 0, "par": 0}, id="woodland"),
        pytest.param({"wr": 0.7, "gvi": 0.03}, id="lake"),
        pytest.param({"pr": 0.35, "gvi": 0.6}, id="avenue"),
    ],
)
def test_view_without_deficit_raises_no_alert_even_with_low_scores(bundle, indicators):
    assert list_alert_causes(bundle, indicators, low_scores=bundle.schema.quartiles) == []


@pytest.mark.parametrize(
    ("indicators", "expected_cause"),
    [
        ({"gvi": 0.02}, "gvi"),
        ({"vod": 0.9}, "vod"),
        ({"pr": 0.6, "gvi": 0.2}, "pr"),
        ({"car": 0.35}, "car"),
    ],
)
def test_clear_miss_raises_an_alert_without_a_low_score(bundle, indicators, expected_cause):
    assert list_alert_causes(bundle, indicators) == [expected_cause]


@pytest.mark.parametrize("zone", [None, "waterfront"])
def test_dormant_vegetation_is_not_a_lack_of_planting(bundle, zone):
    retrained_bundle = apply_threshold(bundle, "parterre", "at_least", 0.1)
    options = {"zone": zone, "low_scores": bundle.schema.quartiles}
    summer = {"gvi": 0.02, "svi": 0.5, "wr": 0.1}
    winter = summer | {"dormancy": 0.9}

    assert "gvi" in list_alert_causes(retrained_bundle, *[summer] * 4, **options)
    assert list_alert_causes(retrained_bundle, *[winter] * 4, **options) == []


def test_alert_text_includes_cause_target_audience_low_scores_and_remedy(bundle):
    (node,) = evaluate_location(bundle, {"gvi": 0.02}, low_scores=BEAUTY_SCORES)

    assert [format_alert(alert, bundle.schema) for alert in node.alerts] == [
        "Little greenery is in view. Greenery: 2%; the target is at least 35%. "
        "It matters to everyone who comes to unwind, and most to those who need shade. "
        "Low beauty for everyone. "
        "Plant in layers: trees, with low shrubs and flowers beneath them."
    ]


def test_every_rule_has_an_audience(bundle):
    rules = bundle.alert_rules
    targets = chain(rules.general_targets, rules.target_templates, *rules.zone_targets.values())

    assert [target.problem for target in targets if not target.audience] == []


def test_alert_that_explains_a_low_score_is_listed_first(bundle):
    indicators = {"gvi": 0.02, "vod": 0.9}

    assert list_alert_causes(bundle, indicators) == ["vod", "gvi"]
    assert list_alert_causes(bundle, indicators, low_scores=["beauty_adults"]) == ["gvi", "vod"]


def test_low_safety_for_older_cohort_is_attributed_to_high_vod(bundle):
    (node,) = evaluate_location(bundle, {"vod": 0.9}, low_scores=["safety_older"])

    (alert,) = node.alerts
    assert alert.indicator == "vod"
    assert [(score.dimension, score.cohort) for score in alert.low_scores] == [("safety", "older")]


def test_miss_of_a_learnt_threshold_needs_a_low_score(bundle):
    retrained_bundle = apply_threshold(bundle, "gvi", "at_least", 0.5)

    assert list_alert_causes(retrained_bundle, {"gvi": 0.2}) == []
    assert list_alert_causes(retrained_bundle, {"gvi": 0.2}, low_scores=BEAUTY_SCORES) == ["gvi"]


@pytest.mark.parametrize("threshold", [0.01, 0.5])
def test_clear_miss_raises_an_alert_whatever_threshold_is_learnt(bundle, threshold):
    retrained_bundle = apply_threshold(bundle, "car", "at_most", threshold)

    (node,) = evaluate_location(retrained_bundle, {"car": 0.35})

    (alert,) = node.alerts
    assert alert.max_value < alert.value
    assert "children" in alert.audience


def test_work_list_includes_an_alert_that_has_no_low_score(bundle):
    (alerted_node,) = evaluate_location(bundle, {"car": 0.35})
    survey = ScoredSurvey("id", "name", "park", bundle.schema, [alerted_node])

    (item,) = build_work_list([NodeVisit(survey, alerted_node)], bundle)

    assert item.has_alert
    assert item.target.indicator == "car"


def test_low_gvi_in_one_of_four_views_raises_no_alert(bundle):
    assert list_alert_causes(bundle, {"gvi": 0.02}, {}, {}, {}) == []


def test_node_with_only_flagged_views_has_no_alerts_or_values(bundle):
    (node,) = evaluate_location(bundle, {"gvi": 0}, quality_flags=("blur",))

    assert node.alerts == ()
    assert node.indicators["gvi"] is None
    assert node.scores["beauty_older"] is None


@pytest.mark.parametrize(
    ("view_count", "heading_step_deg", "expected_causes"),
    [(1, 90, []), (3, 2, []), (3, 90, ["seat"])],
)
def test_missing_seat_alert_requires_three_directions(
    bundle, view_count, heading_step_deg, expected_causes
):
    views = [{"seat": 0}] * view_count

    causes = list_alert_causes(bundle, *views, zone="rest", heading_step_deg=heading_step_deg)

    assert causes == expected_causes


def test_zone_target_applies_only_in_its_zone(bundle):
    assert list_alert_causes(bundle, {}, {}, {}, {}) == []
    assert list_alert_causes(bundle, {}, {}, {}, {}, zone="waterfront") == ["wr"]


def test_water_in_one_of_four_directions_meets_the_waterfront_targets(bundle):
    assert list_alert_causes(bundle, {"wr": 0.04}, {}, {}, {}, zone="waterfront") == []


def test_different_eye_heights_form_separate_nodes(bundle):
    nodes = evaluate_location(bundle, {"vod": 0.1}, {"vod": 0.9}, heights_m=[1.55, 1.2])

    assert [(node.height_m, node.indicators["vod"]) for node in nodes] == [(1.55, 0.1), (1.2, 0.9)]
