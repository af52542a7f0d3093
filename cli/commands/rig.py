"""The commands that read the rig's configuration: `rig`, `doctor`, `qr` and `engine`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from ...core.formatting import format_count
from ..extras import require_extra
from ..options import BundleOption
from ..terminal import print_line, suppress_info_logs

ConfigOption = Annotated[
    Path | None, Option("--config", metavar="TOML", help="The rig's settings. Options override it.")
]
CameraOption = Annotated[
    str | None,
    Option(
        "--camera",
        metavar="URI",
        help="csi://0, /dev/video0, rtsp://…, osc://HOST or a video file.",
    ),
]
GpsdOption = Annotated[
    str | None, Option("--gpsd", metavar="HOST:PORT", help="[default: localhost:2947]")
]
SurveyOption = Annotated[
    Path | None, Option("--out", metavar="DIR", help="The survey folder to make or add to.")
]
PortOption = Annotated[
    int | None, Option("--port", metavar="N", help="The page's port. [default: 8080]")
]


@require_extra("accurate")
def start_rig(
    config_path: ConfigOption = None,
    camera_uri: CameraOption = None,
    gpsd_address: GpsdOption = None,
    survey_directory: SurveyOption = None,
    spacing_m: Annotated[
        float | None, Option("--every", metavar="METRES", help="Between captures. [default: 20]")
    ] = None,
    port: PortOption = None,
    host: Annotated[
        str | None,
        Option("--host", metavar="ADDRESS", help="Where the page listens. [default: everywhere]"),
    ] = None,
    protocol: Annotated[
        str | None,
        Option("--protocol", metavar="NAME", help="auto, stop or manual. [default: auto]"),
    ] = None,
    height: Annotated[
        str | None,
        Option("--height", metavar="METRES", help="Eye height, or both. [default: 1.55]"),
    ] = None,
    zone: Annotated[
        str | None, Option("--zone", metavar="NAME", help="waterfront, play or rest.")
    ] = None,
    route_plan_path: Annotated[
        Path | None, Option("--plan", metavar="PATH", help="A plan, or a past survey.")
    ] = None,
    is_panorama: Annotated[
        bool | None,
        Option("--panorama/--no-panorama", help="Whether the camera streams a 2:1 sphere."),
    ] = None,
    child_camera_uri: Annotated[
        str | None, Option("--child-camera", metavar="URI", help="A second camera at 1.20 m.")
    ] = None,
    lens_path: Annotated[
        Path | None, Option("--lens", metavar="TOML", help="From `calibrate camera`.")
    ] = None,
    bundle_name: BundleOption = None,
) -> None:
    """Capture and score live, with alerts on the crew's phone.

    \b
      parksight rig --camera csi://0 --gpsd localhost:2947 --out my-survey
    """
    from ...device.config import load_rig_config
    from ...device.service import run_rig
    from ...export.provisioning import build_bundle_if_missing
    from ...survey.outputs import REPORT_FILE

    config = load_rig_config(
        config_path,
        camera=camera_uri,
        gpsd=gpsd_address,
        out=survey_directory,
        every=spacing_m,
        port=port,
        host=host,
        protocol=protocol,
        height=height,
        zone=zone,
        plan=route_plan_path,
        panorama=is_panorama,
        child_camera=child_camera_uri,
        lens=lens_path,
        bundle=bundle_name,
    )
    build_bundle_if_missing(config.bundle)
    good_node_count = run_rig(config, on_ready=_print_page_urls)
    print_line(
        f"The survey has {format_count(good_node_count, 'good node')}. "
        f"Report: {config.survey_directory / REPORT_FILE}"
    )


def check_rig(
    config_path: ConfigOption = None,
    camera_uri: CameraOption = None,
    gpsd_address: GpsdOption = None,
    survey_directory: SurveyOption = None,
    bundle_name: BundleOption = None,
    timeout_s: Annotated[
        float, Option("--wait", metavar="SECONDS", help="For a picture, and for a fix.")
    ] = 10,
) -> None:
    """Check the camera, GPS, clock, disk, bundle and back end, and time the pipeline.

    \b
      parksight doctor --config /etc/parksight/rig.toml
    """
    from ...device.config import load_rig_config
    from ...device.doctor import CheckResult, run_checks
    from ...export.provisioning import is_build_required

    config = load_rig_config(
        config_path,
        require_complete=False,
        camera=camera_uri,
        gpsd=gpsd_address,
        out=survey_directory,
        bundle=bundle_name,
    )
    has_failed = False
    with suppress_info_logs():  # The checks report the back end's state themselves.
        for result in run_checks(config, timeout_s=timeout_s):
            if result.component == "bundle" and is_build_required(config.bundle):
                result = CheckResult(
                    "bundle",
                    "`accurate` is not prepared on this machine yet.",
                    "Run `parksight engine --bundle accurate` once, while online.",
                )
            status = "MEND" if result.advice else "ok"
            print_line(f"{status:<5}{result.component:<10}{result.message}")
            if result.advice:
                has_failed = True
                print_line(f"{'':<15}{result.advice}")
    if has_failed:
        raise typer.Exit(1)


def show_qr_code(
    config_path: ConfigOption = None,
    host: Annotated[
        str | None, Option("--host", metavar="ADDRESS", help="The rig's address on its Wi-Fi.")
    ] = None,
    port: PortOption = None,
    output_path: Annotated[
        Path | None, Option("--out", metavar="PNG", help="Save the code, to print it.")
    ] = None,
    renew_token: Annotated[
        bool, Option("--renew", help="Void the old code from the rig's next start.")
    ] = False,
) -> None:
    """Show the QR code that opens this rig's page.

    \b
      parksight qr --host 10.42.0.1 --out card.png
    """
    import segno

    from ...core.atomic_files import open_atomic
    from ...device.config import load_rig_config
    from ...device.web.access import list_page_urls, load_or_create_token

    config = load_rig_config(config_path, require_complete=False, host=host, port=port)
    url = list_page_urls(config.host, config.port, load_or_create_token(renew=renew_token))[0]
    qr_code = segno.make_qr(url)
    if output_path:
        with open_atomic(output_path, private=True) as file:
            qr_code.save(file, kind="png", scale=12)
    else:
        qr_code.terminal(compact=True)
    print(url)


@require_extra("accurate")
def prepare_engine(config_path: ConfigOption = None, bundle_name: BundleOption = None) -> None:
    """Build the TensorRT engine and compile the trees now, so that the rig starts quickly.

    \b
      parksight engine --config /etc/parksight/rig.toml
    """
    from ...device.config import load_rig_config
    from ...export.provisioning import provide_bundle
    from ...models.backend_selection import FallbackBackend
    from ...models.pipeline import Pipeline

    config = load_rig_config(config_path, require_complete=False, bundle=bundle_name)
    bundle = provide_bundle(config.bundle)
    backend = FallbackBackend(bundle)
    tree_status = "compiled" if Pipeline(bundle, backend).scorer.is_compiled else "run by LightGBM"
    print_line(f"The segmenter runs on {backend.name}, and the trees are {tree_status}.")
    if backend.fallback_reason:
        raise typer.Exit(1)


def _print_page_urls(urls: list[str]) -> None:
    import segno

    if sys.stdout.isatty():
        segno.make_qr(urls[0]).terminal(compact=True)
    for url in urls:
        print_line(f"Open {url}")
