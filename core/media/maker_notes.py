"""Reading the camera's pitch from EXIF maker notes, with the layouts that ExifTool documents."""

import math
import struct

_APPLE_ACCELERATION_VECTOR_TAG = 0x0008
_OLYMPUS_CAMERA_SETTINGS_TAG = 0x2020
_OLYMPUS_PITCH_ANGLE_TAG = 0x0904
_PANASONIC_PITCH_ANGLE_TAG = 0x0091
# A vector further than this from 1 g includes the phone's motion, so it is not vertical.
_MAX_GRAVITY_ERROR_G = 0.15


def parse_maker_note_pitch_deg(note: bytes, *, is_front_camera: bool) -> float:
    """Return the pitch above the horizon, or NaN if `note` has none or is corrupt."""
    try:
        if note.startswith(b"Apple iOS\0"):
            return _parse_apple_pitch_deg(note) * (-1 if is_front_camera else 1)
        if note.startswith(b"OLYMPUS\0II"):
            return _parse_olympus_pitch_deg(note, ifd_offset=12)
        if note.startswith(b"OM SYSTEM\0\0\0II"):
            return _parse_olympus_pitch_deg(note, ifd_offset=16)
        if note.startswith(b"Panasonic\0"):
            (downward_decidegrees,) = _unpack_entry(note, 12, _PANASONIC_PITCH_ANGLE_TAG, "<h")
            return -downward_decidegrees / 10
    except (KeyError, ZeroDivisionError, struct.error):
        pass
    return math.nan


def _parse_apple_pitch_deg(note: bytes) -> float:
    """The z axis is the rear camera's optical axis, so the EXIF orientation has no effect."""
    (vector_offset,) = _unpack_entry(note, 14, _APPLE_ACCELERATION_VECTOR_TAG, ">I")
    rationals = struct.unpack_from(">6i", note, vector_offset)
    x, y, z = (rationals[index] / rationals[index + 1] for index in (0, 2, 4))
    if abs(math.hypot(x, y, z) - 1) > _MAX_GRAVITY_ERROR_G:
        return math.nan
    return math.degrees(math.atan2(z, math.hypot(x, y)))


def _parse_olympus_pitch_deg(note: bytes, ifd_offset: int) -> float:
    (settings_offset,) = _unpack_entry(note, ifd_offset, _OLYMPUS_CAMERA_SETTINGS_TAG, "<I")
    decidegrees, is_gauge_on = _unpack_entry(note, settings_offset, _OLYMPUS_PITCH_ANGLE_TAG, "<2h")
    return decidegrees / 10 if is_gauge_on == 1 else math.nan


def _unpack_entry(note: bytes, ifd_offset: int, tag: int, value_format: str) -> tuple[int, ...]:
    """Unpack the value field of an IFD entry, or raise `KeyError` if the IFD has no `tag`.

    Pillow's IFD reader is not used, as it copies every entry's data and warns of corrupt ones.
    """
    byte_order = value_format[0]
    (entry_count,) = struct.unpack_from(f"{byte_order}H", note, ifd_offset)
    entries = note[ifd_offset + 2 :][: 12 * entry_count]
    value_fields = dict(struct.iter_unpack(f"{byte_order}H6x4s", entries))
    return struct.unpack_from(value_format, value_fields[tag])
