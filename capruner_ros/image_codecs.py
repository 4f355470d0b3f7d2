"""The pixels of sensor_msgs' images, raw or as image_transport compresses them."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from capruner_core.mapping.depth import FARTHEST, NEAREST
from capruner_core.support.errors import InputError
from capruner_ros.conversions import Message

MAX_PIXELS = 2**24
_DEPTH_TYPES = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4"}
_CHANNELS = {"rgb8": (3, 1), "rgba8": (4, 1), "bgr8": (3, -1), "bgra8": (4, -1)}  # count and order
_DEPTH_HEADER = struct.Struct("<iff")

Pixels = NDArray[Any]


def encoding_of(image: Message) -> str:
    return image.format.partition(";")[0].strip() if hasattr(image, "format") else image.encoding


def holds_depth(image: Message) -> bool:
    return encoding_of(image) in _DEPTH_TYPES


def holds_color(image: Message) -> bool:
    return encoding_of(image) in {*_CHANNELS, "jpeg", "jpg", "png"}


def size_of(image: Message) -> tuple[int, int]:
    if not hasattr(image, "format"):
        return image.width, image.height
    with _opened(image.data) as picture:
        return picture.size


def color_pixels(image: Message) -> Pixels:
    """Return [row, column, rgb], perhaps at a smaller size."""
    if hasattr(image, "format"):
        with _opened(image.data) as picture:
            picture.draft("RGB", (160, 90))  # a JPEG then decodes several times as fast
            return np.asarray(picture.convert("RGB"))
    channels, order = _CHANNELS[image.encoding]
    return _raw(image, np.dtype(("u1", channels)))[..., :3][..., ::order]


def depth_pixels(image: Message) -> tuple[Pixels, float]:
    """Return the values, and their unit in metres."""
    kind = _DEPTH_TYPES[encoding_of(image)]
    if hasattr(image, "format"):
        values = _decompressed_depth(image, is_inverse=kind == "f4")
    else:
        values = _raw(image, np.dtype((">" if image.is_bigendian else "<") + kind))
    unit = 1.0 if kind == "f4" else 0.001
    metres = values[::16, ::16] * unit
    metres = metres[(metres > 0) & (metres < np.inf)]
    if len(metres) and (metres > FARTHEST).mean() > 0.98:
        raise InputError(
            f"the depth image shows nothing within {FARTHEST:.0f} m: is it in millimetres? "
            "32FC1 must be in metres"
        )
    if len(metres) and (metres < NEAREST).mean() > 0.98:
        raise InputError(
            "the depth image shows everything at the lens: was it divided by 1,000 once too often? "
            "16UC1 must be in millimetres, and 32FC1 in metres"
        )
    return values, unit


def _raw(image: Message, pixel: np.dtype[Any]) -> Pixels:
    shape = (image.height, image.width)
    if (
        0 in shape
        or image.step < image.width * pixel.itemsize
        or len(image.data) < image.height * image.step
    ):
        raise InputError(
            f"the image's data does not fit {image.width} x {image.height} {image.encoding}"
        )
    rows = np.asarray(image.data)[: image.height * image.step].reshape(image.height, -1)
    return rows[:, : image.width * pixel.itemsize].view(pixel.base).reshape(shape + pixel.shape)


def _decompressed_depth(image: Message, *, is_inverse: bool) -> Pixels:
    if "compressedDepth" not in image.format:
        with _opened(image.data) as picture:
            if picture.mode not in {"I;16", "I", "F"}:
                raise InputError(f"depth does not survive {image.format!r}: use compressedDepth")
            return np.asarray(picture)
    payload = image.data[_DEPTH_HEADER.size :]
    if image.format.endswith("rvl"):
        values = _run_lengths(bytes(payload))
    else:
        with _opened(payload) as picture:
            values = np.asarray(picture)
    if values.ndim != 2:
        raise InputError("the compressed depth image has several channels")
    if not is_inverse:
        return values
    _, scale, offset = _DEPTH_HEADER.unpack_from(bytes(image.data[: _DEPTH_HEADER.size]))
    with np.errstate(all="ignore"):
        return np.where(values > 0, scale / (values - np.float32(offset)), np.nan)


@contextmanager
def _opened(data: Pixels) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(bytes(data)), formats=["PNG", "JPEG", "TIFF"]) as picture:
            _check_size(*picture.size)
            yield picture
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError("the compressed image is damaged, or not a PNG, JPEG or TIFF") from error


def _check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise InputError(f"the image is empty, or has more than the limit of {MAX_PIXELS:,} pixels")


def _run_lengths(payload: bytes) -> Pixels:
    """Decode RVL: counts of zeros and of other pixels, and for those each step from the last.

    Each number is a run of nibbles, with three bits of it and a fourth that says that more follow.
    """
    columns, rows = struct.unpack("<II", payload[:8].ljust(8, b"\0"))
    _check_size(columns, rows)
    packed = np.frombuffer(payload[8 : len(payload) // 4 * 4], "<u4").byteswap().view(np.uint8)
    nibbles = np.column_stack([packed >> 4, packed & 15]).ravel()
    ends = np.flatnonzero(nibbles < 8)
    lengths = np.diff(ends, prepend=-1)
    numbers = nibbles[ends].astype(np.int64)
    for back in range(1, min(lengths.max(initial=0), 10)):
        longer = np.flatnonzero(lengths > back)
        numbers[longer] = numbers[longer] << 3 | nibbles[ends[longer] - back] & 7

    is_step, is_measured = np.zeros(len(numbers), bool), np.zeros(rows * columns, bool)
    at = pixel = 0
    while pixel < len(is_measured) and at + 2 <= len(numbers):
        zeros, measured = numbers[at : at + 2].tolist()
        is_step[at + 2 : at + 2 + measured] = is_measured[
            pixel + zeros : pixel + zeros + measured
        ] = True
        at, pixel = at + 2 + measured, pixel + zeros + measured
    if pixel != len(is_measured) or at > len(numbers):
        raise InputError("the RVL depth image is damaged")
    steps, values = numbers[is_step], np.zeros(len(is_measured), np.uint16)
    values[is_measured] = np.cumsum(steps >> 1 ^ -(steps & 1))
    return values.reshape(rows, columns)
