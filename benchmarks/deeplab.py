"""The baseline segmenter for edge devices: DeepLabV3-MobileNetV2, trained on ADE20K."""

import csv
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from parksight.core.media.transforms import resize_image
from parksight.models.classes import CLASS_NAMES

_INPUT_SIDE_PX = 513


class DeepLabSegmenter:
    def __init__(self, data_directory: Path, *, thread_count: int) -> None:
        model_directory = data_directory / "peer"
        model_path = next(model_directory.glob("*.tflite"))
        self._interpreter = Interpreter(str(model_path), num_threads=thread_count)
        self._interpreter.allocate_tensors()
        with (model_directory / "classes.csv").open() as file:
            self._class_index_by_output = np.array(
                [CLASS_NAMES.index(row["class"]) for row in csv.DictReader(file)]
            )

    def set_input(self, rgb: np.ndarray) -> None:
        resized = resize_image(rgb, _INPUT_SIDE_PX, _INPUT_SIDE_PX)
        batch = resized[None].astype(np.float32) / 127.5 - 1
        self._interpreter.set_tensor(self._interpreter.get_input_details()[0]["index"], batch)

    def run_inference(self) -> None:
        self._interpreter.invoke()

    def predict_mask(self, rgb: np.ndarray) -> np.ndarray:
        """Return a 513 × 513 mask of parksight's class indices."""
        self.set_input(rgb)
        self.run_inference()
        # `tensor` returns a view. Copying the 160 MB of logits would take as long as inference.
        get_logits = self._interpreter.tensor(self._interpreter.get_output_details()[0]["index"])
        return self._class_index_by_output[get_logits()[0].argmax(axis=2)].astype(np.uint8)
