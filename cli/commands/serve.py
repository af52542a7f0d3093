"""`parksight serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..extras import require_extra
from ..options import DataOption, PublicUrlOption


@require_extra("server")
def start_server(
    data_directory: DataOption,
    port: Annotated[int, Option("--port", metavar="N", help="The port to listen on.")] = 8000,
    host: Annotated[
        str, Option("--host", metavar="ADDRESS", help="0.0.0.0 opens it to the network, with TLS.")
    ] = "127.0.0.1",
    public_url: PublicUrlOption = None,
    certificate_path: Annotated[
        Path | None, Option("--cert", metavar="PEM", help="A certificate from an authority.")
    ] = None,
    key_path: Annotated[
        Path | None, Option("--key", metavar="PEM", help="Its private key.")
    ] = None,
    check_bundle_name: Annotated[
        str,
        Option(
            "--check-bundle",
            metavar="NAME|DIR",
            envvar="PARKSIGHT_CHECK_BUNDLE",
            help="The model that looks for people and vehicles before raters see a picture.",
        ),
    ] = "accurate",
    backbone_directory: Annotated[
        Path | None,
        Option("--backbone", metavar="DIR", help="DINOv2's weights, if they cannot be downloaded."),
    ] = None,
) -> None:
    """Run the server that rigs sync to, staff browse and raters rate on.

    \b
      parksight serve --data parks
    """
    from ...server.web.service import run_server

    run_server(
        data_directory,
        host=host,
        port=port,
        url=public_url,
        certificate_path=certificate_path,
        key_path=key_path,
        check_bundle_name=check_bundle_name,
        backbone_directory=backbone_directory,
    )
