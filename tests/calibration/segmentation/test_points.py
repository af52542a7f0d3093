import numpy as np
import pytest
from parksight.calibration.segmentation.points import LabelledPoint, read_points
from parksight.core.errors import UnreadableFileError
from parksight.models.classes import get_class_indices


def write_points(directory, rows):
    path = directory / "a.csv"
    path.write_text("\n".join(["image,x,y,label,also,to_x,to_y", *rows, ""]))
    return path


def test_stroke_gives_evenly_spaced_points_including_endpoints(tmp_path):
    strokes = np.random.default_rng(0).random((50, 4)).round(3)
    rows = [
        f"{index}.jpg,{x},{y},Wall,fence,{to_x},{to_y}"
        for index, (x, y, to_x, to_y) in enumerate(strokes)
    ]
    points_by_image = read_points(write_points(tmp_path, rows))
    for points, stroke in zip(points_by_image.values(), strokes, strict=True):
        coordinates = [(point.x, point.y) for point in points]
        assert 2 <= len(points) <= 16
        assert coordinates == pytest.approx(np.linspace(stroke[:2], stroke[2:], len(points)))
        assert {point.classes for point in points} == {tuple(get_class_indices(["wall", "fence"]))}


def test_row_without_endpoint_gives_one_point(tmp_path):
    path = write_points(tmp_path, ["a.jpg,0.2,0.4,sky,,,"])
    assert read_points(path) == {"a.jpg": [LabelledPoint(0.2, 0.4, (0,))]}


@pytest.mark.parametrize("endpoint", ["0.5,", ",0.5", "0.5,320", "nan,0.5"])
def test_invalid_endpoint_raises_error_with_row_number(tmp_path, endpoint):
    path = write_points(tmp_path, [f"a.jpg,0.2,0.4,sky,,{endpoint}"])
    with pytest.raises(UnreadableFileError, match="line 2 needs"):
        read_points(path)
