"""The format and loading of a bundle: a segmenter, tree models, indicators and alert rules."""

import hashlib
import operator
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated

from pydantic import Field

from ..core.config import ConfigModel, read_config, read_toml, validate_config
from ..core.errors import InvalidInputError
from ..core.geo.geodesy import Position
from ..core.stored_keys import StoredKeys
from ..survey.output_tables import FIXED_COLUMNS
from ..survey.records import BundleSchema
from ..survey.sync.protocol import BUILT_IN_RELEASE
from .alerts import AlertRules, Threshold
from .block_context import BlockContext, deserialize_block_context
from .classes import CLASS_COLOURS
from .indicators import Indicator
from .out_of_distribution import OutOfDistributionDetector, read_out_of_distribution_detector
from .quality import QUALITY_FLAG_MESSAGES
from .trees import IMAGE_SCORE_FEATURE, TreeModel

BUNDLE_FORMAT_VERSION = 2
DEFAULT_SCALE = [1.0, 5.0]
STARTER_DIRECTORY = Path(__file__).parent / "starter"

MANIFEST_FILE = "bundle.toml"
INDICATORS_FILE = "indicators.toml"
ALERTS_FILE = "alerts.toml"
SEGMENTER_FILE = "segmenter.onnx"
TENSORRT_SEGMENTER_FILE = "segmenter-tensorrt.onnx"
SCENE_MODEL_FILE = "scene.onnx"
"""A copy of `fast`, for a segmenter that estimates no scene. Its feature vector comes first."""
OUT_OF_DISTRIBUTION_FILE = "familiarity.npz"
BLOCK_CONTEXT_FILE = "surroundings.json"
TREES_DIRECTORY = "trees"

ColumnName = Annotated[str, Field(pattern="^[a-z][a-z0-9_]*$")]
CohortName = Annotated[str, Field(pattern="^[a-z0-9]+$")]
FloatPair = Annotated[list[float], Field(min_length=2, max_length=2)]


class TrainedScoreMetadata(ConfigModel):
    """The scale, accuracy and provenance of a score that was trained on ratings."""

    model_config = StoredKeys(
        "scale",
        "margin",
        "r2",
        "is_explained",
        "thresholds",
        view_count="views",
        is_pooled="borrowed",
        is_simulated="simulated",
    ).model_config

    scale: FloatPair
    margin: float
    r2: float
    view_count: int
    is_pooled: bool
    """Whether all cohorts' ratings were used, because this cohort had too few."""
    is_simulated: bool
    is_explained: bool
    """Whether the indicators alone beat the mean baseline. If not, no alert cites this score."""
    thresholds: list[Threshold]


class Manifest(ConfigModel):
    """The contents of bundle.toml."""

    model_config = StoredKeys(
        "segmenter",
        "segmenter_area_px",
        "scorer",
        "scorer_note",
        "quartiles",
        format_version="format",
        segmenter_licence="segmenter_terms",
        dimension_labels="dimensions",
        cohort_labels="cohorts",
        starter_scales="scales",
        trained_scores="learnt",
        checksums="files",
    ).model_config

    format_version: int
    segmenter: str
    segmenter_area_px: int = Field(ge=96**2, le=1024**2)
    segmenter_licence: str
    scorer: str
    scorer_note: str
    """The provenance of the scores, which is displayed wherever they are."""
    dimension_labels: dict[ColumnName, str]
    cohort_labels: dict[CohortName, str]
    quartiles: dict[ColumnName, FloatPair]
    """The first and third quartile of each score."""
    starter_scales: dict[ColumnName, FloatPair] = Field({}, exclude_if=operator.not_)
    """The minimum and maximum of each score that came from prompts, until it is trained."""
    trained_scores: dict[ColumnName, TrainedScoreMetadata] = {}  # noqa: RUF012
    checksums: dict[str, str] = {}  # noqa: RUF012
    """The SHA-256 of each model file, by relative path."""

    @property
    def score_names(self) -> list[str]:
        """Each `{dimension}_{cohort}` that has quartiles. A dimension may omit some cohorts."""
        names = (
            f"{dimension}_{cohort}"
            for dimension in self.dimension_labels
            for cohort in self.cohort_labels
        )
        return [name for name in names if name in self.quartiles]


