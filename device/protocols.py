"""Capture protocols: the captures that make up a node, and the crew's prompt for each."""

from dataclasses import dataclass
from typing import Literal

from ..survey.records import ADULT_EYE_HEIGHT_M, CHILD_EYE_HEIGHT_M

CaptureProtocol = Literal["auto", "stop", "manual"]
"""auto: by distance. stop: four headings or one panorama on request. manual: one on request."""
HeightOption = float | Literal["both"]

_BOTH_HEIGHTS_M = (ADULT_EYE_HEIGHT_M, CHILD_EYE_HEIGHT_M)
_COMPASS_DIRECTIONS = ("north", "east", "south", "west")


@dataclass(frozen=True)
class CaptureStep:
    """One press of the capture button."""

    heights_m: tuple[float, ...]
    """The eye height of each camera."""
    prompt: str


def build_capture_steps(
    protocol: CaptureProtocol, height: HeightOption, *, camera_count: int, is_panorama: bool
) -> list[CaptureStep]:
    """Return the steps at one node, grouped by height so that a single camera is moved once."""
    if camera_count == 2:
        height_steps = [CaptureStep(_BOTH_HEIGHTS_M, "")]
    elif height == "both":
        height_steps = [
            CaptureStep((height_m,), f"Set the camera to {height_m:.2f} m.")
            for height_m in _BOTH_HEIGHTS_M
        ]
    else:
        height_steps = [CaptureStep((height,), "")]
    if protocol != "stop" or is_panorama:
        return height_steps

    first_prompt, *other_prompts = (f"Face {direction}." for direction in _COMPASS_DIRECTIONS)
    steps = []
    for height_step in height_steps:
        prompts = [f"{height_step.prompt} {first_prompt}".strip(), *other_prompts]
        steps += [CaptureStep(height_step.heights_m, prompt) for prompt in prompts]
    return steps
