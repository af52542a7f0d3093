"""Writing the bundle that contains the promoted models."""

import io
import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from ...core.atomic_files import write_file
from ...export.bundle_builder import compute_quartiles
from ...export.bundle_writer import write_manifest
from ...export.trees import write_trees
from ...models.alerts import Threshold
from ...models.block_context import BLOCK_FEATURE_PREFIX, BlockContext
from ...models.bundle import (
    BLOCK_CONTEXT_FILE,
    OUT_OF_DISTRIBUTION_FILE,
    TREES_DIRECTORY,
    Bundle,
    Manifest,
    TrainedScoreMetadata,
)
from ...models.out_of_distribution import (
    OutOfDistributionDetector,
    fit_out_of_distribution_detector,
)
from ...models.trees import (
    CONTEXT_MODEL_DIRECTORY,
    EXPLAINER_FILE,
    IMAGE_SCORER_FILE,
    Scorer,
    TreeModel,
)
from ...survey.records import Node
from ..folds import assign_view_folds
from .candidates import Candidate
from .cohorts import DEFAULT_COHORT
from .estimated_scores import list_estimated_scores, write_estimated_score
from .priors import copy_starter_model, find_starter_models, get_score_scale
from .rated_views import RatedViews
from .tuning import SelectedModels

_Value = TypeVar("_Value")
_SEASONAL_INDICATORS = {"dormancy"}
"""They help to predict ratings, but staff cannot change them, so they get no alert threshold."""


def fit_detector_to_rated_views(
    rated_view_sets: Iterable[RatedViews], bundle: Bundle
) -> OutOfDistributionDetector:
    """Fit an out-of-distribution detector to the distinct images in `rated_view_sets`."""
    views_by_image = {
        view.view.image_name: view for rated_views in rated_view_sets for view in rated_views.views
    }
    views = list(views_by_image.values())
    _, folds, _ = assign_view_folds(views)
    return fit_out_of_distribution_detector(
        [view.result.indicators for view in views],
        [view.result.features for view in views],
        bundle.schema.fraction_indicators,
        folds,
    )


def write_trained_bundle(
    base_bundle: Bundle,
    candidates: Mapping[str, Candidate],
    rated_score_names: Collection[str],
    detector: OutOfDistributionDetector,
    nodes: Sequence[Node],
    block_context: BlockContext | None,
    output_directory: Path,
) -> Bundle:
    """Write a copy of `base_bundle` in which the scores of `candidates` are replaced or added.

    In their dimensions, a score that is not in `rated_score_names` is estimated from a candidate.
    The reference quartiles of all these scores are computed from `nodes`.
    """
    shutil.copytree(base_bundle.directory, output_directory, dirs_exist_ok=True)
    write_file(output_directory / OUT_OF_DISTRIBUTION_FILE, detector.to_bytes())
    trees_directory = output_directory / TREES_DIRECTORY
    models = {
        name: _write_candidate(candidate, base_bundle, trees_directory / name)
        for name, candidate in candidates.items()
    }
    unrated_scores = _find_unrated_scores(base_bundle, candidates.values(), rated_score_names)
    for name, source in unrated_scores.items():
        shutil.rmtree(trees_directory / name)
        if model := _estimate_score(name, source, base_bundle, nodes, trees_directory):
            models[name] = model
    if block_context and any(model.context_model for model in models.values()):
        positions = [node.position for node in nodes if node.position]
        _write_block_context(block_context.select_nearby_blocks(positions), output_directory)

    metadata = {name: _build_score_metadata(candidate) for name, candidate in candidates.items()}
    scales = base_bundle.scales | {name: score.scale for name, score in metadata.items()}
    scorer = Scorer(models, scales)
    node_scores = _compute_node_scores(scorer, nodes, block_context)
    quartiles = dict(zip(models, map(compute_quartiles, np.transpose(node_scores)), strict=True))
    dimension_labels = {
        candidate.dimension: candidate.rated_views.responses.dimension.label
        for candidate in candidates.values()
    }

    base_manifest = base_bundle.manifest
    trained_scores = _omit_keys(base_manifest.trained_scores, unrated_scores) | metadata
    is_simulated = any(score.is_simulated for score in trained_scores.values())
    manifest = base_manifest.model_copy(
        update={
            "scorer": "simulated" if is_simulated else "trained",
            "dimension_labels": base_manifest.dimension_labels | dimension_labels,
            "quartiles": _omit_keys(base_manifest.quartiles, unrated_scores.keys() - models)
            | quartiles,
            "trained_scores": trained_scores,
        }
    )
    scorer_note = _format_scorer_note(manifest, list_estimated_scores(manifest, output_directory))
    manifest = manifest.model_copy(update={"scorer_note": scorer_note})
    return write_manifest(manifest, output_directory)


def _write_candidate(candidate: Candidate, base_bundle: Bundle, directory: Path) -> TreeModel:
    shutil.rmtree(directory, ignore_errors=True)
    _write_models(candidate.base_result.models, directory)
    if candidate.best_result is not candidate.base_result:
        _write_models(candidate.best_result.models, directory / CONTEXT_MODEL_DIRECTORY)
    if starter := find_starter_models(base_bundle, candidate.dimension).get(candidate.cohort):
        copy_starter_model(starter, directory)
    return TreeModel(directory)


