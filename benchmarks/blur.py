"""How much of people and vehicles is blurred, and how much of a park.

python benchmarks/blur.py DATA [stored check]
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
from parksight.core.media.images import read_pixels, read_raw_pixels
from parksight.export.provisioning import provide_bundle
from parksight.models.pipeline import create_segmenter
from parksight.models.privacy import anonymize_image
from parksight.server.privacy_masks import apply_image_check, compute_image_check

PERSON_LABEL = 21
VEHICLE_LABEL = 22
MIN_PERSON_HEIGHT_PX = 40
HEAD_HEIGHT_FRACTION = 1 / 7
MIN_HEAD_COVERAGE = 0.9
MIN_VEHICLE_FRACTION = 0.02

Blur = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""Finds what to blur in its first image, and blurs those regions of its second."""


def create_stored_blur() -> Blur:
    segmenter = create_segmenter(provide_bundle("fast"))
    return lambda rgb, target: anonymize_image(target, segmenter(rgb))


def create_check_blur() -> Blur:
    segmenter = create_segmenter(provide_bundle("accurate"))
    return lambda rgb, target: apply_image_check(target, compute_image_check(segmenter(rgb)))


def compute_blurred_pixels(blur: Blur, path: Path) -> np.ndarray:
    """Return where the image is blurred. Blurring changes every pixel of random black and white."""
    rgb = read_pixels(path)[..., :3]
    noise = 255 * np.random.default_rng(0).integers(0, 2, rgb.shape, np.uint8)
    return (blur(rgb, noise) != noise).any(axis=2)


def iterate_head_masks(labels: np.ndarray) -> Iterator[np.ndarray]:
    """Yield the top of each connected region of people that is tall enough."""
    _, regions, statistics, _ = cv2.connectedComponentsWithStats(np.uint8(labels == PERSON_LABEL))
    for index, (_, top, _, height, _) in enumerate(statistics[1:], 1):
        if height > MIN_PERSON_HEIGHT_PX:
            head_mask = regions == index
            head_mask[top + round(height * HEAD_HEIGHT_FRACTION) :] = False
            yield head_mask


def evaluate_recall(blur: Blur, directory: Path) -> None:
    head_coverages = []
    vehicle_pixels = []
    for mask_path in sorted((directory / "masks").iterdir()):
        labels = read_raw_pixels(mask_path)
        head_masks = list(iterate_head_masks(labels))
        is_vehicle = labels == VEHICLE_LABEL
        has_vehicle = is_vehicle.mean() > MIN_VEHICLE_FRACTION
        if head_masks or has_vehicle:
            image_path = directory / "images" / f"{mask_path.stem}.webp"
            is_blurred = compute_blurred_pixels(blur, image_path)
            head_coverages += [is_blurred[head_mask].mean() for head_mask in head_masks]
            if has_vehicle:
                vehicle_pixels.append(is_blurred[is_vehicle])
    covered_count = sum(coverage >= MIN_HEAD_COVERAGE for coverage in head_coverages)
    print(f"Heads covered: {covered_count} of {len(head_coverages)}")
    vehicle_recall = np.concatenate(vehicle_pixels).mean()
    print(f"Vehicle pixels blurred: {vehicle_recall:.1%}, in {len(vehicle_pixels)} images")


def evaluate_park_blur(blur: Blur, directory: Path) -> None:
    started_s = time.process_time()
    fractions = [compute_blurred_pixels(blur, path).mean() for path in directory.iterdir()]
    duration_s = (time.process_time() - started_s) / len(fractions)
    print(f"Park pixels blurred: mean {np.mean(fractions):.2%}, max {max(fractions):.1%}")
    print(f"CPU time per image: {duration_s:.2f} s")


def main() -> None:
    data_directory = Path(sys.argv[1])
    factories = {"stored": create_stored_blur, "check": create_check_blur}
    for name in sys.argv[2:] or factories:
        print(f"## {name}")
        blur = factories[name]()
        evaluate_recall(blur, data_directory / "labelled/val")
        evaluate_park_blur(blur, data_directory / "park-eval/images")


if __name__ == "__main__":
    main()
