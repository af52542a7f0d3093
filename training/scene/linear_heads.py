"""Fitting the scene head's linear maps to the segmenter's pooled features."""

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression, Ridge

from ..segmenter.scene_head import EMBEDDING_RANK, SceneHead

_ATTRIBUTE_PENALTY = 3.3
_RELATIVE_EMBEDDING_PENALTY = 0.4
"""In units of the features' total variance."""


def fit_attributes(head: SceneHead, features: np.ndarray, attributes: np.ndarray) -> None:
    """Fit a logistic regression to each column of `attributes`, in which NaN is unknown."""
    models = [
        LogisticRegression(alpha=_ATTRIBUTE_PENALTY, max_iter=500).fit(
            features[np.isfinite(labels)], labels[np.isfinite(labels)]
        )
        for labels in attributes.T
    ]
    _set_parameter(head.attributes.weight, np.concatenate([model.coef_ for model in models]))
    _set_parameter(head.attributes.bias, np.concatenate([model.intercept_ for model in models]))


def fit_embedding(head: SceneHead, features: np.ndarray, embeddings: np.ndarray) -> None:
    """Fit a ridge regression of rank `EMBEDDING_RANK`.

    Its output is centred, and has the total variance of `features`, which it joins in one vector.
    """
    feature_variance = features.var(0).sum()
    ridge = Ridge(_RELATIVE_EMBEDDING_PENALTY * feature_variance).fit(features, embeddings)
    variances, axes = np.linalg.eigh(np.cov(ridge.predict(features).T))
    axes = axes[:, -EMBEDDING_RANK:]
    scale = np.sqrt(feature_variance / variances[-EMBEDDING_RANK:].sum())
    weight = scale * axes.T @ ridge.coef_
    _set_parameter(head.embedding_encoder.weight, weight)
    _set_parameter(head.embedding_encoder.bias, -weight @ features.mean(0))
    _set_parameter(head.embedding_decoder.weight, axes)


@torch.no_grad()
def _set_parameter(parameter: torch.Tensor, values: np.ndarray) -> None:
    parameter.copy_(torch.from_numpy(values))
