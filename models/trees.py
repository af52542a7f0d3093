"""Predicting scores with tree models: as compiled C if possible, and otherwise with LightGBM."""

import ctypes
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..core.errors import InvalidInputError
from .tree_compiler import PredictFunction, compile_trees, encode_entries

if TYPE_CHECKING:
    import lightgbm

MODEL_FILE = "model.txt"
IMAGE_SCORER_FILE = "image.npy"
EXPLAINER_FILE = "indicators.txt"
CONTEXT_MODEL_DIRECTORY = "situated"
"""The subdirectory of a score's directory for the model that also uses street block features."""
IMAGE_SCORE_FEATURE = "_image"
"""The feature that holds the image scorer's output. It is not a valid indicator name."""

FeatureValues = Mapping[str, float | None]


class TreeModel:
    """One score's directory: a LightGBM model, its generated C and an optional image scorer.

    The image scorer's output is the trees' initial score, and is also one of their features.
    """

    def __init__(self, directory: Path, file_name: str = MODEL_FILE) -> None:
        self.directory = directory
        self._model_text = (directory / file_name).read_text("utf-8")
        match = re.search(r"^feature_names=(.*)$", self._model_text, re.MULTILINE)
        if not match:
            raise InvalidInputError(f"{directory / file_name} is not a LightGBM model.")
        self.feature_names = tuple(match[1].split())
        has_image_scorer = file_name == MODEL_FILE and (directory / IMAGE_SCORER_FILE).exists()
        self.image_weights = np.load(directory / IMAGE_SCORER_FILE) if has_image_scorer else None

    @cached_property
    def context_model(self) -> "TreeModel | None":
        directory = self.directory / CONTEXT_MODEL_DIRECTORY
        return TreeModel(directory) if directory.is_dir() else None

    def load_explainer(self) -> "TreeModel | None":
        """Return the model that uses only indicators, which are what park staff can change.

        A score that comes from prompts alone has none.
        """
        if self.image_weights is None:
            return self
        has_explainer = (self.directory / EXPLAINER_FILE).exists()
        return TreeModel(self.directory, EXPLAINER_FILE) if has_explainer else None

    @cached_property
    def booster(self) -> "lightgbm.Booster":
        try:
            import lightgbm  # Slow to import. If the trees are compiled, only alerts need it.
        except OSError as error:
            raise InvalidInputError(
                "LightGBM cannot load. It needs OpenMP: install libgomp1, or libomp on macOS."
            ) from error
        return lightgbm.Booster(model_str=self._model_text)

    def predict(self, rows: Sequence[FeatureValues]) -> np.ndarray:
        """Return the trees' output for each row, without the image scorer's initial score."""
        matrix = build_feature_matrix(rows, self.feature_names)
        return np.asarray(self.booster.predict(matrix, num_threads=1))

    def compute_contributions(self, rows: Sequence[FeatureValues]) -> dict[str, np.ndarray]:
        """Return each feature's TreeSHAP value for each row, in score units."""
        matrix = build_feature_matrix(rows, self.feature_names)
        contributions = np.asarray(self.booster.predict(matrix, pred_contrib=True, num_threads=1))
        # The last column, which is the expected value, is dropped.
        return dict(zip(self.feature_names, contributions.T, strict=False))


class Scorer:
    """Predicts every score of a bundle for one view at a time. It is thread-safe.

    A score that has a (min, max) in `scales` is clipped to that range.
    """

    def __init__(
        self,
        models: Mapping[str, TreeModel],
        scales: Mapping[str, Sequence[float]] | None = None,
        *,
        should_compile: bool = True,
    ) -> None:
        self._models = models
        self._scales = scales or {}
        context_models = [model.context_model for model in models.values() if model.context_model]
        all_models = [*models.values(), *context_models]
        self._has_image_scorer = any(model.image_weights is not None for model in all_models)
        self._predict_functions = _compile_models(all_models) if should_compile else {}

    @property
    def is_compiled(self) -> bool:
        return bool(self._predict_functions)

    def __call__(
        self, indicators: FeatureValues, features: bytes = b"", context: FeatureValues | None = None
    ) -> dict[str, float]:
        """Return the scores by name.

        `features` is the stored feature vector, which only an image scorer needs. `context` holds
        the features of the view's street block; if it is not empty, context models are used.
        """
        vector = decode_feature_vectors([features])[0] if self._has_image_scorer else np.empty(0)
        scores = {}
        row_cache = {}  # Models that have the same features and initial score share one row.
        for name, base_model in self._models.items():
            model = base_model.context_model if context and base_model.context_model else base_model
            initial_score = 0.0
            if model.image_weights is not None:
                initial_score = float(compute_image_scores(vector, model.image_weights))

            key = (model.feature_names, initial_score)
            if key not in row_cache:
                values = {**indicators, **(context or {}), IMAGE_SCORE_FEATURE: initial_score}
                row = build_feature_matrix([values], model.feature_names)
                row_cache[key] = encode_entries(row) if self._predict_functions else row

            if self._predict_functions:
                result = ctypes.c_double(initial_score)
                self._predict_functions[model](row_cache[key], 0, ctypes.byref(result))
                score = result.value
            else:
                prediction = model.booster.predict(row_cache[key], num_threads=1)
                score = initial_score + np.asarray(prediction).item()
            min_score, max_score = self._scales.get(name, (score, score))
            scores[name] = min(max(score, min_score), max_score)
        return scores


def compute_image_scores(vectors: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Apply a linear model to each vector. The last of `weights` is the intercept.

    Fewer weights than features apply to the start of the vector. The result is rounded through
    float32, as in `build_feature_matrix`.
    """
    scores = vectors[..., : len(weights) - 1] @ weights[:-1] + weights[-1]
    return scores.astype(np.float32).astype(np.float64)


def decode_feature_vectors(features: Sequence[bytes]) -> np.ndarray:
    """Decode stored float16 vectors into a float64 matrix, with one row for each."""
    return np.frombuffer(b"".join(features), "<f2").reshape(len(features), -1).astype(np.float64)


def build_feature_matrix(rows: Sequence[FeatureValues], feature_names: Sequence[str]) -> np.ndarray:
    """Return the trees' input for both training and inference, with NaN for missing values.

    The generated C treats a double whose low 32 bits are all ones as missing. No float32 converts
    to such a double, so every value is rounded through float32.
    """
    values = [[row.get(name) for name in feature_names] for row in rows]
    return np.array(values, np.float32).astype(np.float64)


def _compile_models(models: Sequence[TreeModel]) -> dict[TreeModel, PredictFunction]:
    """Return an empty dict if any model fails to compile."""
    functions = compile_trees(model.directory for model in models)
    return {} if functions is None else dict(zip(models, functions, strict=True))
