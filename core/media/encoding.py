"""Encoding pixel arrays as JPEG, PNG and data URLs."""

import base64
import io

import cv2
import numpy as np
from PIL import Image


def encode_jpeg(rgb: np.ndarray, *, quality: int = 85) -> bytes:
    """Return a JPEG file that has no metadata."""
    bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
    _, encoded = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return encoded.tobytes()


def encode_palette_png(indices: np.ndarray, palette: np.ndarray) -> bytes:
    """Return an indexed PNG, which stores `indices` and is displayed in `palette`'s RGB colours."""
    image = Image.fromarray(indices)
    image.putpalette(palette.tobytes())
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def encode_data_url(rgb: np.ndarray) -> str:
    """Return a JPEG data URL, for embedding in a self-contained page."""
    payload = base64.b64encode(encode_jpeg(rgb, quality=70)).decode()
    return f"data:image/jpeg;base64,{payload}"
