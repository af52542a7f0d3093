"""Exporting the student, with its preprocessing and postprocessing, as a float32 ONNX model."""

import copy
import io

import torch
from torch import nn
from torch.nn import functional as F

from ...models.classes import CLASS_NAMES
from ...models.scene import SCENE_OUTPUT_NAMES
from ...models.segmenter import INPUT_NAME, OUTPUT_NAMES
from .scene_head import SceneHead
from .student import Student, pool_features

_PERSON_INDEX = CLASS_NAMES.index("person")
_DYNAMIC_AXES = {
    INPUT_NAME: {1: "height", 2: "width"},
    "mask": {1: "half_height", 2: "half_width"},
    "people": {1: "eighth_height", 2: "eighth_width"},
    "vehicles": {1: "eighth_height", 2: "eighth_width"},
    "layout": {2: "layout_height", 3: "layout_width"},
}


def export_student_onnx(student: Student, scene_head: SceneHead | None = None) -> bytes:
    output_names = [*OUTPUT_NAMES, *SCENE_OUTPUT_NAMES] if scene_head else list(OUTPUT_NAMES)
    tensor_names = {INPUT_NAME, *output_names}
    buffer = io.BytesIO()
    torch.onnx.export(
        _DeployedStudent(student, scene_head).eval(),
        (torch.zeros(1, 96, 128, 3, dtype=torch.uint8),),
        buffer,  # pyright: ignore[reportArgumentType]
        input_names=[INPUT_NAME],
        output_names=output_names,
        dynamic_axes={name: axes for name, axes in _DYNAMIC_AXES.items() if name in tensor_names},
        opset_version=17,
        dynamo=False,
    )
    return buffer.getvalue()


class _DeployedStudent(nn.Module):
    """The student with the other steps that run on the GPU, so that only bytes cross the bus."""

    def __init__(self, student: Student, scene_head: SceneHead | None) -> None:
        super().__init__()
        # This attribute's name is stored: it starts each of the student's ONNX node names.
        self.student = copy.deepcopy(student)
        self.student.optimize_for_deployment()
        self.scene_head = scene_head

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """Return `OUTPUT_NAMES`, followed by `SCENE_OUTPUT_NAMES` if there is a scene head."""
        # TensorRT allows uint8 only for inputs and outputs, and casts it only to and from float.
        logits, distilled_features, hidden_layers = self.student(rgb.float())
        mask = _upscale_mask(F.pixel_shuffle(logits.argmax(1).float(), 2))[:, 0].to(torch.uint8)
        features = pool_features(distilled_features, hidden_layers)
        if self.scene_head is None:
            return mask, _compute_person_probabilities(logits), features
        return mask, *self.scene_head(hidden_layers, features)


def _compute_person_probabilities(logits: torch.Tensor) -> torch.Tensor:
    """Return the softmax of one class, which costs a tenth of the softmax of all classes."""
    pooled_logits = logits.mean(2)
    relative_logits = pooled_logits - pooled_logits[:, [_PERSON_INDEX]]
    return 1 / relative_logits.clamp(max=7).exp().sum(1)


def _upscale_mask(mask: torch.Tensor) -> torch.Tensor:
    """Double the resolution by Scale2x: a corner takes the class of its two neighbours, if equal.

    Upsampling the logits of every class instead would add a quarter to the inference time.
    """
    row_padded = torch.cat([mask[..., :1, :], mask, mask[..., -1:, :]], 2)
    column_padded = torch.cat([mask[..., :1], mask, mask[..., -1:]], 3)
    above = row_padded[..., :-2, :]
    below = row_padded[..., 2:, :]
    left = column_padded[..., :-2]
    right = column_padded[..., 2:]
    is_diagonal_edge = (above != below) & (left != right)
    corners = [
        torch.where(is_diagonal_edge & (vertical == horizontal), vertical, mask)
        for vertical in (above, below)
        for horizontal in (left, right)
    ]
    return F.pixel_shuffle(torch.cat(corners, 1), 2)
