"""Write and read WebSocket frames (RFC 6455, section 5), with no I/O."""

import struct
from functools import lru_cache

from quickpaws.server.config import MAX_MESSAGE

PIECE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
# A message this large is not read at all. Short of it, we can read it and say what the limit is.
LARGEST_READ = 16 * MAX_MESSAGE

_FINAL = _MASKED = 0x80
_LONGEST_CONTROL = 125
_BROKEN, _NOT_UTF_8, _TOO_BIG = 1002, 1007, 1009


class FrameError(Exception):
    def __init__(self, close_code: int) -> None:
        self.close_code = close_code


@lru_cache(maxsize=8)  # Most bodies go to everyone at a table, one after another.
def frame(body: bytes, kind: int = TEXT) -> bytes:
    r"""Return a whole frame as a server sends it, with no mask.

    >>> frame(b"{}"), frame(bytes(300))[:4]
    (b'\x81\x02{}', b'\x81~\x01,')
    """
    length = len(body)
    if length < 126:
        return bytes((_FINAL | kind, length)) + body
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | kind, 126, length) + body
    return struct.pack("!BBQ", _FINAL | kind, 127, length) + body


class FrameReader:
    """Add what a client sends to `unread`, and call `next_frame` until it returns None."""

    __slots__ = ("_kind", "_pieces", "unread")

    def __init__(self) -> None:
        self.unread = bytearray()
        self._kind = PIECE  # Of the message that is arriving in pieces, if one is.
        self._pieces = b""

    def next_frame(self) -> tuple[int, bytes] | None:
        """Return a frame's kind and body. A message in pieces is returned whole with its last."""
        unread = self.unread
        if len(unread) < 6:
            return None
        first, length, start = unread[0], unread[1] - _MASKED, 6
        if length < 0:
            raise FrameError(_BROKEN)
        if length > 125:
            start = 8 if length == 126 else 14
            if len(unread) < start:
                return None
            length = int.from_bytes(unread[2 : start - 4])
        if length + len(self._pieces) >= LARGEST_READ:
            raise FrameError(_TOO_BIG)
        end = start + length
        if len(unread) < end:
            return None
        mask = (unread[start - 4 : start] * (length // 4 + 1))[:length]
        body = (int.from_bytes(unread[start:end]) ^ int.from_bytes(mask)).to_bytes(length)
        del unread[:end]
        if first == _FINAL | TEXT and self._kind == PIECE and body.isascii():  # Nearly all are.
            return TEXT, body
        return self._sort(first & ~_FINAL, body, final=first >= _FINAL)

    def _sort(self, kind: int, body: bytes, *, final: bool) -> tuple[int, bytes]:
        if kind in (CLOSE, PING, PONG) and final and len(body) <= _LONGEST_CONTROL:
            return kind, body
        if kind not in ((TEXT, BINARY) if self._kind == PIECE else (PIECE,)):
            raise FrameError(_BROKEN)
        kind, body = kind or self._kind, self._pieces + body
        if not final:
            self._kind, self._pieces = kind, body
            return PIECE, b""
        self._kind, self._pieces = PIECE, b""
        if kind == TEXT:
            try:
                body.decode()
            except UnicodeDecodeError:
                raise FrameError(_NOT_UTF_8) from None
        return kind, body
