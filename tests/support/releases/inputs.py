"""The inputs from which a release writes its fixtures. All photos are cut from our sample."""

import csv
import math
import random
import shutil
from datetime import timedelta
from itertools import product

import numpy as np
import onnx
import tomli_w
from onnx import helper, numpy_helper
from parksight.core.geo.geodesy import translate_position
from PIL import Image, ImageDraw, ImageFilter, ImageOps, ImageStat
from PIL.ExifTags import GPS, Base
from shapely import box
from support.media import (
    ORIGIN,
    START_TIME,
    build_gpano_xmp,
    crop_sample_image,
    write_gpx,
    write_photo,
    write_video,
)
from support.rig import write_nmea_log
from support.towns import build_street_grid, write_layer

GRID_COLUMN_COUNT, GRID_ROW_COUNT = 10, 8
NODE_SPACING_M, BLOCK_SIDE_M = 20, 40
PHOTO_SIZE = (128, 96)

EDITABLE_SETTINGS = {
    "curves.toml": "export/starter.toml",
    "dimensions.toml": "*/dimensions.toml",
    "design-code.toml": "gb-51192.toml",
}
"""Files that the docs tell users to copy and edit, with a glob for each in a release's source."""

CLASS_COLOURS = {
    "tree": (55, 60, 35),
    "sky": (228, 234, 244),
    "building": (130, 70, 50),
    "water": (175, 182, 180),
    "pavement": (125, 120, 100),
}


def write_inputs(directory, source_directory):
    """Write every input under `directory`. `source_directory` is the release's source tree."""
    write_photos(directory / "photos")
    write_walk(directory / "walk")
    write_rig_inputs(directory)
    write_town(directory / "town")
    write_segmenter(directory)
    write_posts(directory / "posts")
    write_layout_plans(directory / "plans")
    for name, pattern in EDITABLE_SETTINGS.items():
        # Posts have a dimensions.toml too, which is shorter and has no scales.
        original = max(source_directory.rglob(pattern), key=lambda path: path.stat().st_size)
        shutil.copyfile(original, directory / name)


def get_grid_offset_m(index):
    """Return the metres east and north of ORIGIN of a node. Each block holds four."""
    row, column = divmod(index, GRID_COLUMN_COUNT)
    return 5 + column * NODE_SPACING_M, 5 + row * NODE_SPACING_M


