"""Assigning rows to cross-validation folds."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from parksight.core.geo.geodesy import Position, translate_position
from parksight.core.progress import ignore_progress
from parksight.training.folds import (
    assign_group_folds,
    assign_location_groups,
    assign_spatial_folds,
)
from parksight.training.scorer.dataset import Dataset
from parksight.training.scorer.options import TrainingOptions
from parksight.training.scorer.validation import train_and_validate
from support.media import ORIGIN

DISTANCES_M = st.floats(0, 300)
OPTIONAL_OFFSETS_M = st.none() | st.tuples(DISTANCES_M, DISTANCES_M)
NODE_IDS = st.integers(0, 30)


@given(st.lists(st.tuples(OPTIONAL_OFFSETS_M, NODE_IDS), min_size=1))
def test_rows_with_same_node_or_position_get_same_fold(rows):
    offsets_m, node_ids = zip(*rows, strict=True)
    positions = [offset_m and translate_position(ORIGIN, *offset_m) for offset_m in offsets_m]

    folds, _ = assign_spatial_folds(assign_location_groups(positions, node_ids), positions)

    assert set(folds) <= set(range(5))
    for first, second in combinations(range(len(rows)), 2):
        has_same_node = node_ids[first] == node_ids[second]
        has_same_position = offsets_m[first] is not None and offsets_m[first] == offsets_m[second]
        if has_same_node or has_same_position:
            assert folds[first] == folds[second]


def test_five_parks_across_antimeridian_get_one_fold_each():
    origin = Position(-17, 179.97)
    park_sizes = (18, 22, 20, 21, 19)
    park_indices = np.repeat(np.arange(5), park_sizes).tolist()
    positions = [
        translate_position(origin, 2000 * park_index + index % 5 * 20, index % 23 // 5 * 20)
        for index, park_index in enumerate(park_indices)
    ]

    folds, strategy = assign_spatial_folds(assign_location_groups(positions), positions)

    assert strategy == "space"
    assert len(set(folds)) == 5
    assert len(set(zip(park_indices, folds, strict=True))) == 5


def test_group_folds_are_balanced_and_split_no_group():
    groups = list("aaaabbbccddeefg")

    folds = assign_group_folds(groups)

    assert len(set(zip(groups, folds, strict=True))) == len(set(groups))
    assert sorted(np.bincount(folds)) == [2, 3, 3, 3, 4]


@pytest.mark.slow
def test_spatially_correlated_noise_is_predicted_by_random_folds_but_not_spatial_folds():
    """Features that only identify a node predict its noise if its views are in several folds."""
    rng = np.random.default_rng(0)
    node_count = 72
    node_ids = np.repeat(np.arange(node_count), 4)
    row_count = len(node_ids)
    offsets_m = np.c_[node_ids % 9, node_ids // 9] * 20.0
    node_offsets_m = offsets_m[::4]
    squared_distances = np.square(node_offsets_m[:, None] - node_offsets_m).sum(axis=2)
    spatial_kernel = np.exp(-squared_distances / (2 * 15**2))
    positions = [translate_position(ORIGIN, *offset_m) for offset_m in offsets_m]
    location_groups = assign_location_groups(positions, node_ids)
    spatial_dataset = Dataset(
        feature_names=list("abcdef"),
        feature_matrix=rng.random((node_count, 6))[node_ids] + rng.normal(0, 0.003, (row_count, 6)),
        image_features=rng.normal(size=(node_count, 128))[node_ids],
        targets=(spatial_kernel @ rng.normal(size=node_count))[node_ids]
        + rng.normal(0, 0.2, row_count),
        weights=np.ones(row_count),
        location_groups=location_groups,
        folds=assign_spatial_folds(location_groups, positions)[0],
    )
    random_dataset = replace(spatial_dataset, folds=rng.integers(5, size=row_count))

    spatial_result, random_result = train_and_validate(
        [spatial_dataset, random_dataset], TrainingOptions(trial_count=3), ignore_progress
    )

    assert random_result.evaluation.metrics.r2 > 0.6
    assert spatial_result.evaluation.metrics.r2 <= 0.02
    assert not spatial_result.evaluation.beats_mean
