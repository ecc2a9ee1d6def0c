"""Read a picture's size in pixels, so that oversized pictures can be rejected.

Even a small file can declare enough pixels to stall a tablet. The `imagesize` library is not used,
because it reports a wrong size, or none, for a JPEG with stray bytes between its segments. Browsers
skip such bytes and draw the picture anyway.
"""

from struct import unpack_from

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def longer_side(picture: bytes, kind: str) -> int:
    """Return the larger of the picture's width and height, or 0 if the file declares no size."""
    data = picture + bytes(32)  # Padding, so that reading a truncated header cannot fail.
    return int(max({"png": _png, "jpeg": _jpeg, "webp": _webp}[kind](data)))


def _png(data: bytes) -> tuple[int, ...]:
    return unpack_from(">II", data, 16)


def _jpeg(data: bytes) -> tuple[int, ...]:
    at = 2
    while 0 <= (at := data.find(b"\xff", at)) < len(data) - 9:
        marker = data[at + 1]
        if marker in _JPEG_FRAMES:
            return unpack_from(">HH", data, at + 5)
        has_length = 1 < marker < 0xD0 or 0xD9 < marker < 0xFF
        at += 2 + unpack_from(">H", data, at + 2)[0] if has_length else 1
    return (0,)


def _webp(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    if data[12:16] == b"VP8L":
        (bits,) = unpack_from("<I", data, 21)
        return bits % 2**14 + 1, (bits >> 14) % 2**14 + 1
    return tuple(side % 2**14 for side in unpack_from("<HH", data, 26))
