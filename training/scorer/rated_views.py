"""Joining responses to views, to give one dataset for each dimension and cohort."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...models.block_context import BlockContext
from ...models.bundle import Bundle
from ...models.segmenter import EMBEDDING_SIZE
from ...models.trees import build_feature_matrix, decode_feature_vectors
from ...survey.records import ScoredView
from ..folds import FoldStrategy, assign_view_folds
from .dataset import Dataset
from .priors import find_image_prior
from .responses import DimensionResponses

# Below either minimum, the pooled model predicts a cohort better than a separate model does.
MIN_COHORT_VIEW_COUNT = 60
MIN_COHORT_RATING_COUNT = 180
_HALF_WEIGHT_RATING_COUNT = 2
"""A mean of this many ratings has weight 0.5, as one rater's reliability is about 1/3."""


@dataclass(frozen=True)
class RatedViews:
    """The responses on one dimension, from one cohort or all, with the views that were rated."""

    responses: DimensionResponses
    views: list[ScoredView]
    """One for each row of `dataset`."""
    dataset: Dataset
    fold_strategy: FoldStrategy

    def apply_image_means(self, image_means: Mapping[str, Sequence[float]]) -> "RatedViews":
        """Return the views in `image_means`, with new targets and weights but the same folds.

        `image_means` maps an image name to its mean rating and effective rating count.
        """
        row_indices = [
            index for index, view in enumerate(self.views) if view.view.image_name in image_means
        ]
        views = [self.views[index] for index in row_indices]
        means_and_counts = np.array([image_means[view.view.image_name] for view in views])
        means, rating_counts = means_and_counts.reshape(-1, 2).T
        dataset = replace(
            self.dataset.select_rows(np.array(row_indices, int)),
            targets=means,
            weights=rating_counts / (rating_counts + _HALF_WEIGHT_RATING_COUNT),
        )
        return replace(self, views=views, dataset=dataset)

    def select_cohort(self, cohort: str) -> "RatedViews | None":
        """Return the subset that `cohort` rated, or None if it is too small for its own model.

        If every response is from `cohort`, this object itself is returned.
        """
        responses = self.responses.select_cohort(cohort)
        if len(responses) == len(self.responses):
            return self
        image_means = responses.compute_image_means()
        subset = replace(self, responses=responses).apply_image_means(image_means)
        if len(subset.views) < MIN_COHORT_VIEW_COUNT or len(responses) < MIN_COHORT_RATING_COUNT:
            return None
        return None if subset.dataset.describe_insufficiency() else subset


def index_good_views(views: Iterable[ScoredView]) -> dict[str, ScoredView]:
    """Return, by image name, the unflagged views whose feature vector has the commonest length."""
    good_views = [view for view in views if not view.result.quality_flags]
    length_counts = Counter(len(view.result.features) for view in good_views)
    modal_length = max(length_counts, key=length_counts.__getitem__, default=0)
    return {
        view.view.image_name: view
        for view in good_views
        if len(view.result.features) == modal_length
    }


def join_responses_to_views(
    responses_by_dimension: Mapping[str, DimensionResponses],
    views_by_image: Mapping[str, ScoredView],
    bundle: Bundle,
    block_context: BlockContext | None = None,
) -> dict[str, RatedViews]:
    """Return the rated views of each dimension that has a rated image in `views_by_image`.

    The features are the indicators of `bundle`, which scored the views, followed by the variables
    of `block_context`.
    """
    rated_by_dimension = {}
    for dimension, responses in responses_by_dimension.items():
        rated_views = _join_dimension(dimension, responses, views_by_image, bundle, block_context)
        if rated_views:
            rated_by_dimension[dimension] = rated_views
    return rated_by_dimension


def select_trainable_dimensions(
    rated_by_dimension: Mapping[str, RatedViews],
) -> tuple[dict[str, RatedViews], dict[str, str]]:
    """Return the dimensions that have enough data, and for each other one the reason why not."""
    trainable = {}
    reason_by_dimension = {}
    for dimension, rated_views in rated_by_dimension.items():
        if reason := rated_views.dataset.describe_insufficiency():
            reason_by_dimension[dimension] = reason
        else:
            trainable[dimension] = rated_views
    return trainable, reason_by_dimension


def _join_dimension(
    dimension: str,
    responses: DimensionResponses,
    views_by_image: Mapping[str, ScoredView],
    bundle: Bundle,
    block_context: BlockContext | None,
) -> RatedViews | None:
    image_means = responses.compute_image_means()
    views = [views_by_image[name] for name in sorted(image_means) if name in views_by_image]
    if not views:
        return None
    location_groups, folds, fold_strategy = assign_view_folds(views)
    feature_names = list(bundle.indicators)
    rows = [view.result.indicators for view in views]
    if block_context:
        feature_names += block_context.labels
        rows = [
            view.result.indicators | block_context.get_features(view.capture.position)
            for view in views
        ]
    dataset = Dataset(
        feature_names=feature_names,
        feature_matrix=build_feature_matrix(rows, feature_names),
        image_features=decode_feature_vectors([view.result.features for view in views]),
        embedding_size=EMBEDDING_SIZE if bundle.has_image_embedding else 0,
        image_prior=find_image_prior(bundle, dimension),
        location_groups=location_groups,
        folds=folds,
        # `apply_image_means` sets these two.
        targets=np.zeros(len(views)),
        weights=np.zeros(len(views)),
    )
    return RatedViews(responses, views, dataset, fold_strategy).apply_image_means(image_means)