@dataclass(frozen=True)
class Bundle:
    """Models and rules that are versioned and deployed together. See `load_bundle`."""

    directory: Path
    manifest: Manifest
    indicators: dict[str, Indicator]
    alert_rules: AlertRules
    tree_models: dict[str, TreeModel]
    out_of_distribution_detector: OutOfDistributionDetector | None

    @cached_property
    def has_built_in_segmenter(self) -> bool:
        starter_checksums = read_toml(STARTER_DIRECTORY / MANIFEST_FILE)["files"]
        return self.manifest.checksums[SEGMENTER_FILE] == starter_checksums[SEGMENTER_FILE]

    @property
    def has_image_embedding(self) -> bool:
        """Whether the feature vector starts with an estimate of SigLIP 2's image embedding."""
        return self.manifest.format_version >= 2

    @cached_property
    def block_context(self) -> BlockContext | None:
        if BLOCK_CONTEXT_FILE not in self.manifest.checksums:
            return None
        return deserialize_block_context((self.directory / BLOCK_CONTEXT_FILE).read_bytes())

    def get_context_features(self, position: Position | None) -> dict[str, float]:
        """Return the features of the street block at `position`, or an empty dict if unknown."""
        return self.block_context.get_features(position) if self.block_context else {}

    @cached_property
    def explainers(self) -> dict[str, TreeModel]:
        """The indicator-only model of each score that the indicators explain."""
        unexplained_scores = {
            name
            for name, metadata in self.manifest.trained_scores.items()
            if not metadata.is_explained
        }
        return {
            name: explainer
            for name, model in self.tree_models.items()
            if name not in unexplained_scores and (explainer := model.load_explainer())
        }

    @cached_property
    def scales(self) -> dict[str, list[float]]:
        """The minimum and maximum of each score that was trained or comes from prompts."""
        manifest = self.manifest
        trained_scales = {name: score.scale for name, score in manifest.trained_scores.items()}
        scales = manifest.starter_scales | trained_scales
        return {name: scales[name] for name in manifest.score_names if name in scales}

    @cached_property
    def schema(self) -> BundleSchema:
        manifest = self.manifest
        network_checksums = [
            manifest.checksums[file]
            for file in (SEGMENTER_FILE, SCENE_MODEL_FILE)
            if file in manifest.checksums
        ]
        segmenter_id = _hash_values(*network_checksums, manifest.segmenter_area_px)
        scorer_checksums = [
            checksum for file, checksum in sorted(manifest.checksums.items()) if ".onnx" not in file
        ]
        scorer_id = _hash_values(scorer_checksums)
        indicator_definitions = [
            (name, indicator.serialize_for_hash()) for name, indicator in self.indicators.items()
        ]
        measurement_id = _hash_values(segmenter_id, indicator_definitions)
        trained_scores = {
            name: manifest.trained_scores[name]
            for name in manifest.score_names
            if name in manifest.trained_scores
        }
        # Without the default, a server that knows only trained scores' scales accepts the schema.
        scales = {
            name: scale
            for name, scale in self.scales.items()
            if name in trained_scores or scale != DEFAULT_SCALE
        }
        return BundleSchema(
            # Alerts are not stored, so the id excludes their rules and edits need no rescoring.
            bundle_id=_hash_values(measurement_id, scorer_id, manifest.score_names),
            measurement_id=measurement_id,
            segmenter_version=f"{manifest.segmenter}-{segmenter_id[:8]}",
            scorer_version=f"{manifest.scorer}-{scorer_id[:8]}",
            scorer_note=manifest.scorer_note,
            indicator_labels={name: indicator.label for name, indicator in self.indicators.items()},
            fraction_indicators=[
                name for name, indicator in self.indicators.items() if indicator.is_fraction
            ],
            dimension_labels=manifest.dimension_labels,
            cohort_labels=manifest.cohort_labels,
            quartiles={name: manifest.quartiles[name] for name in manifest.score_names},
            margins={name: metadata.margin for name, metadata in trained_scores.items()},
            scales=scales,
            class_colours=CLASS_COLOURS,
            quality_flag_messages=QUALITY_FLAG_MESSAGES,
        )


def get_bundle_directory(location: Path | str) -> Path:
    """Return the directory for `location`, which is a path or `BUILT_IN_RELEASE`."""
    return STARTER_DIRECTORY if str(location) == BUILT_IN_RELEASE else Path(location)


