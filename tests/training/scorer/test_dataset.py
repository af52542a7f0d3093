"""Cross-validation splits and out-of-fold prediction."""

import numpy as np
import pytest
from parksight.training.scorer.dataset import Dataset, predict_out_of_fold


@pytest.fixture
def dataset():
    """Six rows in three folds, which are interleaved and not numbered consecutively."""
    return Dataset(
        feature_names=["x"],
        feature_matrix=np.arange(6.0)[:, None],
        targets=2.0 ** np.arange(6),
        weights=np.ones(6),
        location_groups=np.arange(6),
        folds=np.array([4, 0, 2, 0, 4, 4]),
    )


def test_out_of_fold_prediction_is_trained_on_all_other_folds(dataset):
    def predict_train_sum(split):
        return np.full(len(split.validation), split.train.targets.sum())

    predicted = predict_out_of_fold(dataset, predict_train_sum)

    expected = [dataset.targets[dataset.folds != fold].sum() for fold in dataset.folds]
    assert predicted.tolist() == expected


def test_out_of_fold_predictions_with_several_columns_are_in_row_order(dataset):
    def copy_feature_and_fold(split):
        return np.c_[split.validation.feature_matrix, np.full(len(split.validation), split.fold)]

    predicted = predict_out_of_fold(dataset, copy_feature_and_fold)

    assert np.array_equal(predicted, np.c_[dataset.feature_matrix, dataset.folds])
