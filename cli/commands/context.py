"""`parksight context`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...core.formatting import format_count
from ..extras import require_extra
from ..terminal import print_line


@require_extra("server")
def measure_blocks(
    map_paths: Annotated[
        list[Path],
        Argument(metavar="MAP...", help="An OpenStreetMap extract, GIS layers, or both."),
    ],
    output_directory: Annotated[
        Path, Option("--out", metavar="DIR", help="Where to write the blocks.")
    ],
    survey_directories: Annotated[
        list[Path] | None,
        Option("--survey", metavar="DIR", help="Take pictures' values from it. Repeatable."),
    ] = None,
    data_directory: Annotated[
        Path | None, Option("--data", metavar="DIR", help="Or from all of a server's surveys.")
    ] = None,
    communities_path: Annotated[
        Path | None,
        Option("--communities", metavar="TABLE", help="Years built, households and activity."),
    ] = None,
) -> None:
    """Cut a town into street blocks, and measure 22 variables of each.

    \b
      parksight context city.osm.pbf --survey my-survey --out blocks
    """
    from ...analysis.context.study import MAP_FILE, measure_context
    from ...server.retraining.rescoring import load_training_nodes
    from ...server.storage.store import ServerStore
    from ...server.sync.releases import get_active_bundle
    from ...survey.nodes import read_survey_nodes

    nodes = [
        node for directory in survey_directories or () for node in read_survey_nodes(directory)
    ]
    if data_directory:
        with ServerStore(data_directory, create=False) as store:
            nodes += load_training_nodes(store, get_active_bundle(store))
    study = measure_context(
        map_paths, output_directory=output_directory, nodes=nodes, communities_path=communities_path
    )
    area_km2 = study.blocks["area_km2"].sum()
    print_line(f"{format_count(len(study.blocks), 'block')}, over {area_km2:.2f} km².")
    for note in study.notes:
        print_line(note)
    print_line(f"Wrote blocks.gpkg, blocks.csv and {output_directory / MAP_FILE}")
