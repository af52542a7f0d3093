"""`parksight report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..extras import require_extra
from ..options import DataOption
from ..terminal import print_line


@require_extra("server")
def write_report(
    data_directory: DataOption,
    output_path: Annotated[Path, Option("--out", metavar="FILE", help="Or a folder.")] = Path(
        "report.html"
    ),
    park_name: Annotated[
        str | None, Option("--park", metavar="NAME", help="Only this park.")
    ] = None,
) -> None:
    """Write the work list, maps and SHAP analysis as one HTML file that prints.

    \b
      parksight report --data parks --out report.html
    """
    from ...core.atomic_files import write_file
    from ...server.report.documents import render_park_report
    from ...server.retraining.rescoring import rescore_stale_views
    from ...server.storage.store import ServerStore
    from ...server.sync.releases import get_active_release

    if output_path.is_dir() or not output_path.suffix:
        output_path /= "report.html"
    with ServerStore(data_directory, create=False) as store:
        rescore_stale_views(store, get_active_release(store).bundle)
        html = render_park_report(store, park=park_name)
    write_file(output_path, html.encode())
    print_line(f"Wrote {output_path}")
