"""Ridge regression from pooled image features to ratings. Inference is one dot product.

With a prior, the model is a multiple of the prior's weights plus a ridge regression on the
residual, so a large penalty shrinks it towards the calibrated prior instead of towards the mean.
"""

import numpy as np
from scipy.special import softmax

from ...models.trees import compute_image_scores
from .dataset import Dataset, Split, predict_out_of_fold

_RELATIVE_PENALTIES = np.logspace(-2, 3, 16)
"""In units of the feature vectors' total variance."""
_EXPECTED_PRIOR_CORRELATION = 0.5
_PRIOR_PSEUDO_COUNT = 12
"""The weight of the expected correlation, in rows. It gives a standard deviation of 0.25."""
_MIN_VARIANCE = 1e-12


def fit_image_scorer(dataset: Dataset) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights, with the intercept last, and each row's out-of-fold prediction.

    Both are for the penalty that minimizes the weighted out-of-fold squared error. With a prior,
    they are averaged over the penalties by likelihood, because the minimum is noisy with few rows.
    """
    predictions = predict_out_of_fold(dataset, _predict_for_each_penalty)
    errors = dataset.weights @ np.square(predictions - dataset.targets[:, None])
    if dataset.image_prior is None:
        mixture = np.eye(len(errors))[errors.argmin()]
    else:
        mixture = softmax(-len(dataset) / 2 * np.log(errors + _MIN_VARIANCE))
    return _fit_weight_path(dataset) @ mixture, predictions @ mixture


def _predict_for_each_penalty(split: Split) -> np.ndarray:
    assert split.validation.image_features is not None
    return compute_image_scores(split.validation.image_features, _fit_weight_path(split.train))


def _fit_weight_path(dataset: Dataset) -> np.ndarray:
    """Return one column of coefficients for each penalty, with the intercept in the last row."""
    assert dataset.image_features is not None
    row_weights = dataset.weights / dataset.weights.mean()
    feature_means = np.average(dataset.image_features, 0, row_weights)
    target_mean = np.average(dataset.targets, 0, row_weights)
    x = np.sqrt(row_weights)[:, None] * (dataset.image_features - feature_means)
    y = np.sqrt(row_weights) * (dataset.targets - target_mean)

    ridge = _RidgePath(x, dataset.embedding_size)
    coefficients = ridge.solve(y)
    if dataset.image_prior is not None:
        prior = np.pad(dataset.image_prior, (0, x.shape[1] - len(dataset.image_prior)))
        prior = prior / np.sqrt(np.square(x @ prior).mean() + _MIN_VARIANCE)
        # Ridge regression is linear in its target, so a slope adds only the part of the prior that
        # the ridge does not reproduce. The slope is the generalized least-squares estimate.
        prior_scores = x @ prior
        prior_remainders = prior[:, None] - ridge.solve(prior_scores)
        expected_slope = _EXPECTED_PRIOR_CORRELATION * np.sqrt(np.square(y).mean())
        slopes = (y @ x @ prior_remainders + _PRIOR_PSEUDO_COUNT * expected_slope) / (
            prior_scores @ x @ prior_remainders + _PRIOR_PSEUDO_COUNT
        )
        coefficients += slopes * prior_remainders
    return np.vstack([coefficients, target_mean - feature_means @ coefficients])


class _RidgePath:
    """Ridge regressions on the centred matrix `x`, for all penalties from one decomposition.

    The first `embedding_size` columns and the rest have unrelated units, so the two parts are
    scaled to equal total variance.
    """

    def __init__(self, x: np.ndarray, embedding_size: int) -> None:
        parts = np.split(np.square(x).mean(axis=0), [embedding_size])
        self._scales = np.concatenate(
            [np.full(len(part), (part.sum() + _MIN_VARIANCE) ** -0.5) for part in parts]
        )
        self._x = x = x * self._scales
        # The primal and dual forms are equivalent, and the smaller Gram matrix is much faster.
        self._is_dual = x.shape[1] > len(x)
        eigenvalues, self._eigenvectors = np.linalg.eigh(x @ x.T if self._is_dual else x.T @ x)
        penalties = _RELATIVE_PENALTIES * (eigenvalues.sum() / len(x) + _MIN_VARIANCE)
        self._denominators = eigenvalues[:, None] + penalties

    def solve(self, y: np.ndarray) -> np.ndarray:
        """Return one column of coefficients for each penalty, in the units of the unscaled `x`."""
        projections = self._eigenvectors.T @ (y if self._is_dual else self._x.T @ y)
        solutions = self._eigenvectors @ (projections[:, None] / self._denominators)
        return self._scales[:, None] * (self._x.T @ solutions if self._is_dual else solutions)
