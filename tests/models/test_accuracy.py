"""Accuracy of the built-in bundle on labelled park photos."""

from support.park_eval import evaluate_park_accuracy


def test_fast_bundle_meets_accuracy_and_alert_rate_bounds(data_directory, tmp_path):
    metrics = evaluate_park_accuracy(data_directory, tmp_path, "fast")

    assert metrics["class"] >= 0.787
    assert metrics["group"] >= 0.876
    assert metrics["recall"] >= 0.65
    assert 0 < metrics["alerted"] <= 0.35
