"""Detecting users who are staff, merchants or bots, by the rules of the source paper."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from datetime import date, datetime, time, timezone
from itertools import pairwise

from ...core.geo.geodesy import compute_distance_m
from ...training.folds import assign_location_groups
from .tables import Post

MAX_POSTS_PER_WEEK = 3

_WEEK_S = 7 * 86_400
_POSITION_TOLERANCE_M = 100  # More than the error of a phone's position.
_MAX_SPEED_M_PER_S = 100  # Faster than a train.


def find_violated_rule(posts: Sequence[Post]) -> str | None:
    """Return a description of the first rule that one user's posts violate, or None.

    A week is any period of seven days. Posts with no time are ignored. The descriptions are
    stored and exported.
    """
    timeline = sorted(
        ((_convert_to_timestamp(post.posted_at), post) for post in posts if post.posted_at),
        key=lambda entry: entry[0],
    )
    if _exceeds_max_speed(timeline):
        return "in two places at once"
    if len(timeline) <= MAX_POSTS_PER_WEEK:
        return None
    timestamps = [timestamp for timestamp, _ in timeline]
    location_groups = assign_location_groups([post.position for _, post in timeline]).tolist()
    if _exceeds_weekly_limit(timestamps, location_groups):
        return "at one place over three times a week"
    # An empty text is replaced by the index, so that it equals no other.
    text_keys = [
        " ".join(post.text.casefold().split()) or index for index, (_, post) in enumerate(timeline)
    ]
    if _exceeds_weekly_limit(timestamps, text_keys):
        return "with over three identical notes a week"
    return None


def _exceeds_max_speed(timeline: Sequence[tuple[float, Post]]) -> bool:
    """Compare consecutive posts among those that have a position and a time of day."""
    fixes = [
        (timestamp, post.position)
        for timestamp, post in timeline
        if isinstance(post.posted_at, datetime) and post.position
    ]
    return any(
        compute_distance_m(start, end)
        > _POSITION_TOLERANCE_M + _MAX_SPEED_M_PER_S * (end_s - start_s)
        for (start_s, start), (end_s, end) in pairwise(fixes)
    )


def _exceeds_weekly_limit(timestamps: Sequence[float], keys: Sequence[Hashable]) -> bool:
    """Return whether a key occurs more than `MAX_POSTS_PER_WEEK` times within a week.

    `timestamps` must be sorted.
    """
    timestamps_by_key = defaultdict(list)
    for timestamp, key in zip(timestamps, keys, strict=True):
        timestamps_by_key[key].append(timestamp)
    return any(
        end_s - start_s < _WEEK_S
        for group in timestamps_by_key.values()
        for start_s, end_s in zip(group, group[MAX_POSTS_PER_WEEK:], strict=False)
    )


def _convert_to_timestamp(posted_at: date) -> float:
    """Return POSIX seconds, assuming midnight for a date and UTC for a naive time."""
    if not isinstance(posted_at, datetime):
        posted_at = datetime.combine(posted_at, time())
    if posted_at.tzinfo is None:
        posted_at = posted_at.replace(tzinfo=timezone.utc)
    return posted_at.timestamp()
