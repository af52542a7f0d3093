from importlib import import_module
from importlib.util import find_spec

import numpy as np
import pytest
from parksight.calibration.ratings.agreement import (
    RatingMatrix,
    compute_reliability,
    compute_sampling_adequacy,
)

# The example in Shrout and Fleiss (1979): six targets, each rated by four judges.
SHROUT_FLEISS_SCORES = np.array(
    [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]], float
)


def convert_to_rating_matrix(scores):
    image_indices, rater_indices = np.nonzero(~np.isnan(scores))
    return RatingMatrix(image_indices, rater_indices, scores[image_indices, rater_indices])


def simulate_scores(rng, image_count, rater_count):
    """The variances are 1 between images, ¼ between raters and 1 for noise."""
    image_effects = rng.normal(0, 1, (image_count, 1))
    rater_effects = rng.normal(0, 0.5, rater_count)
    noise = rng.normal(0, 1, (image_count, rater_count))
    return image_effects + rater_effects + noise


def test_reliability_matches_shrout_and_fleiss():
    reliability = compute_reliability(convert_to_rating_matrix(SHROUT_FLEISS_SCORES))
    assert reliability.icc21 == pytest.approx(0.29, abs=0.005)
    assert reliability.icc2k == pytest.approx(0.62, abs=0.005)
    assert reliability.alpha == pytest.approx(0.91, abs=0.005)
    assert reliability.icc2k_interval == pytest.approx((0.07, 0.93), abs=0.005)


@pytest.mark.parametrize("seed", range(5))
def test_reliability_of_complete_matrix_matches_pingouin(require_dependency, seed):
    require_dependency(find_spec("pingouin"), "pingouin")
    pingouin = import_module("pingouin")
    pandas = import_module("pandas")
    scores = simulate_scores(np.random.default_rng(seed), 8 + 9 * seed, 3 + seed)
    matrix = convert_to_rating_matrix(scores)
    frame = pandas.DataFrame(
        {"image": matrix.image_indices, "rater": matrix.rater_indices, "score": matrix.scores}
    )
    expected_icc2k = pingouin.intraclass_corr(frame, "image", "rater", "score").iloc[4]
    expected_alpha, _ = pingouin.cronbach_alpha(pandas.DataFrame(scores))

    reliability = compute_reliability(matrix)

    assert reliability.icc2k == pytest.approx(expected_icc2k["ICC"], abs=1e-9)
    assert reliability.icc2k_interval == pytest.approx(expected_icc2k.iloc[-1], abs=0.0051)
    assert reliability.alpha == pytest.approx(expected_alpha, abs=1e-9)


def test_icc_with_missing_cells_is_unbiased_and_its_interval_has_nominal_coverage():
    ratings_per_image = 6
    true_icc2k = 1 / (1 + 1.25 / ratings_per_image)
    rng = np.random.default_rng(0)
    errors = []
    is_covered = []
    for _ in range(200):
        scores = simulate_scores(rng, 60, 24)
        scores[rng.random(scores.shape).argsort(axis=1) >= ratings_per_image] = np.nan
        reliability = compute_reliability(convert_to_rating_matrix(scores))
        low, high = reliability.icc2k_interval
        errors.append(reliability.icc2k - true_icc2k)
        is_covered.append(low <= true_icc2k <= high)
    assert abs(np.mean(errors)) < 0.015
    assert 0.9 <= np.mean(is_covered) <= 0.99


def test_kmo_and_bartlett_match_closed_form_for_equally_correlated_variables():
    """With three variables that correlate at ½, each partial correlation is ⅓ and |R| is ½."""
    noise = np.random.default_rng(0).normal(size=(50, 3))
    uncorrelated, _ = np.linalg.qr(noise - noise.mean(axis=0))
    correlation = (np.eye(3) + 1) / 2

    adequacy = compute_sampling_adequacy(uncorrelated @ np.linalg.cholesky(correlation).T)

    assert adequacy.kmo == pytest.approx((1 / 4) / (1 / 4 + 1 / 9))
    assert adequacy.bartlett_chi2 == pytest.approx((49 - 11 / 6) * np.log(2))
    assert adequacy.bartlett_df == 3