def load_bundle(location: Path | str = BUILT_IN_RELEASE) -> Bundle:
    """Load the bundle in the directory `location`, or the built-in one for `BUILT_IN_RELEASE`.

    Raises `InvalidInputError` if a file is missing, invalid or does not match its checksum.
    """
    directory = get_bundle_directory(location)
    manifest = _read_manifest(directory)
    try:
        (directory / SEGMENTER_FILE).stat()  # Required even if the manifest omits it.
        _verify_checksums(directory, manifest.checksums)
        tree_models = {
            name: TreeModel(directory / TREES_DIRECTORY / name) for name in manifest.score_names
        }
    except OSError as error:
        raise InvalidInputError(f"The bundle lacks {error.filename}.") from error
    indicators = read_config(dict[ColumnName, Indicator], directory / INDICATORS_FILE)
    thresholds = [
        threshold
        for metadata in manifest.trained_scores.values()
        for threshold in metadata.thresholds
    ]
    alert_rules = read_config(AlertRules, directory / ALERTS_FILE).apply_thresholds(thresholds)
    detector = None
    if OUT_OF_DISTRIBUTION_FILE in manifest.checksums:
        detector = read_out_of_distribution_detector(directory / OUT_OF_DISTRIBUTION_FILE)
    bundle = Bundle(directory, manifest, indicators, alert_rules, tree_models, detector)
    _validate_names(bundle)
    return bundle


def compute_checksums(directory: Path) -> dict[str, str]:
    """Return each generated file's SHA-256 by relative path. Users may edit the TOML files."""
    patterns = (
        "[!.]*.onnx",
        OUT_OF_DISTRIBUTION_FILE,
        BLOCK_CONTEXT_FILE,
        f"{TREES_DIRECTORY}/*/**/[!.]*.*",
    )
    return {
        path.relative_to(directory).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for pattern in patterns
        for path in sorted(directory.glob(pattern))
    }


def _read_manifest(directory: Path) -> Manifest:
    path = directory / MANIFEST_FILE
    if not path.is_file():
        raise InvalidInputError(f"{directory} is not a bundle: it has no {MANIFEST_FILE}.")
    values = read_toml(path)
    format_version = values.get("format")
    if format_version not in range(1, BUNDLE_FORMAT_VERSION + 1):
        raise InvalidInputError(
            f"{directory} is a bundle of format {format_version}, and this parksight reads "
            f"formats up to {BUNDLE_FORMAT_VERSION}. Upgrade parksight."
        )
    return validate_config(Manifest, values, source=path)


def _verify_checksums(directory: Path, expected_checksums: Mapping[str, str]) -> None:
    """Raise `InvalidInputError` for the first file that is modified, missing or unlisted."""
    actual_checksums = compute_checksums(directory)
    for file in sorted({*expected_checksums, *actual_checksums}):
        expected = expected_checksums.get(file, "no file")
        actual = actual_checksums.get(file, "no file")
        if actual != expected:
            raise InvalidInputError(
                f"The bundle {directory} is damaged. "
                f"Checksum mismatch for {file}: expected {expected}, got {actual}."
            )


def _validate_names(bundle: Bundle) -> None:
    """Raise `InvalidInputError` if an indicator or score name is undefined or is not unique."""

    def reject_names(names: Set[str], problem: str) -> None:
        if names:
            raise InvalidInputError(
                f"The bundle {bundle.directory} {problem}: {', '.join(sorted(names))}."
            )

    referenced_names = bundle.alert_rules.indicator_names
    for model in chain(bundle.tree_models.values(), bundle.explainers.values()):
        referenced_names.update(model.feature_names)

    undefined_indicators = referenced_names - {IMAGE_SCORE_FEATURE, *bundle.indicators}
    reject_names(undefined_indicators, f"uses indicators that {INDICATORS_FILE} does not define")
    undefined_scores = bundle.manifest.quartiles.keys() - bundle.tree_models.keys()
    reject_names(undefined_scores, "has no dimension or cohort for")
    duplicate_columns = bundle.indicators.keys() & {*FIXED_COLUMNS, *bundle.tree_models}
    reject_names(duplicate_columns, "reuses the column names")


def _hash_values(*values: object) -> str:
    """Hash the `repr` of `values`. The result is stored, so pass only built-in types."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
