"""Combining the ratings and votes of all studies into one score for each image and dimension."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ...calibration.ratings.agreement import build_rating_matrix, compute_reliability
from ...calibration.ratings.pairwise import (
    compute_q_scores,
    compute_split_half_scores,
    count_appearances,
)
from ...calibration.ratings.responses import Rating, Vote
from ...calibration.ratings.statistics import average_repeated_ratings
from .dimensions import Dimension

Q_SCORE_SCALE = (0, 10)
_VOTE_WEIGHT = 0.3
"""The weight of one appearance in a vote, relative to one rating."""
_MIN_IMAGE_COUNT = 10
"""The fewest images from which a correlation, or a mean and standard deviation, is estimated."""


@dataclass
class DimensionResponses:
    """One dimension's responses from raters who passed screening, on the dimension's scale.

    Images are identified by the names of their stored files.
    """

    dimension: Dimension
    ratings: list[Rating] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    cohort_by_rater: dict[str, str | None] = field(default_factory=dict)
    is_simulated: bool = False

    def __len__(self) -> int:
        return len(self.ratings) + len(self.votes)

    def select_cohort(self, cohort: str) -> "DimensionResponses":
        cohort_by_rater = self.cohort_by_rater
        return replace(
            self,
            ratings=[rating for rating in self.ratings if cohort_by_rater[rating.rater] == cohort],
            votes=[vote for vote in self.votes if cohort_by_rater[vote.rater] == cohort],
        )

    def collect_rated_images(self, cohorts: Collection[str | None]) -> set[str]:
        """Return the images with a response from `cohorts`, in which None is an unknown age."""
        raters = {rater for rater, cohort in self.cohort_by_rater.items() if cohort in cohorts}
        images = {rating.image for rating in self.ratings if rating.rater in raters}
        return images.union(
            *((vote.left, vote.right) for vote in self.votes if vote.rater in raters)
        )

    def compute_image_means(self) -> dict[str, tuple[float, float]]:
        """Return each image's weighted mean score and effective rating count, by image name."""
        sums_and_counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))
        for (image, _), score in average_repeated_ratings(self.ratings).items():
            sums_and_counts[image] += (score, 1)
        rating_means = {
            image: total / rating_count for image, (total, rating_count) in sums_and_counts.items()
        }

        appearance_counts = count_appearances(self.votes)
        for image, score in self._compute_vote_scores(rating_means).items():
            sums_and_counts[image] += np.array([score, 1]) * appearance_counts[image] * _VOTE_WEIGHT
        return {
            image: (total / rating_count, rating_count)
            for image, (total, rating_count) in sums_and_counts.items()
        }

    def estimate_noise_ceiling(self) -> float | None:
        """Return the fraction of the scores' variance that another panel would reproduce.

        Returns None if there are too few responses, or if ratings and votes are mixed.
        """
        if not self.votes:
            rating_matrix = build_rating_matrix(average_repeated_ratings(self.ratings))
            reliability = compute_reliability(rating_matrix)
            return None if reliability is None else max(reliability.icc2k, 0)
        if self.ratings:
            return None
        half_scores = compute_split_half_scores(self.votes)
        if len(half_scores) < _MIN_IMAGE_COUNT or not np.ptp(half_scores, axis=0).all():
            return None
        r = max(float(np.corrcoef(half_scores.T)[0, 1]), 0)
        return 2 * r / (1 + r)  # The Spearman-Brown correction, from half of the raters to all.

    def _compute_vote_scores(self, rating_means: Mapping[str, float]) -> dict[str, float]:
        """Return each image's Q-score on the dimension's scale.

        Q-scores only rank images, so they are matched to the mean and standard deviation of
        `rating_means` if there are enough. The match uses the images in both, if there are enough.
        """
        q_scores = compute_q_scores(self.votes)
        scores = self.dimension.rescale_ratings(np.array(list(q_scores.values())), Q_SCORE_SCALE)
        if q_scores and len(rating_means) >= _MIN_IMAGE_COUNT:
            is_rated = np.array([image in rating_means for image in q_scores], bool)
            if is_rated.sum() >= _MIN_IMAGE_COUNT:
                source = scores[is_rated]
                reference = np.array(
                    [rating_means[image] for image in q_scores if image in rating_means]
                )
            else:
                source = scores
                reference = np.array(list(rating_means.values()))
            deviations = (scores - source.mean()) * reference.std() / (source.std() or 1)
            scores = reference.mean() + deviations
        return dict(zip(q_scores, scores.clip(*self.dimension.scale).tolist(), strict=True))
