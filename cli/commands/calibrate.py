"""`parksight calibrate camera`, `heights` and `segmentation`."""

import json
import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...core.errors import InvalidInputError
from ..extras import require_extra
from ..options import BundleOption, JsonOption
from ..terminal import format_statistic, print_line, print_table

_HEADER_BY_SEGMENTATION_METRIC = {
    "iou": "IoU",
    "dice": "Dice",
    "pixel_accuracy": "Found",
    "mean_error": "Error",
    "bias": "Bias",
}


def measure_lens(
    pictures: Annotated[list[Path], Argument(help="Pictures of a checkerboard, or their folder.")],
    lens_path: Annotated[
        Path, Option("--out", metavar="TOML", help="The lens file to write.")
    ] = Path("lens.toml"),
    board_size: Annotated[
        str, Option("--board", metavar="ACROSSxDOWN", help="Its inner corners.")
    ] = "9x6",
) -> None:
    """Measure a lens's field of view and distortion, for --lens.

    \b
      parksight calibrate camera checkerboard --board 9x6 --out lens.toml
    """
    from ...calibration.camera import calibrate_camera
    from ...core.config import write_config
    from ...survey.discovery import list_images

    corner_counts = _parse_board_size(board_size)
    calibration = calibrate_camera(list_images(*pictures), corner_counts=corner_counts)
    write_config(calibration.lens, lens_path)
    for error in calibration.skipped:
        print_line(f"Skipped {error}")
    print_line(f"Field of view: {calibration.lens.hfov_deg:.1f}° across, once straightened.")
    print_line(
        f"It fits {calibration.image_count} pictures within {calibration.error_px:.2f} px. "
        f"Use it with: --lens {lens_path}"
    )


@require_extra("server")
def compare_eye_heights(
    survey_directory: Annotated[
        Path, Argument(metavar="survey", help="A survey with nodes captured from both heights.")
    ],
    high_m: Annotated[
        float, Option("--high", metavar="METRES", help="The higher eye height.")
    ] = 1.55,
    low_m: Annotated[float, Option("--low", metavar="METRES", help="The lower eye height.")] = 1.20,
    as_json: JsonOption = False,
) -> None:
    """Compare two eye heights: paired r, t-test and bias for each indicator.

    \b
      parksight calibrate heights my-survey
    """
    from ...calibration.heights import HEIGHT_COMPARISON_KEYS, compare_heights
    from ...survey.nodes import read_survey_nodes

    comparisons = compare_heights(read_survey_nodes(survey_directory), high_m=high_m, low_m=low_m)
    if as_json:
        print(json.dumps(list(map(HEIGHT_COMPARISON_KEYS.serialize_fields, comparisons)), indent=2))
        return

    rows = []
    for comparison in comparisons:
        statistics = (
            comparison.high_mean,
            comparison.low_mean,
            comparison.bias,
            *(comparison.bias_interval or (None, None)),
            comparison.r,
            comparison.t,
            comparison.p,
        )
        rows.append(
            [comparison.indicator, str(comparison.pair_count), *map(format_statistic, statistics)]
        )
    high_label = f"{high_m:.2f} m"
    low_label = f"{low_m:.2f} m"
    print_table(["", "pairs", high_label, low_label, "bias", "95% from", "to", "r", "t", "p"], rows)
    print_line(f"Bias is the value at {low_label} minus the value at {high_label}.")


@require_extra("server")
def measure_segmenter(
    labels_path: Annotated[
        Path,
        Argument(
            metavar="labels", help="A folder of Labelme files or PNG masks, or a table of points."
        ),
    ],
    photos_directory: Annotated[
        Path | None,
        Option("--photos", metavar="DIR", help="The photos. [default: beside the labels]"),
    ] = None,
    output_directory: Annotated[
        Path, Option("--out", metavar="DIR", help="For the results.")
    ] = Path("segmentation"),
    bundle_name: BundleOption = None,
) -> None:
    """Measure the segmenter against your labels, and show where it is worst.

    \b
      parksight calibrate segmentation drawn --out segmentation
    """
    from ...calibration.segmentation.ground_truth import read_ground_truths
    from ...calibration.segmentation.report import evaluate_segmenter
    from ...export.provisioning import provide_bundle

    ground_truths = read_ground_truths(labels_path, photos_directory)
    with require_extra("accurate"):
        bundle = provide_bundle(bundle_name)
    report = evaluate_segmenter(ground_truths, bundle, output_directory)
    print_line(
        f"{report.accuracy:.1%} of labelled pixels are right in {len(report.comparisons):,} photos."
    )
    rows = []
    for row in report.rows:
        cells = [
            f"{row[metric]:.3f}" if metric in row else "–"
            for metric in _HEADER_BY_SEGMENTATION_METRIC
        ]
        rows.append([row["indicator"], *cells])
    print_table(["", *_HEADER_BY_SEGMENTATION_METRIC.values()], rows)
    print_line(f"Report: {output_directory / 'report.html'}")


def _parse_board_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([3-9]|[1-9]\d)\s*[xX×*,]\s*([3-9]|[1-9]\d)\s*", text)
    if not match:
        raise InvalidInputError(
            f"Write --board as two counts from 3 to 99, such as 9x6, not {text!r}."
        )
    return int(match[1]), int(match[2])
