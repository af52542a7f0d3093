"""The comparison on which every other test of released data rests."""

import pytest
from support.releases.comparison import find_differences


@pytest.mark.parametrize(
    ("expected", "actual", "differences"),
    [
        ({"a": [{"b": 1}]}, {"a": [{"b": 1.0, "new": 2}], "new": 3}, []),
        ([0.3, float("nan")], (0.1 + 0.2, float("nan")), []),
        ({"a": [{"b": None}]}, {"a": [{"c": None}]}, ["/a/0/b: missing"]),
        ({"a": [1]}, {"a": [1, 1]}, ["/a: expected 1 items, got 2"]),
        ([0.30001], [0.3], ["/0: expected 0.30001, got 0.3"]),
        ([1, ""], [True, None], ["/0: expected 1, got True", "/1: expected '', got None"]),
        ({"a": {}}, {"a": None}, ["/a: expected {}, got None"]),
    ],
)
def test_only_new_keys_and_rounding_errors_are_accepted(expected, actual, differences):
    assert find_differences(expected, actual) == differences
