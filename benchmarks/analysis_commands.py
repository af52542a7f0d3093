"""The speed of `context`, `layout`, `posts` and `rescore`, on a small and a large input."""

import json
import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import shapely
from measurement import Measurement, TableRow, measure_command, measure_function
from parksight.analysis.layout.schemes import generate_schemes
from parksight.analysis.layout.sites import read_site
from parksight.core.geo.geodesy import Position, translate_position
from parksight.core.tables.reader import read_keyed_rows
from parksight.core.tables.writer import write_csv
from scoring import SMALL_PHOTOS_PATH, write_photo_copies
from support.streetception import write_posts
from support.towns import build_street_grid, write_layer

POST_MODEL_NAME = "HuggingFaceTB/SmolVLM-256M-Instruct"
_OSM_PATH = "field/maps/Helsinki.osm.pbf"
_ORIGIN = Position(50, 10)


def benchmark_analysis(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    yield "Analysis command", "Small", "Large"
    yield _measure_context(data_directory, work_directory)
    yield from _measure_layout(data_directory, work_directory)
    yield from _measure_posts(data_directory, work_directory)
    yield _measure_rescore(data_directory, work_directory)


def _measure_context(data_directory: Path, work_directory: Path) -> TableRow:
    map_paths = [data_directory / _OSM_PATH, _write_synthetic_town(work_directory / "town", 50)]
    return (
        "`context`, Helsinki and 2,500 synthetic blocks",
        *(
            measure_command("context", path, "--out", work_directory / "blocks")
            for path in map_paths
        ),
    )


def _measure_layout(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    site_path = _write_site(work_directory / "site.geojson")
    schemes_directory = work_directory / "schemes"

    def measure_generate_command(scheme_count: int) -> Measurement:
        options = ["--out", schemes_directory, "--count", scheme_count]
        return measure_command("layout", "generate", site_path, *options)

    def measure_generate_function(scheme_count: int) -> Measurement:
        return measure_function(
            partial(generate_schemes, read_site(site_path), "water", scheme_count)
        )

    def measure_plans_command(layout_count: int) -> Measurement:
        options = ["--count", layout_count, "--out", work_directory / f"plans-{layout_count}"]
        return measure_command("layout", "plans", data_directory / _OSM_PATH, *options)

    yield "`layout generate`, 50 and 500", *map(measure_generate_command, (50, 500))
    yield "The same from Python, without files", *map(measure_generate_function, (50, 500))
    scheme_path = schemes_directory / "scheme-001.png"
    yield "`layout check`", measure_command("layout", "check", scheme_path), ""
    yield "`layout plans`, 100 and 1,000", *map(measure_plans_command, (100, 1000))


def _measure_posts(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    reasons_path = write_posts(data_directory, work_directory / "reasons.csv")
    texts = [row["text"] for _, row in read_keyed_rows(reasons_path, ["text"])]

    def measure_import(post_count: int) -> Measurement:
        path = _write_synthetic_posts(work_directory / "posts.csv", texts, post_count)
        return measure_command(
            "posts", "import", path, "--data", work_directory / f"posts-{post_count}"
        )

    def measure_label(post_count: int) -> Measurement:
        measure_import(post_count)
        options = ["--data", work_directory / f"posts-{post_count}", "--model", POST_MODEL_NAME]
        return measure_command("posts", "label", *options)

    yield "`posts import`, 10,000 and 100,000 texts", *map(measure_import, (10_000, 100_000))
    yield "`posts label` with SmolVLM-256M, 1 and 24 texts", *map(measure_label, (1, 24))


def _measure_rescore(data_directory: Path, work_directory: Path) -> TableRow:
    measurements = []
    for view_count in (10, 100):
        photos = write_photo_copies(data_directory / SMALL_PHOTOS_PATH, view_count, work_directory)
        survey_directory = work_directory / f"walk-{view_count}"
        data_option = ["--data", work_directory / f"server-{view_count}"]
        measure_command("score", photos[0].parent, "--out", survey_directory, "--bundle", "fast")
        measure_command("import", survey_directory, *data_option)
        measurements.append(measure_command("rescore", *data_option, "--bundle", "accurate"))
    return "`rescore --bundle accurate`, 10 and 100 views", *measurements


def _write_site(path: Path) -> Path:
    offsets_m = [(0, 0), (25, 3), (28, 18), (4, 22), (0, 0)]
    corners = (translate_position(_ORIGIN, east_m, north_m) for east_m, north_m in offsets_m)
    ring = [(corner.lon, corner.lat) for corner in corners]
    path.write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    return path


def _write_synthetic_posts(path: Path, texts: Sequence[str], post_count: int) -> Path:
    rng = random.Random(0)

    def build_row(index: int) -> dict[str, object]:
        user = rng.randrange(post_count)
        position = translate_position(_ORIGIN, rng.uniform(0, 5000), rng.uniform(0, 5000))
        return {
            "text": texts[index % len(texts)],
            "user": user,
            "time": f"2024-{index % 12 + 1}-{index % 28 + 1} {index % 24}:{index % 59:02}",
            "lat": position.lat,
            "lon": position.lon,
        }

    write_csv(path, ["text", "user", "time", "lat", "lon"], map(build_row, range(post_count)))
    return path


def _write_synthetic_town(directory: Path, blocks_per_side: int) -> Path:
    """Write GIS layers for a grid of 100 m blocks, with 20 buildings a block on average."""
    rng = random.Random(0)
    side_m = blocks_per_side * 100
    block_count = blocks_per_side**2
    points = [
        shapely.Point(rng.uniform(0, side_m), rng.uniform(0, side_m))
        for _ in range(20 * block_count)
    ]
    write_layer(directory / "streets.gpkg", build_street_grid(blocks_per_side))
    footprints = shapely.buffer(points, 6, cap_style="square")
    write_layer(directory / "buildings.gpkg", footprints, floors=[3] * len(points))
    pois = points[::2]
    write_layer(directory / "pois.gpkg", pois, kind=[rng.choice("abcdef") for _ in pois])
    for name in ("heritage", "bus_stops", "open_spaces"):
        write_layer(directory / f"{name}.gpkg", rng.sample(points, block_count // 2))
    return directory
