"""`parksight models use`, `list`, `rollback` and `starter`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ...core.errors import InvalidInputError
from ..extras import require_extra
from ..options import BundleOption, BundleOutputOption
from ..terminal import print_line

if TYPE_CHECKING:
    from ...models.bundle import Bundle

OptionalDataOption = Annotated[
    Path | None,
    Option("--data", metavar="DIR", help="A server's data folder. [default: this machine's own]"),
]


def use_bundle(
    bundle_name: Annotated[
        str, Argument(metavar="bundle", help="fast, accurate, an added segmenter, or a folder.")
    ],
    data_directory: OptionalDataOption = None,
    backbone_directory: Annotated[
        Path | None,
        Option("--backbone", metavar="DIR", help="DINOv2's weights, if they cannot be downloaded."),
    ] = None,
) -> None:
    """Switch to a bundle: on this machine, or with --data on a server and its rigs.

    \b
      parksight models use accurate
    """
    # A rig cannot install all of `server`, and needs only `accurate` to build that bundle.
    with require_extra("server" if data_directory else "accurate"):
        from ...export.provisioning import provide_bundle

        bundle = provide_bundle(bundle_name, backbone_directory=backbone_directory)
        if data_directory:
            _publish_on_server(bundle, data_directory)
        else:
            _activate_locally(bundle)
    _print_bundle("In use", bundle)
    if data_directory:
        print_line("Rigs take it at their next sync.")


@require_extra("server")
def list_bundles(data_directory: OptionalDataOption = None) -> None:
    """Show the bundle in use, and those that a rollback would return to.

    \b
      parksight models list
    """
    if data_directory:
        _print_server_bundles(data_directory)
    else:
        _print_local_bundles()


@require_extra("server")
def roll_back_bundle(data_directory: OptionalDataOption = None) -> None:
    """Go back to the bundle before: on this machine, or with --data on a server and its rigs.

    \b
      parksight models rollback
    """
    if data_directory:
        from ...server.storage.store import ServerStore
        from ...server.sync.releases import roll_back_release

        with ServerStore(data_directory, create=False) as store:
            version = roll_back_release(store).schema.scorer_version
        print_line(f"Back to {version}. Rigs follow at their next sync.")
    else:
        from ...models.registry import BundleRegistry, resolve_bundle

        BundleRegistry().roll_back()
        version = resolve_bundle().schema.scorer_version
        print_line(f"Back to {version}, until the server has a newer bundle.")


@require_extra("server")
def refit_starter_scorer(
    photos_directory: Annotated[
        Path, Argument(metavar="photos", help="A folder of reference photos.")
    ],
    output_directory: BundleOutputOption,
    curves_path: Annotated[
        Path | None, Option("--curves", metavar="TOML", help="Your own copy of starter.toml.")
    ] = None,
    prompts_path: Annotated[
        Path | None,
        Option(
            "--prompts",
            metavar="TOML",
            help="Your own dimensions, each as sentences for and against. Needs the `train` extra.",
        ),
    ] = None,
    include_emotions: Annotated[
        bool,
        Option(
            "--emotions", help="Add safe, lively, beautiful, wealthy, not depressing, not boring."
        ),
    ] = False,
    bundle_name: BundleOption = None,
) -> None:
    """Refit the starter scorer to your own photos, or add dimensions to it.

    \b
      parksight models starter our-parks --out my-bundle
      parksight models starter our-parks --emotions --prompts playful.toml --out my-bundle
    """
    from ...export.bundle_builder import build_starter_bundle
    from ...export.provisioning import provide_bundle
    from ...export.starter import read_starter_config
    from ...survey.discovery import list_images

    config = read_starter_config(
        curves_path, prompts_path=prompts_path, include_emotions=include_emotions
    )
    photo_paths = list_images(photos_directory)
    base_bundle = provide_bundle(bundle_name)
    with require_extra("train"):  # Only for prompts that are not built in.
        bundle = build_starter_bundle(base_bundle, photo_paths, output_directory, config)
    print_line(f"Wrote {bundle.schema.scorer_version}. Use it with: --bundle {output_directory}")


def _publish_on_server(bundle: "Bundle", data_directory: Path) -> None:
    from ...server.storage.store import ServerStore
    from ...server.sync.releases import publish_release

    with ServerStore(data_directory, create=False) as store:
        publish_release(store, bundle)


def _activate_locally(bundle: "Bundle") -> None:
    from ...models.bundle import STARTER_DIRECTORY
    from ...models.registry import BundleRegistry
    from ...models.self_test import run_self_test
    from ...survey.sync.protocol import BUILT_IN_RELEASE

    run_self_test(bundle)
    is_built_in = bundle.directory == STARTER_DIRECTORY
    location = BUILT_IN_RELEASE if is_built_in else bundle.directory.absolute()
    BundleRegistry().activate_bundle(location)


def _print_server_bundles(data_directory: Path) -> None:
    from ...server.storage.store import ServerStore
    from ...server.sync.releases import list_releases

    with ServerStore(data_directory, create=False) as store:
        for index, release in enumerate(reversed(list_releases(store))):
            _print_bundle("In use" if index == 0 else "Before", release.bundle)


def _print_local_bundles() -> None:
    from ...models.bundle import load_bundle
    from ...models.registry import BundleRegistry, resolve_bundle
    from ...survey.sync.protocol import BUILT_IN_RELEASE

    _print_bundle("In use", resolve_bundle())
    registry = BundleRegistry()
    earlier_locations = [BUILT_IN_RELEASE, *registry.history][:-1]
    for location in reversed(earlier_locations):
        with suppress(InvalidInputError):  # A rollback skips a damaged bundle too.
            _print_bundle("Before", load_bundle(location))
    segmenter_names = sorted(path.name for path in registry.segmenters_directory.glob("*"))
    if segmenter_names:
        print_line(f"Segmenters on this machine: fast, {', '.join(segmenter_names)}")


def _print_bundle(status: str, bundle: "Bundle") -> None:
    schema = bundle.schema
    print_line(f"{status}: {schema.scorer_version} with {schema.segmenter_version}")
    for detail in (schema.scorer_note, bundle.manifest.segmenter_licence, bundle.directory):
        print_line(f"  {detail}")
