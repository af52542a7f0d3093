"""Writing a bundle's manifest, and replacing the models in its directory."""

import shutil
from pathlib import Path

from ..core.atomic_files import write_file
from ..core.config import write_config
from ..models.bundle import (
    ALERTS_FILE,
    BLOCK_CONTEXT_FILE,
    BUNDLE_FORMAT_VERSION,
    INDICATORS_FILE,
    MANIFEST_FILE,
    OUT_OF_DISTRIBUTION_FILE,
    SCENE_MODEL_FILE,
    SEGMENTER_FILE,
    STARTER_DIRECTORY,
    TENSORRT_SEGMENTER_FILE,
    TREES_DIRECTORY,
    Bundle,
    Manifest,
    compute_checksums,
    load_bundle,
)


def write_manifest(manifest: Manifest, directory: Path) -> Bundle:
    """Write `manifest` with the checksums of the models in `directory`, and load the bundle.

    Call this after writing every other file.
    """
    manifest = manifest.model_copy(update={"checksums": compute_checksums(directory)})
    write_config(manifest, directory / MANIFEST_FILE)
    return load_bundle(directory)


def remove_scorer_files(directory: Path) -> None:
    shutil.rmtree(directory / TREES_DIRECTORY, ignore_errors=True)
    for file_name in (OUT_OF_DISTRIBUTION_FILE, BLOCK_CONTEXT_FILE):
        (directory / file_name).unlink(missing_ok=True)


def add_scene_model(directory: Path) -> None:
    """Copy the built-in `fast`, to estimate the scene and the image embedding for a segmenter."""
    write_file(directory / SCENE_MODEL_FILE, (STARTER_DIRECTORY / SEGMENTER_FILE).read_bytes())


def replace_segmenter(
    base_bundle: Bundle,
    output_directory: Path,
    name: str,
    area_px: int,
    cpu_model: bytes,
    gpu_model: bytes,
    *,
    licence: str,
) -> Bundle:
    """Write a bundle with `base_bundle`'s indicators and alert rules and another segmenter.

    Trees that were trained on ratings are valid only for their original segmenter, so the
    starter's trees replace them.
    """
    scorer_bundle = load_bundle() if base_bundle.manifest.trained_scores else base_bundle
    # Every file is read first, because `output_directory` may be `base_bundle`'s directory.
    contents = {SEGMENTER_FILE: cpu_model, TENSORRT_SEGMENTER_FILE: gpu_model}
    for file_name in (INDICATORS_FILE, ALERTS_FILE):
        contents[file_name] = (base_bundle.directory / file_name).read_bytes()
    for file_name in scorer_bundle.manifest.checksums:
        if file_name.startswith(f"{TREES_DIRECTORY}/"):
            contents[file_name] = (scorer_bundle.directory / file_name).read_bytes()

    remove_scorer_files(output_directory)
    for file_name, content in contents.items():
        write_file(output_directory / file_name, content)
    add_scene_model(output_directory)
    manifest = scorer_bundle.manifest.model_copy(
        update={
            "format_version": BUNDLE_FORMAT_VERSION,
            "segmenter": name,
            "segmenter_area_px": area_px,
            "segmenter_licence": licence,
        }
    )
    return write_manifest(manifest, output_directory)