def is_in_built_block(east_m, north_m):
    """Built and unbuilt blocks alternate, which no photo shows."""
    return (east_m // BLOCK_SIDE_M + north_m // BLOCK_SIDE_M) % 2 == 1


def crop_sample(rng):
    width = rng.randint(160, 400)
    height = width * 3 // 4
    top = round((427 - height) * (1 - rng.random() ** 2))
    return crop_sample_image(rng.randint(0, 640 - width), top, width, height).resize(PHOTO_SIZE)


def write_photos(directory):
    rng = random.Random(0)

    def write_grid_photo(name, index, *, north_m=0):
        east_m, grid_north_m = get_grid_offset_m(index)
        write_photo(
            directory / name,
            crop_sample(rng),
            position=translate_position(ORIGIN, east_m, grid_north_m + north_m),
            taken_at=START_TIME - timedelta(days=1, minutes=-index),
            gps={GPS.GPSImgDirection: index * 37 % 360, GPS.GPSImgDirectionRef: "TM"[index % 2]},
            camera={Base.FocalLengthIn35mmFilm: 26, Base.OffsetTimeOriginal: "-03:00"},
        )

    for index in range(GRID_COLUMN_COUNT * GRID_ROW_COUNT):
        write_grid_photo(f"grid/{index:02}.jpg", index)
    for index in range(4):
        write_grid_photo(f"child/Kinderhöhe-{index}.jpg", index)
    for index in range(6):
        # The last two are outside the town, where a bundle scores without context.
        write_grid_photo(f"revisit/revisit-{index}.jpg", index, north_m=9000 if index >= 4 else 0)
    unusual_image = ImageOps.colorize(crop_sample(rng).convert("L"), "navy", "magenta")
    write_photo(directory / "revisit/violet.jpg", unusual_image)
    write_photo(directory / "other/unplaced.png", crop_sample(rng))
    write_photo(
        directory / "other/blurred.jpg", crop_sample(rng).filter(ImageFilter.GaussianBlur(6))
    )
    write_photo(
        directory / "other/sphere.jpg",
        crop_sample_image(0, 100, 640, 320),
        position=translate_position(ORIGIN, -40, 0),
        xmp=build_gpano_xmp(PoseHeadingDegrees=30),
    )


def write_walk(directory):
    """Write a track, and the photos, video and lens of a camera that has no GPS."""
    rng = random.Random(1)
    for index, seconds in enumerate((13, 47)):
        # The camera's clock is at UTC-3, and 7 s fast.
        taken_at = START_TIME + timedelta(hours=-3, seconds=seconds + 7)
        write_photo(directory / f"photos/walk-{index}.jpg", crop_sample(rng), taken_at=taken_at)
    write_photo(directory / "sphere-without-metadata.jpg", crop_sample_image(40, 120, 600, 300))
    write_video(directory / "walk.avi", [crop_sample(rng)] * 12, frame_rate=1)
    write_gpx(
        directory / "walk.gpx", [(seconds, -30 - 1.3 * seconds) for seconds in range(0, 61, 5)]
    )
    lens = {
        "width": 640,
        "height": 480,
        "focal_px": 500.0,
        "centre_px": [322.0, 236.0],
        "distortion": [-0.2, 0.04, 0.0, 0.0, 0.0],
    }
    (directory / "lens.toml").write_text(tomli_w.dumps(lens))


def write_rig_inputs(directory):
    """Write videos in place of the cameras, a receiver's log, and settings with every key."""
    for name, top in (("camera.avi", 20), ("child-camera.avi", 120)):
        write_video(
            directory / name,
            [crop_sample_image(0, top, 320, 240).resize(PHOTO_SIZE)] * 120,
            frame_rate=1,
        )
    write_nmea_log(directory / "receiver.nmea", [(3, 1.0)] * 20)
    settings = {
        "camera": "inputs/camera.avi",
        "child_camera": "inputs/child-camera.avi",
        "out": "../rig-survey",
        "gpsd": "localhost:2947",
        "protocol": "manual",
        "every": 25,
        "height": 1.6,
        "zone": "rest",
        "plan": "../plan.geojson",
        "panorama": False,
        "lens": "walk/lens.toml",
        "child_lens": "walk/lens.toml",
        "bundle": "../bundle",
        "host": "127.0.0.1",
        "port": 8081,
        "worst_accuracy": 40,
        "least_free_mb": 1,
        "preview_fps": 5,
    }
    (directory / "rig.toml").write_text(tomli_w.dumps(settings))


def write_town(directory):
    write_layer(directory / "streets.geojson", build_street_grid(6, BLOCK_SIDE_M))
    corners_m = product(range(0, 6 * BLOCK_SIDE_M, BLOCK_SIDE_M), repeat=2)
    buildings = [box(x + 5, y + 5, x + 35, y + 35) for x, y in corners_m if is_in_built_block(x, y)]
    write_layer(directory / "buildings.geojson", buildings, floors=[3] * len(buildings))


def write_segmenter(directory):
    """Write a nearest-colour classifier for `models add`. The built-in network would add 20 MB."""
    colours = np.float32(list(CLASS_COLOURS.values())) / 255
    gain = 40
    graph = helper.make_graph(
        [helper.make_node("Conv", ["image", "weights", "biases"], ["logits"])],
        "nearest colour",
        [helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, [1, 3, 96, 128])],
        [helper.make_tensor_value_info("logits", onnx.TensorProto.FLOAT, [1, 5, 96, 128])],
        [
            numpy_helper.from_array(gain * colours[..., None, None], "weights"),
            numpy_helper.from_array(-gain * np.square(colours).sum(axis=1) / 2, "biases"),
        ],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    helper.set_model_props(model, {"license": "Apache-2.0"})
    onnx.save(model, directory / "nearest-colour.onnx")
    (directory / "labels.toml").write_text(tomli_w.dumps({name: name for name in CLASS_COLOURS}))


def write_posts(directory):
    """Write five posts that count, and five of a user whom the cleaning rules drop."""
    write_photo(directory / "lake.jpg", crop_sample(random.Random(2)))
    texts = [
        "The lake is beautiful, and the old pavilion is calm.",
        "Dirty paths and broken seats.",
        "古老的亭子很美",
        "=SUM(1;2) is painted on the wall",
        "Please remove this post.",
        *["Cold drinks for sale."] * 5,
    ]
    rows = [
        {
            "id": f"post-{index}",
            "user": f"user-{min(index, 5)}",
            "time": (START_TIME + timedelta(hours=index)).isoformat(),
            **dict(
                zip(
                    ("lat", "lon"),
                    translate_position(ORIGIN, *get_grid_offset_m(index)),
                    strict=True,
                )
            ),
            "text": text,
            "images": "lake.jpg" if index == 0 else "",
        }
        for index, text in enumerate(texts)
    ]
    write_table(directory / "posts.csv", rows)


def write_layout_plans(directory):
    """Write ten colour-coded plans of five parks: a lawn, a path and a pond."""
    directory.mkdir()
    for index in range(10):
        plan = Image.new("RGB", (96, 96), (9, 124, 37))
        drawing = ImageDraw.Draw(plan)
        drawing.line((0, 8 * index, 95, 90 - 5 * index), (255, 150, 0), 14)
        drawing.circle((24, 70), 4 + 2 * index, (0, 255, 255))
        plan.save(directory / f"{'abcde'[index % 5]}-{index}.png")


def write_ratings(directory, views):
    """Write simulated ratings of the grid's photos. `views` are rows of the server's export.

    Each dimension has a planted effect that puts one optional part in the retrained bundle: beauty
    a model with context, restoration a threshold, and vibrancy an image scorer.
    """
    rng, rows = random.Random(3), []
    for view in views:
        if not view["source"][:2].isdecimal():
            continue
        with Image.open(directory / "photos/grid" / view["source"]) as image:
            red, green, _ = ImageStat.Stat(image).mean
        is_built = is_in_built_block(*get_grid_offset_m(int(view["source"][:2])))
        means = {
            "beauty": 3.4 + 1.5 * float(view["gvi"]) - 1.8 * is_built,
            "restoration": 1.3 + 11 * min(float(view["gvi"]), 0.3),
            "vibrancy": 3 + 1.8 * math.tanh((red - green) / 8),
        }
        for rater in range(4):
            scores = {name: round(rng.gauss(mean, 0.2), 1) for name, mean in means.items()}
            clipped = {name: min(max(score, 1), 5) for name, score in scores.items()}
            rows.append({"image": view["source"], "rater": f"r{rater}", "age": 30, **clipped})
    write_table(directory / "ratings.csv", rows)


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
