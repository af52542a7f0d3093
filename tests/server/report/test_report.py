"""`parksight report`, the server's report pages, and the analyses that they show."""

from dataclasses import replace

import pytest
from parksight.analysis.comparison.visits import compute_mean_change, group_park_visits
from parksight.analysis.works.work_list import build_work_list
from parksight.models.survey_alerts import evaluate_nodes
from parksight.server.report.waterfalls import build_node_waterfall
from parksight.server.retraining.job import retrain_scorer
from parksight.server.storage.catalogue import iterate_scored_surveys
from parksight.server.storage.filters import ViewFilter
from parksight.server.storage.store import ServerStore
from parksight.server.sync.releases import get_active_release
from parksight.training.scorer.options import TrainingOptions
from playwright.sync_api import expect
from support.processes import run_command
from support.ratings import import_synthetic_ratings, import_synthetic_survey
from support.server import ServerProcess

pytestmark = pytest.mark.slow

PARK_NAME = "<i>Elm</i> $1 & $2 公园"
GREENERY_KNEE = 0.6
GREENERY_SLOPE = 6


def score_by_greenery(view):
    return 1 + GREENERY_SLOPE * min(view.result.indicators["gvi"], GREENERY_KNEE)


def increase_greenery(greenery):
    return greenery * 0.9 + 0.1


@pytest.fixture(scope="module")
def trained_store(tmp_path_factory):
    """A retrained server with one park of 40 nodes, of which 18 are greener a year later."""
    directory = tmp_path_factory.mktemp("report")
    with ServerStore(directory / "data") as store:
        import_synthetic_survey(
            store,
            directory / "later",
            72,
            day_offset=365,
            override_indicators=lambda indicators: {"gvi": increase_greenery(indicators["gvi"])},
        )
        views = import_synthetic_survey(store, directory / "first", 160)
        store.database.execute("UPDATE surveys SET park = ?", PARK_NAME)
        import_synthetic_ratings(store, views, score_by_greenery, rater_count=8)
        assert retrain_scorer(store, TrainingOptions(trial_count=5)).promoted_bundle
        yield store


@pytest.fixture(scope="module")
def bundle(trained_store):
    return get_active_release(trained_store).bundle


@pytest.fixture(scope="module")
def park(trained_store, bundle):
    (park,) = group_park_visits(list(iterate_scored_surveys(trained_store, ViewFilter(), bundle)))
    return park


@pytest.fixture(scope="module")
def work_list(park, bundle):
    return build_work_list(park.visits, bundle)


def test_each_location_is_taken_from_its_latest_survey(park):
    assert [visit.survey.name for visit in park.visits] == ["later"] * 18 + ["first"] * 22
    assert len(park.revisits) == 18


def test_only_the_changed_indicator_has_a_significant_mean_change(park):
    greenery_change = compute_mean_change("gvi", park.revisits)
    sky_change = compute_mean_change("svi", park.revisits)

    assert greenery_change.after == pytest.approx(increase_greenery(greenery_change.before))
    assert greenery_change.is_significant
    assert not sky_change.is_significant


def test_work_list_has_alerts_first_and_is_then_sorted_by_descending_priority(work_list):
    sort_keys = [(item.has_alert, item.priority) for item in work_list]

    assert sort_keys == sorted(sort_keys, reverse=True)


def test_top_work_item_predicts_the_true_gain(work_list):
    item = work_list[0]
    shortfalls = [
        max(GREENERY_KNEE - view.result.indicators["gvi"], 0) for view in item.visit.node.views
    ]
    expected_gain = GREENERY_SLOPE * sum(shortfalls) / 4

    assert item.target.indicator == "gvi"
    assert item.target.limit == pytest.approx(GREENERY_KNEE, abs=0.05)
    assert item.gains["beauty_adults"] == pytest.approx(expected_gain, abs=0.3)


def test_waterfall_steps_sum_to_node_score(work_list, bundle):
    node = work_list[0].visit.node

    waterfall = build_node_waterfall(node, "beauty_adults", bundle)

    assert waterfall.steps[0].label.startswith("Greenery")
    total = waterfall.base_value + sum(step.contribution for step in waterfall.steps)
    assert total == pytest.approx(node.scores["beauty_adults"], abs=0.03)


def test_wider_intervals_give_fewer_alerts(park, bundle):
    """A low score raises an alert only if its whole interval is below the quartiles' midpoint."""
    nodes = [visit.node for visit in park.visits]

    def count_low_beauty_scores(margin):
        trained_scores = {
            name: metadata.model_copy(update={"margin": margin})
            for name, metadata in bundle.manifest.trained_scores.items()
        }
        manifest = bundle.manifest.model_copy(update={"trained_scores": trained_scores})
        return sum(
            (low_score.dimension, low_score.cohort) == ("beauty", "adults")
            for node in evaluate_nodes(replace(bundle, manifest=manifest), nodes)
            for alert in node.alerts
            for low_score in alert.low_scores
        )

    assert count_low_beauty_scores(0) > count_low_beauty_scores(0.7) > 0
    assert count_low_beauty_scores(3) == 0


def test_report_on_unknown_park_lists_the_parks(trained_store):
    _, output = run_command("report", "--data", trained_store.directory, "--park", "Oak")

    assert f"The parks are: {PARK_NAME}" in output


def test_report_file_is_self_contained_and_printable(trained_store, phone_page, tmp_path):
    report_path = tmp_path / "report.html"
    exit_code, _ = run_command(
        "report", "--data", trained_store.directory, "--park", PARK_NAME, "--out", report_path
    )
    assert exit_code == 0
    requested_urls = []
    phone_page.on("request", lambda request: requested_urls.append(request.url))

    phone_page.goto(report_path.as_uri())

    text = phone_page.inner_text("main")
    assert PARK_NAME in text
    for phrase in ("no proof", "Change since", "Interactions", "LOWESS", "The usual score"):
        assert phrase in text
    assert [url for url in requested_urls if not url.startswith("data:")] == [phone_page.url]
    assert phone_page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert phone_page.evaluate("document.documentElement.scrollWidth") == 390
    assert phone_page.pdf().count(b"/Type /Page\n") > 3


def test_report_links_to_model_page_and_map_links_to_node_page(trained_store, phone_page):
    with ServerProcess(trained_store.directory) as server:
        client = server.create_staff_client()
        phone_page.set_extra_http_headers({"Authorization": client.headers["Authorization"]})

        phone_page.goto(server.url)
        phone_page.click("nav >> text=Report")
        phone_page.click("a:text('Beauty for adults')")
        expect(phone_page.locator("main")).to_contain_text("The gain from more levels off")

        phone_page.goto(f"{server.url}/map")
        phone_page.locator(".card").first.click()
        expect(phone_page.locator("#detail")).to_contain_text("±")
        phone_page.click("text=What goes with these scores")
        expect(phone_page.locator(".waterfall")).to_have_count(12)

        assert "beauty_adults_low" in client.get("/export/nodes.csv").text


def test_report_on_empty_server_states_that_no_model_is_trained(server):
    response = server.create_staff_client().get(f"{server.url}/report")

    assert "None has been trained yet" in response.text
