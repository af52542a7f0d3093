"""Training the scene head, and the targets that it learns from."""

import numpy as np
import pytest
from parksight.models.bundle import STARTER_DIRECTORY
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import EMBEDDING_SIZE, FAST_AREA_PX, OnnxBackend, Segmenter
from parksight.training.scene.barriers import draw_barrier, generate_wall_texture
from parksight.training.scene.lens_cover import cover_lens
from parksight.training.scene.targets import (
    INPUT_SHAPE,
    create_blur_targets,
    create_layout_targets,
    create_target_maps,
)
from parksight.training.scene.views import TrainingView, read_training_views
from PIL import Image
from support.media import crop_sample_image, write_photo

NO_COVER = np.zeros(INPUT_SHAPE, np.float32)
PERSON = CLASS_NAMES.index("person")


def create_view(directory, horizon=np.nan, obstructions=(np.nan,) * 5):
    return TrainingView(directory / "images/a.jpg", (0, 0, 1, 1), horizon, obstructions, (0, 0))


def test_layout_targets_follow_the_labels(tmp_path):
    view = create_view(tmp_path, horizon=0.25, obstructions=(1, 1, 0, 0, 0))
    maps = create_target_maps(view, np.zeros((4, 4), np.uint8), allowed_classes=None)

    (obstruction, below_horizon, cover), weights = create_layout_targets(maps, NO_COVER)

    assert obstruction[5].round().tolist() == [1] * 6 + [0] * 8
    assert below_horizon.mean() == pytest.approx(0.75, abs=0.01)
    assert not cover.any()
    assert weights[0, :, 0].argmax() == 2


def test_unknown_labels_have_no_weight(tmp_path):
    maps = create_target_maps(create_view(tmp_path), np.zeros((4, 4), np.uint8), None)

    _, weights = create_layout_targets(maps, NO_COVER)

    assert weights.any(axis=(1, 2)).tolist() == [False, False, True]


def test_predicted_person_that_a_mask_omits_is_unknown(tmp_path):
    (tmp_path / "masks").mkdir()
    Image.fromarray(np.uint8([[PERSON, 0, 0, 0]])).save(tmp_path / "masks/a.png")
    predicted_mask = np.uint8([[0, PERSON, 0, 0]])
    maps = create_target_maps(create_view(tmp_path), predicted_mask, np.eye(23, dtype=bool))

    people, _ = create_blur_targets(maps, NO_COVER)

    assert people[0, ::14] == pytest.approx([1, np.nan, 0, 0], nan_ok=True)


def test_lens_cover_changes_pixels_only_where_it_is_opaque():
    rgb = np.asarray(crop_sample_image())

    covered_rgb, opacity = cover_lens(rgb, np.random.default_rng(0))

    assert (np.abs(covered_rgb - rgb.astype(int)).max(axis=2) <= 255 * opacity + 1).all()
    assert 0.02 < opacity.mean() < 0.8


def test_drawn_barrier_hides_the_horizon_in_each_blocked_column():
    rgb = np.zeros((*INPUT_SHAPE, 3), np.uint8)
    rng = np.random.default_rng(0)

    results = [draw_barrier(rgb, 0.5, generate_wall_texture(rng), rng) for _ in range(20)]

    horizon_rows = np.array([drawn_rgb[len(rgb) // 2] for drawn_rgb, _ in results])
    is_blocked = np.array([is_blocked for _, is_blocked in results])
    assert horizon_rows[is_blocked].any(axis=1).all()
    assert 0.1 < is_blocked.mean() < 0.6


@pytest.mark.slow
def test_trained_model_keeps_its_mask_and_learns_the_embedding(torch, pipeline, tmp_path):
    from parksight.training.scene.training import train_scene_head

    images = [crop_sample_image(top=150 * index, height=260) for index in range(2)]
    for index, image in enumerate(images):
        write_photo(tmp_path / f"{index}.jpg", image)
    (tmp_path / "views.csv").write_text(
        "image,horizon,sightline,close_up,dormancy\n0.jpg,0.5,ooxxx,0,1\n1.jpg,,,1,0\n"
    )
    built_in_segmenter = pipeline.measurer.segmenter

    def embed_brightness(images):
        return np.array([np.full(EMBEDDING_SIZE, rgb.mean()) for rgb in images])

    views = read_training_views(tmp_path / "views.csv", tmp_path)
    model = train_scene_head(views, STARTER_DIRECTORY, built_in_segmenter, embed_brightness)

    (tmp_path / "model.onnx").write_bytes(model)
    segmenter = Segmenter(OnnxBackend(tmp_path / "model.onnx"), FAST_AREA_PX)
    bright, dark = (segmenter(np.asarray(image)) for image in images)
    assert np.mean(bright.mask == built_in_segmenter(np.asarray(images[0])).mask) > 0.93
    assert (bright.features[:EMBEDDING_SIZE] > dark.features[:EMBEDDING_SIZE]).all()
    assert bright.scene.dormancy > dark.scene.dormancy
    assert bright.scene.close_up < dark.scene.close_up
