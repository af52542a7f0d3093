"""Selecting the next pair from previous observations."""

from parksight.server.ratings.task_selection import select_pair
from parksight.server.storage.tasks import PairObservation


def test_selected_pair_includes_the_item_with_no_observations():
    observations = [
        PairObservation(left, right, "equal") for left in range(5) for right in range(left)
    ]

    for _ in range(20):
        assert 5 in select_pair(range(6), observations * 3, excluded_pairs=())
