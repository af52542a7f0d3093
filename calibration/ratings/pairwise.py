"""Scoring images from pairwise votes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from .responses import Vote


def compute_q_scores(votes: Sequence[Vote]) -> dict[str, float]:
    """Return each image's Q-score, from 0 to 10 (Salesses et al., 2013).

        Q = 10/3 × (W + mean W of the images it beat − mean L of the images it lost to + 1)

    W and L are the fractions of an image's votes that it won and lost.
    """
    losers_by_winner = defaultdict(list)
    winners_by_loser = defaultdict(list)
    for vote in votes:
        if vote.choice == "left":
            losers_by_winner[vote.left].append(vote.right)
            winners_by_loser[vote.right].append(vote.left)
        elif vote.choice == "right":
            losers_by_winner[vote.right].append(vote.left)
            winners_by_loser[vote.left].append(vote.right)

    vote_counts = count_appearances(votes)
    win_rates = {}
    loss_rates = {}
    for image, vote_count in vote_counts.items():
        win_rates[image] = len(losers_by_winner[image]) / vote_count
        loss_rates[image] = len(winners_by_loser[image]) / vote_count

    q_scores = {}
    for image in vote_counts:
        bonus = fmean([win_rates[loser] for loser in losers_by_winner[image]] or [0])
        penalty = fmean([loss_rates[winner] for winner in winners_by_loser[image]] or [0])
        q_scores[image] = 10 / 3 * (win_rates[image] + bonus - penalty + 1)
    return q_scores


def compute_split_half_scores(votes: Sequence[Vote]) -> np.ndarray:
    """Return an n × 2 array of the Q-scores from two halves of the raters.

    Raters alternate between the halves. There is a row for each image that both halves voted on.
    """
    raters = list(dict.fromkeys(vote.rater for vote in votes))
    first_half = set(raters[::2])
    first_scores = compute_q_scores([vote for vote in votes if vote.rater in first_half])
    second_scores = compute_q_scores([vote for vote in votes if vote.rater not in first_half])
    score_pairs = [
        (first_score, second_scores[image])
        for image, first_score in first_scores.items()
        if image in second_scores
    ]
    return np.array(score_pairs).reshape(-1, 2)


def count_appearances(votes: Sequence[Vote]) -> Counter[str]:
    """Return the count of votes in which each image appears, on either side."""
    return Counter(image for vote in votes for image in (vote.left, vote.right))