def _find_unrated_scores(
    bundle: Bundle, candidates: Iterable[Candidate], rated_score_names: Collection[str]
) -> dict[str, Candidate]:
    """Return each score in `bundle` that must follow a candidate, with that candidate.

    Such a score has the candidate's dimension and scale, and was never trained on its own cohort.
    Of several candidates, the default cohort's is preferred.
    """
    source_by_score = {}
    for candidate in sorted(candidates, key=lambda candidate: candidate.cohort == DEFAULT_COHORT):
        scale = list(candidate.rated_views.responses.dimension.scale)
        for cohort in bundle.manifest.cohort_labels:
            name = f"{candidate.dimension}_{cohort}"
            metadata = bundle.manifest.trained_scores.get(name)
            has_own_ratings = name in rated_score_names or (metadata and not metadata.is_pooled)
            has_same_scale = name in bundle.tree_models and get_score_scale(bundle, name) == scale
            if has_same_scale and not has_own_ratings:
                source_by_score[name] = candidate
    return source_by_score


def _estimate_score(
    score_name: str, source: Candidate, bundle: Bundle, nodes: Sequence[Node], trees_directory: Path
) -> TreeModel | None:
    """Write the score from `source`'s model, or return None if it has no starter model."""
    starters = find_starter_models(bundle, source.dimension)
    _, cohort = score_name.rsplit("_", 1)
    if cohort not in starters:
        return None
    return write_estimated_score(
        TreeModel(trees_directory / f"{source.dimension}_{source.cohort}"),
        starters.get(source.cohort, starters[cohort]),
        starters[cohort],
        [view.result.indicators for node in nodes for view in node.good_views],
        trees_directory / score_name,
    )


def _omit_keys(mapping: Mapping[str, _Value], keys: Collection[str]) -> dict[str, _Value]:
    return {key: value for key, value in mapping.items() if key not in keys}


def _write_models(models: SelectedModels, directory: Path) -> None:
    write_trees(models.best_model.booster, directory)
    if models.best_model.image_weights is not None:
        buffer = io.BytesIO()
        np.save(buffer, models.best_model.image_weights)
        write_file(directory / IMAGE_SCORER_FILE, buffer.getvalue())
        explainer_text = models.indicator_model.booster.model_to_string()
        write_file(directory / EXPLAINER_FILE, explainer_text.encode())


def _write_block_context(block_context: BlockContext, bundle_directory: Path) -> None:
    """Write `block_context`, and delete older context models that need a variable it lacks."""
    write_file(bundle_directory / BLOCK_CONTEXT_FILE, block_context.to_bytes())
    pattern = f"{TREES_DIRECTORY}/*/{CONTEXT_MODEL_DIRECTORY}"
    for model_directory in list(bundle_directory.glob(pattern)):
        required_features = {
            name
            for name in TreeModel(model_directory).feature_names
            if name.startswith(BLOCK_FEATURE_PREFIX)
        }
        if not required_features <= set(block_context.labels):
            shutil.rmtree(model_directory)


def _compute_node_scores(
    scorer: Scorer, nodes: Sequence[Node], block_context: BlockContext | None
) -> list[np.ndarray]:
    """Return the mean of each score over a node's good views, for each node that has any."""
    node_scores = []
    for node in nodes:
        context = block_context and block_context.get_features(node.position)
        view_scores = [
            list(scorer(view.result.indicators, view.result.features, context).values())
            for view in node.good_views
        ]
        if view_scores:
            node_scores.append(np.mean(view_scores, axis=0))
    return node_scores


def _build_score_metadata(candidate: Candidate) -> TrainedScoreMetadata:
    evaluation = candidate.base_result.evaluation
    responses = candidate.rated_views.responses
    thresholds = [
        Threshold(
            indicator=knee.feature, side=knee.side, value=knee.value, low=knee.low, high=knee.high
        )
        for knee in evaluation.knees
        if knee.side and knee.feature not in _SEASONAL_INDICATORS
    ]
    return TrainedScoreMetadata(
        scale=list(responses.dimension.scale),
        margin=round(max(evaluation.margin, candidate.best_result.evaluation.margin), 4),
        r2=round(evaluation.metrics.r2, 3),
        view_count=len(evaluation.observed),
        is_pooled=candidate.is_pooled,
        is_simulated=responses.is_simulated,
        is_explained=evaluation.is_explained,
        thresholds=thresholds,
    )


def _format_scorer_note(manifest: Manifest, estimated_names: Sequence[str]) -> str:
    """Return the statement of where the scores come from, which is shown beside them."""
    trained_scores = manifest.trained_scores
    source = "SIMULATED ratings, not people's," if manifest.scorer == "simulated" else "ratings"
    view_count = max(score.view_count for score in trained_scores.values())
    names_by_origin = {
        "From each age group's own answers": [
            name for name, score in trained_scores.items() if not score.is_pooled
        ],
        "From all raters together, of any or unknown age": [
            name for name, score in trained_scores.items() if score.is_pooled
        ],
        "Only estimated from other age groups, and not checked": estimated_names,
        "Still starter scores, fitted to no ratings": [
            name for name in manifest.score_names if name not in {*trained_scores, *estimated_names}
        ],
    }
    sentences = [
        f"{origin}: {_format_score_list(names, manifest)}."
        for origin, names in names_by_origin.items()
        if names
    ]
    return " ".join([f"Trained on {source} of {view_count:,} views.", *sentences])


def _format_score_list(score_names: Sequence[str], manifest: Manifest) -> str:
    """List scores by dimension. Cohorts are named unless all of them are listed."""
    entries = []
    for dimension, dimension_label in manifest.dimension_labels.items():
        cohort_label_by_score = {
            f"{dimension}_{cohort}": cohort_label
            for cohort, cohort_label in manifest.cohort_labels.items()
        }
        listed_labels = [
            label for name, label in cohort_label_by_score.items() if name in score_names
        ]
        if not listed_labels:
            continue
        if len(listed_labels) == len(cohort_label_by_score):
            entries.append(dimension_label)
        else:
            entries.append(f"{dimension_label} ({', '.join(listed_labels)})")
    return ", ".join(entries).lower()
