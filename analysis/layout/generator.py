"""Running a trained generator with onnxruntime, without PyTorch."""

import math
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from ...core.config import ConfigModel
from ...core.errors import InvalidInputError
from ...core.stored_keys import StoredKeys
from .canvas import NETWORK_SIDE_PX
from .elements import SITE_TYPES, SiteType

BUILT_IN_MODEL_DIRECTORY = Path(__file__).parent / "helsinki"
GENERATOR_FILE = "generator.onnx"
GENERATOR_INPUT_NAMES = ("inside", "type", "noise")
MODEL_CARD_KEY = "parksight_card"
_SMOOTHING_SIGMA_PX = 0.55
_MAX_BATCH_SIZE = 32


class ModelCard(ConfigModel):
    """A summary of a generator's training data, stored in the ONNX file's metadata."""

    model_config = StoredKeys(
        type_counts="types", park_count="parks", missing_elements="lacks"
    ).model_config

    type_counts: dict[str, int]
    """The number of training layouts of each site type."""
    park_count: int
    missing_elements: list[str]
    """The elements that are too rare in the training data to be generated."""

    def __str__(self) -> str:
        layout_count = sum(self.type_counts.values())
        summary = f"The model learnt from {layout_count:,} plans of {self.park_count} parks."
        missing_names = ", ".join(self.missing_elements).replace("_", " ")
        return f"{summary} It has seen next to no {missing_names}." if missing_names else summary


class LayoutGenerator:
    def __init__(self, model_path: Path | None = None) -> None:
        """Load an ONNX file from `layout train`, or its directory, or else the built-in model.

        Raises `InvalidInputError` if `model_path` is neither.
        """
        model_path = model_path or BUILT_IN_MODEL_DIRECTORY
        if model_path.is_dir():
            model_path /= GENERATOR_FILE
        try:
            self._session = onnxruntime.InferenceSession(model_path.read_bytes())
            metadata = self._session.get_modelmeta().custom_metadata_map
            self.model_card = ModelCard.model_validate_json(metadata[MODEL_CARD_KEY])
        except Exception as error:  # onnxruntime's errors have no more specific base class.
            raise InvalidInputError(
                f"{model_path} is not a generator from `parksight layout train`."
            ) from error

    def sample_logits(
        self,
        site_mask: np.ndarray,
        site_type: SiteType,
        sample_count: int,
        rng: np.random.Generator,
    ) -> np.ndarray:
        """Return `sample_count` × elements × rows × columns logits for a square `site_mask`."""
        resized_mask = cv2.resize(
            site_mask.astype(np.float32),
            (NETWORK_SIDE_PX, NETWORK_SIDE_PX),
            interpolation=cv2.INTER_AREA,
        )
        one_hot_type = np.equal(SITE_TYPES, site_type).astype(np.float32)
        noise_size = self._session.get_inputs()[2].shape[1]
        inputs = (
            np.tile(resized_mask.round(), (sample_count, 1, 1, 1)),
            np.tile(one_hot_type, (sample_count, 1)),
            rng.standard_normal((sample_count, noise_size), np.float32),
        )
        batch_count = math.ceil(sample_count / _MAX_BATCH_SIZE)
        logits = []
        for batch in zip(*(np.array_split(array, batch_count) for array in inputs), strict=True):
            outputs = self._session.run(None, dict(zip(GENERATOR_INPUT_NAMES, batch, strict=True)))
            logits.append(np.asarray(outputs[0]))
        return np.concatenate(logits)


def decode_logits(logits: np.ndarray, side_px: int) -> np.ndarray:
    """Return one sample's element indices for the whole canvas, including outside the site.

    The logits are upsampled before the argmax, which keeps the boundaries smooth.
    """
    layout = np.zeros((side_px, side_px), np.uint8)
    max_logits = np.float32(-np.inf)
    for element in np.unique(logits.argmax(axis=0)):
        smoothed = cv2.GaussianBlur(logits[element], (3, 3), _SMOOTHING_SIGMA_PX)
        upsampled = cv2.resize(smoothed, (side_px, side_px), interpolation=cv2.INTER_CUBIC)
        np.putmask(layout, upsampled > max_logits, element)
        max_logits = np.maximum(max_logits, upsampled)
    return layout
