import struct
import zlib

import numpy as np
import pytest
from parksight.core.errors import UnreadableFileError
from parksight.core.media.images import read_pixels
from PIL import Image
from support.media import crop_sample_image, write_photo

# For each EXIF orientation, the transform from the upright image to the stored pixels.
STORAGE_TRANSPOSE_BY_ORIENTATION = {
    0: None,
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def compute_mean_error(pixels, expected_image):
    expected_pixels = np.asarray(expected_image.convert("RGB"))
    return np.abs(pixels[..., :3].astype(int) - expected_pixels).mean()


def encode_png_chunk(chunk_type, data):
    checksum = zlib.crc32(chunk_type + data)
    return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", checksum)


@pytest.mark.parametrize("suffix", [".jpg", ".heic", ".png", ".webp", ".tif"])
@pytest.mark.parametrize("orientation", STORAGE_TRANSPOSE_BY_ORIENTATION)
def test_exif_orientation_is_applied(tmp_path, orientation, suffix):
    upright_image = crop_sample_image()
    transpose = STORAGE_TRANSPOSE_BY_ORIENTATION[orientation]
    stored_image = upright_image if transpose is None else upright_image.transpose(transpose)
    options = {} if suffix == ".tif" else {"quality": 95}
    path = write_photo(tmp_path / f"a{suffix}", stored_image, orientation=orientation, **options)
    assert compute_mean_error(read_pixels(path), upright_image) < 4


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("L", ".jpg"),
        ("CMYK", ".jpg"),
        ("P", ".png"),
        ("RGBA", ".png"),
        ("LA", ".png"),
        ("1", ".tif"),
    ],
)
def test_colour_mode_is_converted_to_rgb(tmp_path, mode, suffix):
    image = crop_sample_image().convert(mode)
    path = tmp_path / f"a{suffix}"
    options = {"quality": 95} if suffix == ".jpg" else {}
    image.save(path, **options)
    assert compute_mean_error(read_pixels(path), image) < 3


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_16_bit_greyscale_is_scaled_without_clipping(tmp_path, suffix):
    grey_image = crop_sample_image().convert("L")
    path = tmp_path / f"a{suffix}"
    Image.fromarray(np.asarray(grey_image).astype(np.uint16) * 257).save(path)
    assert compute_mean_error(read_pixels(path), grey_image) == 0


def test_heic_with_jpg_suffix_is_decoded(data_directory, tmp_path):
    path = tmp_path / "a.jpg"
    path.write_bytes((data_directory / "field/photos/cameras/IMG_5195.HEIC").read_bytes())
    assert read_pixels(path).shape == (1024, 793, 3)


def test_truncated_heic_is_reported_as_unreadable(tmp_path):
    path = write_photo(tmp_path / "a.heic")
    path.write_bytes(path.read_bytes()[:-2000])
    with pytest.raises(UnreadableFileError, match="damaged or cut short"):
        read_pixels(path)


def test_image_over_250_megapixels_is_rejected_before_decoding(tmp_path):
    header = encode_png_chunk(b"IHDR", struct.pack(">IIBBBBB", 20_000, 12_501, 8, 2, 0, 0, 0))
    path = tmp_path / "a.png"
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + encode_png_chunk(b"IDAT", b""))
    with pytest.raises(UnreadableFileError, match="over the limit of 250 megapixels"):
        read_pixels(path)
