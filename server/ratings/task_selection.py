"""Selecting the item or pair that a rater is shown next. Items are identified by key."""

import math
import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from ..storage.tasks import PairObservation

# A win is worth 2 points and a tie 1, so that the totals are integers.
_LEFT_POINTS_BY_CHOICE = {"left": 2, "equal": 1, "right": 0}


def select_item(candidates: Collection[int], task_counts: Mapping[int, int]) -> int | None:
    """Return a random one of the candidates with the fewest tasks, or None if there are none."""
    return min(
        candidates, key=lambda item: (task_counts.get(item, 0), random.random()), default=None
    )


def select_pair(
    items: Sequence[int],
    observations: Sequence[PairObservation],
    excluded_pairs: Collection[frozenset[int]],
) -> tuple[int, int] | None:
    """Return a pair in random left-right order, or None if every pair is excluded.

    One item has the most uncertain win rate. Its opponent is sampled with a preference for an
    uncertain and similar win rate.
    """
    means, stds = _estimate_win_rates(items, observations)
    for item in sorted(items, key=lambda item: (-stds[item], random.random())):
        opponents = [
            other
            for other in items
            if other != item and frozenset((item, other)) not in excluded_pairs
        ]
        if opponents:
            weights = [
                stds[other] ** 8 * math.exp(-2 * abs(means[other] - means[item]))
                for other in opponents
            ]
            opponent = random.choices(opponents, weights)[0]
            return (item, opponent) if random.random() < 0.5 else (opponent, item)
    return None


def _estimate_win_rates(
    items: Sequence[int], observations: Sequence[PairObservation]
) -> tuple[dict[int, float], dict[int, float]]:
    """Return the posterior mean and standard deviation of each item's win rate.

    The prior is Beta(2, 2), which is strong enough that items with extreme rates are still shown.
    An unanswered pair counts as a tie, so that concurrent raters are not all shown the same item.
    """
    points = Counter[int]()
    pair_counts = Counter[int]()
    for left, right, choice in observations:
        left_points = _LEFT_POINTS_BY_CHOICE[choice or "equal"]
        points[left] += left_points
        points[right] += 2 - left_points
        pair_counts.update((left, right))
    means = {item: (points[item] / 2 + 2) / (pair_counts[item] + 4) for item in items}
    stds = {
        item: math.sqrt(mean * (1 - mean) / (pair_counts[item] + 5)) for item, mean in means.items()
    }
    return means, stds
