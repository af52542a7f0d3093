"""The built-in alerts on real photos."""

import pytest
from parksight.models.scoring import score


@pytest.fixture
def score_node(data_directory, tmp_path):
    def score_file(relative_path, **options):
        (node,) = score(data_directory / relative_path, out=tmp_path, **options).nodes
        return node

    return score_file


def test_parked_cars_raise_an_alert(score_node):
    node = score_node("park-photos/iiith-campus/campus/img_0341.webp")

    assert [alert.indicator for alert in node.alerts] == ["car"]


def test_good_playground_meets_the_play_targets(score_node):
    node = score_node("field/panoramas/wyman-park-playground.jpg", panorama=True, zone="play")

    assert node.direction_count == 4
    assert node.alerts == ()


@pytest.mark.parametrize("name", ["greenlake01", "greenlake03", "greenlake04"])
def test_good_lakeside_meets_the_waterfront_targets(score_node, name):
    node = score_node(f"park-photos/uw-groundtruth/lakeside/{name}.webp", zone="waterfront")

    assert node.alerts_evaluated
    assert node.alerts == ()


def test_planted_garden_in_winter_raises_no_alert(score_node):
    node = score_node("park-eval/images/AnneArundel5.jpg")

    assert node.indicators["dormancy"] > 0.5
    assert node.alerts == ()


def test_close_up_is_flagged_and_raises_no_alert(score_node):
    node = score_node("field/photos/cameras/Kodak_CX7530.jpg")

    assert node.views[0].result.quality_flags == ("close_up",)
    assert node.alerts == ()


@pytest.mark.parametrize("name", ["Govens4", "AMM11", "GeorgetownL1"])
def test_low_planting_and_open_views_do_not_block_the_sightline(score_node, name):
    node = score_node(f"park-eval/images/{name}.jpg")

    assert node.indicators["vod"] < 0.3
