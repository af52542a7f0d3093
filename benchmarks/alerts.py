"""The precision and recall of the built-in alerts, and their stability when the camera tilts.

python benchmarks/alerts.py DATA [tune report]
"""

import csv
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from alert_views import (
    CAUSES,
    LabelledView,
    cut_panorama,
    read_labelled_views,
    render_view,
    tilt_photo,
)
from cli_process import run_parksight
from measurement import TableRow, print_markdown_table
from parksight.core.media.encoding import encode_jpeg

SPLITS = ("tune", "report")
TILT_DEG = 15

LabelledResult = tuple[LabelledView, set[str]]
"""A view, with its output from `score_images`."""


def score_images(images: Iterable[np.ndarray]) -> list[set[str]]:
    """Return each image's alert causes and `qc` values from `parksight score`.

    The files have no metadata, so each is a node by itself, and its pitch is not recorded.
    """
    with tempfile.TemporaryDirectory() as directory_name:
        image_directory = Path(directory_name, "images")
        survey_directory = Path(directory_name, "survey")
        image_directory.mkdir()
        for index, rgb in enumerate(images):
            (image_directory / f"{index}.jpg").write_bytes(encode_jpeg(rgb, quality=95))
        run_parksight("score", image_directory, "--out", survey_directory)
        node_rows = read_csv_rows(survey_directory / "nodes.csv")
        view_rows = read_csv_rows(survey_directory / "views.csv")
    causes_by_node = {row["node_id"]: row["alert_causes"].split() for row in node_rows}
    view_rows.sort(key=lambda row: int(Path(row["source"]).stem))
    return [{*causes_by_node[row["node_id"]], *row["qc"].split()} for row in view_rows]


def read_csv_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def format_fraction(outcomes: Sequence[bool]) -> str:
    """Return the fraction of `outcomes` that are true, with its counts."""
    return f"{np.mean(outcomes):.2f} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "no views"


def tabulate_accuracy(results: Sequence[LabelledResult]) -> Iterator[TableRow]:
    """A doubtful view is never a positive, so it affects only the precision."""
    yield "Cause", "Precision", "Precision, doubtful as false", "Recall"
    for name in (*CAUSES, "close_up"):
        raised_labels = [view.labels[name] for view, outputs in results if name in outputs]
        yield (
            f"`{name}`",
            format_fraction([label for label in raised_labels if label is not None]),
            format_fraction([bool(label) for label in raised_labels]),
            format_fraction([name in outputs for view, outputs in results if view.labels[name]]),
        )


def tabulate_exemptions(results: Sequence[LabelledResult]) -> Iterator[TableRow]:
    close_ups = [outputs for view, outputs in results if view.labels["close_up"]]
    others = [outputs for view, outputs in results if not view.labels["close_up"]]
    dormant = [
        outputs for view, outputs in results if view.labels["dormant"] and not view.labels["gvi"]
    ]
    outcomes_by_label = {
        "Close-ups with an alert": [not outputs.isdisjoint(CAUSES) for outputs in close_ups],
        "Close-ups with any quality flag": ["ok" not in outputs for outputs in close_ups],
        "Other views with any quality flag": ["ok" not in outputs for outputs in others],
        "Dormant planting with a `gvi` alert": ["gvi" in outputs for outputs in dormant],
    }
    yield "Views", "Fraction"
    for label, outcomes in outcomes_by_label.items():
        yield label, format_fraction(outcomes)


def render_tilt_pairs(view: LabelledView) -> list[tuple[np.ndarray, np.ndarray]]:
    """Return pairs of images whose pitches differ by `TILT_DEG`."""
    if view.crop is None:
        down, level, up = (
            cut_panorama(view.path, view.yaw_deg, pitch_deg)
            for pitch_deg in (-TILT_DEG, 0, TILT_DEG)
        )
        return [(level, down), (level, up)]
    rgb = render_view(view)
    return [(tilt_photo(rgb, -TILT_DEG / 2), tilt_photo(rgb, TILT_DEG / 2))]


def benchmark_tilt(views: Sequence[LabelledView]) -> Iterator[TableRow]:
    yield f"`vod` alert changes with {TILT_DEG}° of tilt", "All pairs", "Labelled blocked"
    views_by_kind = {
        "Panoramas": [view for view in views if view.crop is None],
        "Photos": [view for view in views if view.crop is not None],
    }
    for kind, kind_views in views_by_kind.items():
        pairs = [(view, pair) for view in kind_views for pair in render_tilt_pairs(view)]
        outputs = score_images(image for _, pair in pairs for image in pair)
        changes = [
            (view, ("vod" in first) != ("vod" in second))
            for (view, _), first, second in zip(pairs, outputs[::2], outputs[1::2], strict=True)
        ]
        yield (
            kind,
            format_fraction([has_changed for _, has_changed in changes]),
            format_fraction([has_changed for view, has_changed in changes if view.labels["vod"]]),
        )


def main() -> None:
    all_views = read_labelled_views(Path(sys.argv[1]))
    for split in sys.argv[2:] or SPLITS:
        views = [view for view in all_views if view.split == split]
        results = list(zip(views, score_images(map(render_view, views)), strict=True))
        tilt_rows = list(benchmark_tilt(views))
        print(f"\n## {split}: {len(views)} views\n")
        print_markdown_table(tabulate_accuracy(results))
        print_markdown_table(tabulate_exemptions(results))
        print_markdown_table(tilt_rows)


if __name__ == "__main__":
    main()
