import pytest
from parksight.calibration.ratings.responses import Rating, ResponseSet
from parksight.calibration.ratings.statistics import compute_rating_statistics, screen_raters


@pytest.fixture
def responses():
    """One valid rater, and one for each reason for exclusion."""

    def build_ratings(rater, scores=(1, 2, 3, 4, 5), seconds=3):
        return [
            Rating(rater, str(index), "beauty", score, seconds)
            for index, score in enumerate(scores)
        ]

    ratings = [
        *build_ratings("valid"),
        *build_ratings("unfinished"),
        *build_ratings("constant", scores=[1] * 5),
        *build_ratings("fast", seconds=0.6),
    ]
    return ResponseSet(ratings, unfinished_raters={"unfinished"})


def test_screening_excludes_unfinished_constant_and_fast_raters(responses):
    assert screen_raters(responses) == {
        "unfinished": "did not finish",
        "constant": "gave one answer throughout",
        "fast": "took under a second a picture",
    }


def test_excluded_raters_affect_only_the_unscreened_score(responses):
    image_score = compute_rating_statistics(responses).groups[0].image_scores[-1]
    assert image_score.response_count == 1
    assert image_score.score == 5
    assert image_score.unscreened_score == 4


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        pytest.param([[1, 2]], None, id="one image"),
        pytest.param([[3, 3], [3, 3]], None, id="no variance"),
        pytest.param([[1, 1], [2, 2], [4, 4]], pytest.approx(1), id="perfect agreement"),
    ],
)
def test_icc_of_degenerate_matrix_is_none_or_one(scores, expected):
    ratings = [
        Rating(str(rater_index), str(image_index), "beauty", score)
        for image_index, image_scores in enumerate(scores)
        for rater_index, score in enumerate(image_scores)
    ]
    assert compute_rating_statistics(ResponseSet(ratings)).to_json()["icc2k"] == expected
