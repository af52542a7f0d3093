import math

import cv2
import numpy as np
import pytest
from parksight.calibration.camera import calibrate_camera
from parksight.core.config import write_config
from parksight.core.errors import InvalidInputError
from parksight.core.media.images import read_pixels
from parksight.core.media.lens import read_lens
from parksight.models.scoring import score
from support.tables import read_csv_rows

pytestmark = pytest.mark.slow

CAMERA_MATRIX = np.array([[500, 0, 322], [0, 500, 236], [0, 0, 1.0]])
BARREL_DISTORTION = np.array([-0.2, 0.04, 0, 0, 0])
BOARD_DISTANCE = 15
"""In squares."""
# Pitch and yaw in degrees, then offsets to the right and down in squares. The last is frontal.
BOARD_POSES = [
    (25, 0, 0, -2),
    (-25, 0, 0, 2),
    (0, 28, 3, 0),
    (0, -28, -3, 0),
    (18, 18, 3, -2),
    (-18, -18, -3, 2),
    (0, 0, 0, 0),
]


def write_board_image(path, pitch_deg, yaw_deg, offset_x, offset_y):
    """Ray-trace a board of 10 × 7 squares through the known lens, with 2× supersampling."""
    pixel_coordinates = (np.mgrid[:1280, :960].T.reshape(-1, 1, 2) + 0.5) / 2 - 0.5
    undistorted = cv2.undistortPoints(pixel_coordinates, CAMERA_MATRIX, BARREL_DISTORTION)
    rays = cv2.convertPointsToHomogeneous(undistorted).reshape(-1, 3)
    rotation, _ = cv2.Rodrigues(np.radians([pitch_deg, yaw_deg, 0]))
    homography = np.c_[rotation[:, :2], [offset_x, offset_y, BOARD_DISTANCE]]
    x, y, w = np.linalg.inv(homography) @ rays.T
    x = x / w + 5
    y = y / w + 3.5
    is_black = (x > 0) & (x < 10) & (y > 0) & (y < 7) & ((x // 1 + y // 1) % 2 == 0)
    grey = np.uint8(230 - 200 * is_black.reshape(960, 1280))
    cv2.imwrite(str(path), cv2.resize(grey, (640, 480), interpolation=cv2.INTER_AREA))
    return path


@pytest.fixture(scope="module")
def image_paths(tmp_path_factory):
    directory = tmp_path_factory.mktemp("board")
    return [
        write_board_image(directory / f"{index}.png", *pose)
        for index, pose in enumerate(BOARD_POSES)
    ]


@pytest.fixture(scope="module")
def lens(image_paths):
    return calibrate_camera(image_paths, corner_counts=(9, 6)).lens


@pytest.fixture
def lens_path(lens, tmp_path):
    path = tmp_path / "lens.toml"
    write_config(lens, path)
    return path


def test_calibration_recovers_lens_parameters(lens):
    assert lens.focal_px == pytest.approx(500, abs=3)
    assert lens.centre_px == pytest.approx((322, 236), abs=3)
    assert lens.distortion[0] == pytest.approx(-0.2, abs=0.02)


def test_undistorted_image_has_straight_lines_and_matches_its_hfov(image_paths, lens_path):
    view = read_lens(lens_path).undistort_image(read_pixels(image_paths[-1]))
    _, corners = cv2.findChessboardCornersSB(view.pixels, (9, 6))
    row_x, row_y = corners.reshape(6, 9, 2)[0].T
    focal_px = 320 / math.tan(math.radians(view.geometry.hfov_deg / 2))
    assert np.ptp(row_y) < 0.5
    assert np.ptp(row_x) == pytest.approx(focal_px * 8 / BOARD_DISTANCE, rel=0.01)


def test_rescoring_with_lens_replaces_view_and_sets_hfov(image_paths, lens, lens_path, tmp_path):
    score(image_paths[0], out=tmp_path)
    (scored_view,) = score(image_paths[0], out=tmp_path, lens=lens_path).views
    assert scored_view.view.geometry.hfov_deg == lens.hfov_deg
    assert len(read_csv_rows(tmp_path / "views.csv")) == 1


def test_wrong_corner_count_raises_error(image_paths):
    with pytest.raises(InvalidInputError, match="found in 0 of 7"):
        calibrate_camera(image_paths, corner_counts=(10, 7))


def test_board_without_tilt_raises_error(image_paths):
    with pytest.raises(InvalidInputError, match="Tilt it"):
        calibrate_camera(image_paths[-1:] * 5, corner_counts=(9, 6))
