"""Selecting the server's views and corrections on which the `fast` segmenter is fine-tuned."""

from collections.abc import Container
from pathlib import Path, PurePath

from ...calibration.segmentation.ground_truth import list_labelme_files
from ...calibration.segmentation.labelme import GroundTruth, read_labelme
from ...core.errors import InvalidInputError, UnreadableFileError
from ...models.bundle import Bundle
from ...survey.records import ScoredView
from ...training.folds import assign_view_folds
from ...training.scorer.rated_views import index_good_views
from ...training.segmenter.fine_tuning import FineTuningExample, FineTuningResult, fine_tune_bundle
from ..storage.catalogue import index_views_by_name
from ..storage.images import get_view_image_name
from ..storage.store import ServerStore
from ..sync.releases import get_active_release
from .rescoring import load_training_nodes

MIN_LOCATION_COUNT = 25
MAX_IMAGE_COUNT = 4000
_VALIDATION_FOLD = 0


def fine_tune_segmenter(
    store: ServerStore,
    teacher: Bundle,
    output_directory: Path,
    *,
    minutes: float,
    corrections_directory: Path | None = None,
) -> FineTuningResult:
    """Write a copy of the active bundle with a fine-tuned segmenter, without promoting it.

    `corrections_directory` holds Labelme files, which override `teacher`. Raises
    `InvalidInputError` if the active segmenter is not `fast`, or if the good views cover fewer
    than `MIN_LOCATION_COUNT` locations.
    """
    base = get_active_release(store).bundle
    if base.manifest.segmenter != "fast":
        raise InvalidInputError(
            f"The server uses {base.manifest.segmenter}, and only `fast` is tuned."
        )
    corrections = _read_corrections(store, corrections_directory) if corrections_directory else {}
    views = _select_views(store, base, corrections)
    location_groups, folds, _ = assign_view_folds(views)
    location_count = len(set(location_groups))
    if location_count < MIN_LOCATION_COUNT:
        raise InvalidInputError(
            f"The server has good views of {location_count} places, and this needs "
            f"{MIN_LOCATION_COUNT}. Survey more first."
        )
    examples = [
        FineTuningExample(
            image_path=store.images_directory / view.view.image_name,
            stored_mask_path=store.images_directory / view.result.mask_name,
            correction=corrections.get(view.view.image_name),
            location_group=location_group,
            is_validation=fold == _VALIDATION_FOLD,
        )
        for view, location_group, fold in zip(
            views, location_groups.tolist(), folds.tolist(), strict=True
        )
    ]
    return fine_tune_bundle(base, teacher, examples, output_directory, minutes=minutes)


def _select_views(
    store: ServerStore, base: Bundle, corrected_image_names: Container[str]
) -> list[ScoredView]:
    """Return up to `MAX_IMAGE_COUNT` good views whose images are stored, corrected views first."""
    views_by_image_name = index_good_views(
        view for node in load_training_nodes(store, base) for view in node.views
    )
    # An image's name is its content hash, so the first names in order are an unbiased sample.
    image_names = [
        name for name in sorted(views_by_image_name) if (store.images_directory / name).exists()
    ]
    image_names.sort(key=lambda name: name not in corrected_image_names)
    return [views_by_image_name[name] for name in image_names[:MAX_IMAGE_COUNT]]


def _read_corrections(store: ServerStore, directory: Path) -> dict[str, GroundTruth]:
    """Return the labels of each Labelme file in `directory`, by the stored name of its image."""
    view_keys_by_name = index_views_by_name(store)
    corrections = {}
    for path in list_labelme_files(directory):
        image_name, ground_truth = read_labelme(path)
        view_key = view_keys_by_name.get(PurePath(image_name).name.casefold())
        if not view_key:
            raise UnreadableFileError(
                path, f"its picture {image_name} is no single view on the server"
            )
        corrections[get_view_image_name(store, view_key)] = ground_truth
    if not corrections:
        raise InvalidInputError(f"{directory} holds no Labelme files.")
    return corrections
