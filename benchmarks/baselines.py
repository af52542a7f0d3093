"""Baseline pipelines for `score`. Each turns a photo into a row of scores, and stores nothing."""

import os
import queue
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
import torch
from deeplab import DeepLabSegmenter
from parksight.core.media.images import read_pixels
from parksight.core.media.transforms import resize_image
from parksight.models.bundle import load_bundle
from parksight.models.classes import CLASS_NAMES
from parksight.models.segmenter import EMBEDDING_SIZE
from parksight.models.trees import Scorer
from PIL import Image
from transformers import SegformerConfig, SegformerForSemanticSegmentation

_CORE_COUNT = os.cpu_count() or 1
_ADE20K_CLASS_COUNT = 150
_SEGFORMER_B4_CONFIG = {
    "depths": [3, 8, 27, 3],
    "hidden_sizes": [64, 128, 320, 512],
    "decoder_hidden_size": 768,
}
_BUNDLE = load_bundle()
_UNCOMPILED_SCORER = Scorer(_BUNDLE.tree_models, should_compile=False)
_FEATURES = np.zeros(EMBEDDING_SIZE, "<f2").tobytes()

PredictMask = Callable[[np.ndarray], np.ndarray]
ScorePhotos = Callable[[Sequence[Path]], list[dict]]


@dataclass(frozen=True)
class Baseline:
    name: str
    photo_count: int
    """How many photos to time it on."""
    score_photos: ScorePhotos


def create_baselines(data_directory: Path, work_directory: Path) -> Iterator[Baseline]:
    deeplab = _create_deeplab_pool(data_directory)
    yield Baseline("DeepLabV3-MobileNetV2, 513×513, LiteRT", 40, _create_parallel_pipeline(deeplab))
    segformer = _create_segformer_b0(work_directory)
    yield Baseline("SegFormer-B0, 512×512, onnxruntime", 24, _create_parallel_pipeline(segformer))
    yield Baseline("The published pipeline", 2, _create_published_pipeline())


def _create_parallel_pipeline(predict_mask: PredictMask) -> ScorePhotos:
    """Return a pipeline with parksight's fast decoder that processes one photo on each core."""

    def score_photo(path: Path) -> dict:
        return _score_mask(predict_mask(read_pixels(path)))

    def score_photos(paths: Sequence[Path]) -> list[dict]:
        with ThreadPoolExecutor(_CORE_COUNT) as pool:
            return list(pool.map(score_photo, paths))

    return score_photos


def _create_deeplab_pool(data_directory: Path) -> PredictMask:
    idle_segmenters = queue.SimpleQueue()
    for _ in range(_CORE_COUNT):
        idle_segmenters.put(DeepLabSegmenter(data_directory, thread_count=1))

    def predict_mask(rgb: np.ndarray) -> np.ndarray:
        segmenter = idle_segmenters.get()
        mask = segmenter.predict_mask(rgb)
        idle_segmenters.put(segmenter)
        return mask

    return predict_mask


def _create_segformer(**overrides: Any) -> SegformerForSemanticSegmentation:
    """Return a SegFormer, by default B0. Its random weights run as fast as trained ones."""
    options: dict[str, Any] = {"num_labels": _ADE20K_CLASS_COUNT} | overrides
    return SegformerForSemanticSegmentation(SegformerConfig(**options)).eval()


def _create_segformer_b0(work_directory: Path) -> PredictMask:
    model = _create_segformer()
    onnx_path = work_directory / "b0.onnx"
    example_inputs = (torch.zeros(1, 3, 512, 512),)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(model, example_inputs, onnx_path, input_names=["x"], dynamo=False)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(onnx_path, options)

    def predict_mask(rgb: np.ndarray) -> np.ndarray:
        outputs = session.run(None, {"x": _prepare_batch(resize_image(rgb, 512, 512))})
        return np.asarray(outputs[0])[0].argmax(0)

    return predict_mask


def _create_published_pipeline() -> ScorePhotos:
    """Return a pipeline with a full decode, and SegFormer-B4 at 1024×768 in PyTorch."""
    model = _create_segformer(**_SEGFORMER_B4_CONFIG)

    @torch.inference_mode()
    def score_photo(path: Path) -> dict:
        rgb = cv2.resize(np.asarray(Image.open(path).convert("RGB")), (1024, 768))
        logits = model(torch.from_numpy(_prepare_batch(rgb))).logits
        upsampled_logits = torch.nn.functional.interpolate(logits, (768, 1024), mode="bilinear")
        return _score_mask(upsampled_logits[0].max(0).indices.numpy())

    return lambda paths: [score_photo(path) for path in paths]


def _prepare_batch(rgb: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(rgb.transpose(2, 0, 1)[None], np.float32) / 64 - 2


def _score_mask(mask: np.ndarray) -> dict:
    class_fractions = np.bincount(mask.ravel(), minlength=len(CLASS_NAMES)) / mask.size
    indicators = {
        name: class_fractions[indicator.classes].sum()
        for name, indicator in _BUNDLE.indicators.items()
    }
    return indicators | _UNCOMPILED_SCORER(indicators, _FEATURES)
