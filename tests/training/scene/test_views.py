"""Reading the table of training views."""

import csv
import math
from pathlib import Path

import pytest
from parksight.core.errors import UnreadableFileError
from parksight.training.scene.views import DEFAULT_VIEWS_PATH, read_training_views
from support.media import write_photo

HEADER = "image,left,top,right,bottom,horizon,sightline,close_up,dormancy"


def read_views(directory, *lines):
    write_photo(directory / "a.jpg")
    (directory / "views.csv").write_text("\n".join(lines))
    return read_training_views(directory / "views.csv", directory)


def test_spreadsheet_export_gives_labels_and_a_cropped_image(tmp_path):
    header = HEADER.replace(",", ";").title()

    cropped, unlabelled = read_views(
        tmp_path, "Our views", header, "a.jpg;0,5;0;1;0,5;0,4;OOPXX;0;1", "a.jpg;;;;;;;1;0"
    )

    assert (cropped.horizon, cropped.attributes) == (0.4, (0, 1))
    assert cropped.obstructions == (0, 0, 0.5, 1, 1)
    assert (cropped.read_rgb() == unlabelled.read_rgb()[:210, 280:]).all()
    assert all(map(math.isnan, (unlabelled.horizon, *unlabelled.obstructions)))


@pytest.mark.parametrize(
    ("line", "expected_message"),
    [
        ("b.jpg,,,,,0.5,ooooo,0,0", "line 2: there is no .*b.jpg"),
        ("a.jpg,10,10,200,200,0.5,ooooo,0,0", "box within 0 to 1"),
        ("a.jpg,,,,,0.5,open,0,0", "five of o, p, x"),
        ("a.jpg,,,,,,ooooo,0,0", "the column close_up needs both a 0 and a 1"),
    ],
)
def test_invalid_table_raises_error_that_names_the_cause(tmp_path, line, expected_message):
    with pytest.raises(UnreadableFileError, match=expected_message):
        read_views(tmp_path, HEADER, line)


def test_no_training_image_is_used_for_evaluation():
    def read_image_names(path):
        return {row["image"] for row in csv.DictReader(path.read_text().splitlines())}

    training_images = read_image_names(DEFAULT_VIEWS_PATH)
    alert_images = read_image_names(Path(__file__).parents[3] / "benchmarks/alert-views.csv")

    assert training_images & alert_images == set()
    assert [name for name in training_images if "park-eval" in name or "/val/" in name] == []
