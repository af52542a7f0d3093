"""Drawing a finger, a strap or a case over the edge of an image."""

import math

import cv2
import numpy as np
from numpy.random import Generator

_SKIN_COLOUR = np.array([225, 165, 135])
_BACKLIT_SKIN_COLOUR = np.array([230, 70, 45])
_GREY_PROBABILITY = 0.15
_STRAIGHT_PROBABILITY = 0.2


def cover_lens(rgb: np.ndarray, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return a copy of `rgb` with a random cover, and the cover's opacity at each pixel."""
    height, width = rgb.shape[:2]
    opacity = _draw_opacity(height, width, rng)
    colour = _SKIN_COLOUR + rng.random() ** 3 * (_BACKLIT_SKIN_COLOUR - _SKIN_COLOUR)
    if rng.random() < _GREY_PROBABILITY:
        colour = np.full(3, rng.uniform(40, 200))
    colour = colour * rng.uniform(0.05, 1.1) * np.exp(rng.normal(0, 0.08, 3))
    shading = cv2.resize(rng.normal(0, max(0, rng.uniform(-0.1, 0.3)), (3, 3)), (width, height))
    noise = rng.normal(0, max(0, rng.uniform(-2, 4)), (height, width, 1))
    cover = (np.exp(shading)[..., None] * colour + noise).clip(0, 255).astype(np.uint8)
    return cv2.blendLinear(cover, rgb, opacity, 1 - opacity), opacity


def _draw_opacity(height: int, width: int, rng: Generator) -> np.ndarray:
    """Return an ellipse whose centre is near an edge, with an outline from sharp to defocused."""
    angle = rng.uniform(0, 2 * math.pi)
    half_width = rng.uniform(0.3, 1.5)
    if rng.random() < _STRAIGHT_PROBABILITY:
        angle = rng.integers(4) * math.pi / 2
        half_width = 20
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    radial = x * cos + y * sin - rng.uniform(0.7, 1.1) / max(abs(cos), abs(sin))
    tangential = y * cos - x * sin + rng.normal(0, 0.25)
    radius = np.hypot(radial / rng.uniform(0.4, 1.5), tangential / half_width)
    softness = math.exp(rng.uniform(-5.5, -1.9))
    return (0.5 + 0.5 * np.tanh((1 - radius) / softness / 2)).astype(np.float32)
