"""Dimensions and their rating scales."""

import pytest
from parksight.training.scorer.dimensions import infer_scale


@pytest.mark.parametrize(
    ("ratings", "dimension_scale", "expected_scale"),
    [
        ([1, 5], (1, 5), (1, 5)),
        ([1, 10], (1, 5), (0, 10)),
        ([1, 8], (0, 9), (0, 9)),
        ([1, 5], (0, 9), (1, 5)),
        ([0.1, 0.9], None, (0, 1)),
        ([-3, 3], (1, 5), (-3, 3)),
    ],
)
def test_unstated_scale_is_inferred_from_rating_range(ratings, dimension_scale, expected_scale):
    assert infer_scale(ratings, dimension_scale) == expected_scale
