import pytest
from parksight.calibration.ratings.pairwise import compute_q_scores
from parksight.calibration.ratings.responses import Vote


def test_q_scores_match_worked_example():
    votes = [
        Vote("rater", "a", "b", "beauty", "left"),
        Vote("rater", "c", "b", "beauty", "right"),
        Vote("rater", "a", "c", "beauty", "equal"),
    ]
    assert compute_q_scores(votes) == pytest.approx({"a": 20 / 3, "b": 5, "c": 5 / 3})
