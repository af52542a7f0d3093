"""Verifying that a bundle runs on this machine before it is activated or published."""

import math

from ..core.errors import InvalidInputError
from ..core.media.images import read_pixels
from ..core.media.views import CaptureImages, ViewImage
from ..survey.records import ADULT_EYE_HEIGHT_M
from .bundle import Bundle
from .pipeline import Pipeline
from .sample_image import SAMPLE_IMAGE_PATH
from .trees import Scorer


def run_self_test(bundle: Bundle) -> None:
    """Score the sample image with the compiled trees and with LightGBM, and run the explainers.

    Raises `InvalidInputError` if a model fails, or if the two scores differ by more than 1e-6.
    """
    try:
        images = CaptureImages([ViewImage(read_pixels(SAMPLE_IMAGE_PATH))])
        (analysis,) = Pipeline(bundle).analyse_views(images, height_m=ADULT_EYE_HEIGHT_M)
        lightgbm_scorer = Scorer(bundle.tree_models, bundle.scales, should_compile=False)
        expected_scores = lightgbm_scorer(analysis.indicators, analysis.features)
        for model in bundle.explainers.values():
            model.compute_contributions([analysis.indicators])
    except Exception as error:  # An error of any type must leave the active bundle in use.
        raise InvalidInputError(f"It fails its self-test: {error}") from error
    for name, actual in analysis.scores.items():
        expected = expected_scores[name]
        if not math.isclose(actual, expected, abs_tol=1e-6):
            raise InvalidInputError(
                f"It fails its self-test: {name} is {actual} compiled, and {expected} not."
            )
