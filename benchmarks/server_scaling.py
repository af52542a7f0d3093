"""How the server's commands and pages scale from 10,000 views to 100,000."""

import random
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from measurement import (
    Measurement,
    TableRow,
    measure_command,
    measure_function,
    read_peak_memory_mb,
)
from parksight.core.geo.geodesy import Position, translate_position
from parksight.core.tables.writer import write_csv
from parksight.models.bundle import load_bundle
from parksight.models.scoring import score
from parksight.survey.discovery import list_images
from parksight.survey.records import ScoredView
from parksight.survey.store import SurveyStore
from playwright.sync_api import sync_playwright
from support.server import ServerProcess

VIEW_COUNTS = (10_000, 100_000)
VIEWS_PER_PARK = 2000
VIEWS_PER_NODE = 4
RATED_VIEW_INTERVAL = 20
RATER_COUNT = 3
JPEG_SIGNATURE = b"\xff\xd8\xff"
PNG_SIGNATURE = b"\x89PNG"


def benchmark_server(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    yield "Server operation", *(f"{view_count:,} views" for view_count in VIEW_COUNTS), "Time ratio"
    photos = list_images(data_directory / "park-photos")[::3]
    real_views = score(photos, out=work_directory / "real", bundle="fast").views
    small_by_label, large_by_label = (
        dict(_measure_operations(real_views, view_count, work_directory / str(view_count)))
        for view_count in VIEW_COUNTS
    )
    for label, small_measurement in small_by_label.items():
        large_measurement = large_by_label[label]
        yield (
            label,
            small_measurement,
            large_measurement,
            f"{large_measurement.duration_s / small_measurement.duration_s:.1f}",
        )


def _measure_operations(
    real_views: Sequence[ScoredView], view_count: int, directory: Path
) -> Iterator[tuple[str, Measurement]]:
    rng = random.Random(0)
    ratings = []
    for park_index in range(view_count // VIEWS_PER_PARK):
        survey_directory = directory / f"surveys/park {park_index}"
        ratings += _write_synthetic_park(survey_directory, park_index, real_views, rng)
    ratings_path = directory / "ratings.csv"
    write_csv(ratings_path, ["image", "rater", "beauty"], ratings)

    data_option = ["--data", directory / "data"]
    yield "`import`", measure_command("import", directory / "surveys", *data_option)
    with ServerProcess(directory / "data") as server:
        yield from _measure_requests(server)
    yield "`report`", measure_command("report", *data_option, "--out", directory / "report.html")
    measure_command("ratings", "import", ratings_path, *data_option)
    yield (
        f"`retrain --trials 10`, one view in {RATED_VIEW_INTERVAL} rated",
        measure_command("retrain", *data_option, "--trials", 10),
    )
    shutil.rmtree(directory)


def _measure_requests(server: ServerProcess) -> Iterator[tuple[str, Measurement]]:
    client = server.create_staff_client()
    client.timeout = None
    survey_id = client.get("/surveys").json()[0]["id"]

    def measure_get(path: str, repeat_count: int) -> Measurement:
        url = server.url + path
        return measure_function(lambda: client.get(url).raise_for_status(), repeat_count)

    paths_by_label = {
        "park list": "/",
        "map of all parks": "/map",
        "map of good views": "/map?quality=good",
        "map of one park of 2,000 views": "/map?park=park 3",
        "one page of the map of all parks": "/map?page=4",
        "image selection for a study": "/studies/new",
        "view list": "/api/v1/views",
        "node report": f"/report/nodes/{survey_id}/n1",
        "20 layouts for a node": f"/layouts/{survey_id}/n1",
    }
    for label, path in paths_by_label.items():
        yield f"HTTP: {label}", measure_get(path, 3)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        headers = {"Authorization": client.headers["Authorization"]}
        page = browser.new_page(extra_http_headers=headers)
        for label, path in (("all parks", "/map"), ("one park", "/map?park=park 3")):
            load_page = partial(page.goto, server.url + path)
            yield f"Chromium: map of {label}", measure_function(load_page, 3)

    for file_name in ("views.csv", "nodes.gpkg"):
        duration_s = measure_get(f"/api/v1/export/{file_name}", 1).duration_s
        peak_memory_mb = read_peak_memory_mb(server.process.pid)
        yield f"HTTP: export {file_name}", Measurement(duration_s, peak_memory_mb)


def _write_synthetic_park(
    survey_directory: Path, park_index: int, real_views: Sequence[ScoredView], rng: random.Random
) -> list[dict]:
    """Write a survey of results sampled from `real_views`, and return simulated rating rows.

    Its nodes are on a 20 m grid, and its image and mask files are stubs.
    """
    park_row, park_column = divmod(park_index, 8)
    origin = translate_position(Position(50, 10), park_column * 1500, park_row * 1500)
    ratings = []
    with SurveyStore(survey_directory) as survey, survey.transaction():
        survey.add_bundle(load_bundle().schema)
        mask_name = survey.store_file(PNG_SIGNATURE, ".png")
        for view_index in range(VIEWS_PER_PARK):
            template = rng.choice(real_views)
            key = f"{park_index}-{view_index}"
            file_name = f"{key}.jpg"
            image_bytes = JPEG_SIGNATURE
            if view_index % RATED_VIEW_INTERVAL == 0:
                image_bytes += key.encode()  # A rated view needs its own image.
                ratings += [
                    {"image": file_name, "rater": rater, "beauty": _simulate_rating(template, rng)}
                    for rater in range(RATER_COUNT)
                ]
            node_index = view_index // VIEWS_PER_NODE
            node_row, node_column = divmod(node_index, 25)
            position = translate_position(origin, node_column * 20, node_row * 20)
            capture = replace(template.capture, id=f"c{key}", source=file_name, position=position)
            image_name = survey.store_file(image_bytes, ".jpg")
            view = replace(template.view, id=f"v{key}", image_name=image_name)
            result = replace(template.result, mask_name=mask_name)
            survey.add_capture(capture, f"n{node_index}", [(view, result)])
    return ratings


def _simulate_rating(view: ScoredView, rng: random.Random) -> int:
    """Return a noisy rating from 1 to 5 that rises with the `pr` indicator up to 0.4."""
    rating = 1.5 + 6 * min(view.result.indicators["pr"] or 0, 0.4) + rng.gauss(0, 0.4)
    return min(max(round(rating), 1), 5)
