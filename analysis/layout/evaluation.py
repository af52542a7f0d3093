"""Comparing a generator and two baselines with the real layouts of validation parks."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from .canvas import NETWORK_SIDE_PX, resize_for_network
from .dataset import LayoutExample
from .elements import (
    OUTSIDE_SITE_INDEX,
    SITE_TYPES,
    compute_element_fractions,
    count_element_pixels,
)
from .generator import LayoutGenerator, decode_logits
from .layout_images import encode_layout_png
from .postprocessing import fill_from_nearest

_SAMPLES_PER_LAYOUT = 8
_GRID_ROW_COUNT = 8
_SAMPLES_PER_GRID_ROW = 7


def evaluate_generator(
    generator: LayoutGenerator,
    train_examples: Sequence[LayoutExample],
    validation_examples: Sequence[LayoutExample],
) -> dict[str, Any]:
    """Return the content of metrics.json. Its "methods" is empty without validation examples.

    "agreement" is the fraction of the site that has the correct element. "share_error" is half the
    summed error of the 12 element fractions: the fraction of the site that would have to change.
    The generator's metrics are the mean over its samples, not the best.
    """
    train_layouts = np.stack([resize_for_network(example.layout) for example in train_examples])
    train_masks = train_layouts != OUTSIDE_SITE_INDEX
    train_types = np.array([example.site_type for example in train_examples])
    majority_element = count_element_pixels(train_layouts).argmax()
    rng = np.random.default_rng(0)

    metrics_by_method = defaultdict(list)
    for example in validation_examples:
        expected = resize_for_network(example.layout)
        site_mask = expected != OUTSIDE_SITE_INDEX
        ious = (train_masks & site_mask).sum((1, 2)) / (train_masks | site_mask).sum((1, 2))
        # An IoU is at most 1, so a layout of the same type takes precedence.
        nearest_index = (ious + (train_types == example.site_type)).argmax()
        nearest_layout = fill_from_nearest(train_layouts[nearest_index], train_masks[nearest_index])
        samples = generator.sample_logits(site_mask, example.site_type, _SAMPLES_PER_LAYOUT, rng)
        predictions_by_method = {
            "generator": [decode_logits(logits, NETWORK_SIDE_PX) for logits in samples],
            "most_common_class": [np.full_like(expected, majority_element)],
            "nearest_outline": [nearest_layout],
        }
        for method, predictions in predictions_by_method.items():
            metrics_by_method[method] += [
                _compute_metrics(predicted[site_mask], expected[site_mask])
                for predicted in predictions
            ]

    means_by_method = {}
    for method, metrics in metrics_by_method.items():
        agreement, fraction_error = np.mean(metrics, axis=0).tolist()
        means_by_method[method] = {"agreement": agreement, "share_error": fraction_error}
    return {
        "held_out": sorted({example.park for example in validation_examples}),
        "plans": len(validation_examples),
        "methods": means_by_method,
    }


def render_sample_grid(generator: LayoutGenerator, examples: Sequence[LayoutExample]) -> bytes:
    """Return a PNG in which each row has a real layout, then generated layouts for its outline."""
    rng = np.random.default_rng(0)
    examples_by_type = [
        [example for example in examples if example.site_type == site_type]
        for site_type in SITE_TYPES
    ]
    groups = [group for group in examples_by_type if group]
    rows = []
    for row_index in range(_GRID_ROW_COUNT):
        group = groups[row_index % len(groups)]
        example = group[rng.integers(len(group))]
        real_layout = resize_for_network(example.layout).repeat(2, 0).repeat(2, 1)
        site_mask = real_layout != OUTSIDE_SITE_INDEX
        samples = generator.sample_logits(site_mask, example.site_type, _SAMPLES_PER_GRID_ROW, rng)
        generated_layouts = [
            np.where(site_mask, decode_logits(logits, len(real_layout)), real_layout)
            for logits in samples
        ]
        rows.append([real_layout, *generated_layouts])
    return encode_layout_png(np.block(rows))


def _compute_metrics(predicted: np.ndarray, expected: np.ndarray) -> tuple[float, float]:
    """Return the agreement and the fraction error of two arrays of element indices."""
    fraction_errors = compute_element_fractions(predicted) - compute_element_fractions(expected)
    return (predicted == expected).mean(), abs(fraction_errors).sum() / 2
