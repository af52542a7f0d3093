"""The results of a training run, which are stored as JSON and rendered by the report."""

from functools import cached_property, partial
from typing import Annotated

import lightgbm
import numpy as np
from pydantic import BaseModel, PlainSerializer, PlainValidator

from ...calibration.metrics import REGRESSION_METRIC_KEYS, RegressionMetrics
from ...core.stored_keys import StoredKeys
from ..folds import FoldStrategy
from .knees import Knee

FloatArray = Annotated[
    np.ndarray, PlainValidator(partial(np.array, dtype=float)), PlainSerializer(np.ndarray.tolist)
]


class ModelEvaluation(BaseModel, frozen=True):
    """One model's accuracy and explanation. All metrics are out of fold, against the targets."""

    model_config = (
        REGRESSION_METRIC_KEYS
        | StoredKeys(
            "uses_image",
            "beats_mean",
            "is_explained",
            "margin",
            "coverage",
            "observed",
            "predicted",
            "interactions",
            "knees",
            "vif",
            "permutation_p",
            "ablation",
            metrics="accuracy",
            mean_baseline_metrics="baseline",
            indicator_metrics="indicators_only",
            fold_count="blocks",
            feature_names="features",
            excluded_features="left_out",
            feature_matrix="table",
            explainer_text="explainer",
            top_features="drivers",
            baseline_model_metrics="rivals",
        )
    ).model_config

    metrics: RegressionMetrics
    mean_baseline_metrics: RegressionMetrics
    """The metrics of always predicting the train mean."""
    indicator_metrics: RegressionMetrics
    """The metrics of the model without image features."""
    uses_image: bool
    beats_mean: bool
    is_explained: bool
    """Whether the indicators alone beat the mean. If not, their SHAP values are noise."""
    margin: float
    """The half-width of the 90% conformal interval."""
    coverage: float
    """The fraction of each fold's targets within a margin computed from the other folds."""
    fold_count: int
    observed: FloatArray
    predicted: FloatArray

    feature_names: list[str]
    excluded_features: list[str]
    """The non-constant features that feature selection dropped."""
    feature_matrix: FloatArray
    explainer_text: str
    """The model without image features, in LightGBM's text format."""
    top_features: list[str]
    """In descending order of importance. Empty unless `is_explained`."""
    interactions: FloatArray
    """The mean absolute SHAP interaction of each pair of `top_features`."""
    knees: list[Knee]

    baseline_model_metrics: dict[str, RegressionMetrics] = {}
    vif: dict[str, float] = {}
    permutation_p: float | None = None
    ablation: dict[str, float] = {}
    """The decrease in R² without each top feature."""

    @cached_property
    def contributions(self) -> np.ndarray:
        """SHAP values, with one column for each feature and a last one for the base value."""
        booster = lightgbm.Booster(model_str=self.explainer_text)
        return np.asarray(booster.predict(self.feature_matrix, pred_contrib=True))

    def get_shap_values(self, feature_name: str) -> np.ndarray:
        return self.contributions[:, self.feature_names.index(feature_name)]

    def get_feature_values(self, feature_name: str) -> np.ndarray:
        return self.feature_matrix[:, self.feature_names.index(feature_name)]

    def compute_importance(self, feature_name: str) -> float:
        """Return the feature's mean absolute SHAP value."""
        return float(abs(self.get_shap_values(feature_name)).mean())


class ContextAblation(BaseModel, frozen=True):
    """The metrics of the same views, predicted with and without street-block features."""

    model_config = (
        REGRESSION_METRIC_KEYS
        | StoredKeys(
            "with_context", row_count="rows", without_context="without", is_improvement="helps"
        )
    ).model_config

    row_count: int
    with_context: RegressionMetrics
    without_context: RegressionMetrics
    is_improvement: bool


class TargetResult(BaseModel, frozen=True):
    """The evaluation and the promotion decision for one score, or for a table's target."""

    model_config = (
        REGRESSION_METRIC_KEYS
        | StoredKeys(
            "subject",
            "cohort",
            "verdict",
            is_promoted="promoted",
            evaluation="finding",
            fold_strategy="blocking",
            rating_count="ratings",
            noise_ceiling="ceiling",
            is_pooled="borrowed",
            is_simulated="simulated",
            incumbent_metrics="incumbent",
            context_ablation="context",
        )
    ).model_config

    subject: str
    """The dimension's label, or the header of the table's target column."""
    cohort: str = ""
    """The cohort's label. Empty for a table."""
    verdict: str
    """The decision, as a sentence for the user."""
    is_promoted: bool = False
    evaluation: ModelEvaluation
    fold_strategy: FoldStrategy = "space"
    rating_count: int | None = None
    noise_ceiling: float | None = None
    """The R² that a perfect model would reach, given the disagreement between raters."""
    is_pooled: bool = False
    is_simulated: bool = False
    incumbent_metrics: RegressionMetrics | None = None
    context_ablation: ContextAblation | None = None

    @property
    def label(self) -> str:
        return f"{self.subject} for {self.cohort.lower()}" if self.cohort else self.subject

    def serialize_metrics(self) -> dict[str, object]:
        """Return this result's entry in metrics.json, which omits the arrays and the model."""
        evaluation = self.evaluation
        omitted_fields = {
            "metrics",  # Its keys are at the top level.
            "observed",
            "predicted",
            "feature_matrix",
            "explainer_text",
            "interactions",
        }
        return {
            **REGRESSION_METRIC_KEYS.serialize_fields(evaluation.metrics),
            "label": self.label,
            "rows": len(evaluation.observed),
            **self.model_dump(exclude={"evaluation", "subject", "cohort"}),
            **evaluation.model_dump(exclude=omitted_fields),
            "importance": {
                name: evaluation.compute_importance(name) for name in evaluation.top_features
            },
        }


class TrainingReport(BaseModel, frozen=True):
    """The results of one retraining on the server's ratings."""

    model_config = StoredKeys("notes", results="outcomes", feature_labels="labels").model_config

    results: dict[str, TargetResult]
    """The result of each score, by score name."""
    notes: list[str] = []
    """Messages for the user about assumptions made and ratings excluded."""
    feature_labels: dict[str, str] = {}
    """The labels of the features that are not indicators, by feature name."""
