"""The spam rules for one user's posts."""

from datetime import timedelta

import pytest
from parksight.core.geo.geodesy import translate_position
from parksight.server.posts.spam_filter import find_violated_rule
from parksight.server.posts.tables import Post
from support.media import ORIGIN, START_TIME


def create_post(day_offset, east_m, text):
    return Post(
        text=text,
        posted_at=START_TIME + timedelta(days=day_offset),
        position=translate_position(ORIGIN, east_m, 0),
    )


@pytest.mark.parametrize(
    ("posts", "expected_rule"),
    [
        ([create_post(0, 0, "a"), create_post(0, 2000, "b")], "two places"),
        ([create_post(day, 0, str(day)) for day in (0, 2, 4, 6)], "one place"),
        (
            [create_post(day, 500 * day, "Buy  NOW" if day else "buy now") for day in range(4)],
            "identical",
        ),
    ],
)
def test_posts_over_a_limit_return_the_violated_rule(posts, expected_rule):
    assert expected_rule in find_violated_rule(posts)


@pytest.mark.parametrize(
    "posts",
    [
        [create_post(0, 0, "a"), create_post(0, 40, "b"), create_post(0.1, 5000, "c")],
        [create_post(day, 0, str(day)) for day in (0, 2, 4, 7, 9)],
        [create_post(day, 500 * day, "") for day in range(4)],
    ],
)
def test_posts_within_all_limits_return_none(posts):
    assert find_violated_rule(posts) is None


def test_speed_limit_ignores_posts_without_time_of_day():
    posts = [
        Post(text="", posted_at=START_TIME.date(), position=translate_position(ORIGIN, east_m, 0))
        for east_m in (0, 9000)
    ]

    assert find_violated_rule(posts) is None
