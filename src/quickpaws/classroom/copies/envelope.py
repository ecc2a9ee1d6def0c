"""The outside of a copy: a line of text that identifies and protects it, and then gzip data.

The first line is "quickpaws-class VERSION LENGTH SHA256". The length and the hash are those of the
gzip data, which holds lines of JSON (see `lines.py`).
"""

import gzip
import hashlib
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Literal

from quickpaws.decks.deck import MAX_DECK

VERSION = 1
MAX_COPY = 64 * 2**20
# These limits apply after decompression, so that a small file cannot use much memory or time.
MAX_LINE = MAX_DECK + 2**10
MAX_UNPACKED = 4 * MAX_COPY

_NAME = b"quickpaws-class "
_VERSION = re.compile(_NAME + rb"([1-9][0-9]{0,5}) ")
_FIRST_LINE = re.compile(_VERSION.pattern + rb"([1-9][0-9]{0,11}) ([0-9a-f]{64})\n")


class CopyError(Exception):
    """A file cannot be opened as a copy. The page has a phrase for each `cause`."""

    def __init__(
        self, cause: Literal["foreign", "newer", "cut-short", "damaged", "too-large"], reason: str
    ) -> None:
        super().__init__(reason)
        self.cause = cause


def damaged(detail: str) -> CopyError:
    return CopyError("damaged", f"the copy is damaged: {detail}")


def too_large(limit: str = f"{MAX_COPY // 2**20} MiB") -> CopyError:
    return CopyError("too-large", f"the copy is larger than the limit of {limit}")


def pack(lines: Iterable[bytes]) -> bytes:
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        for line in lines:
            file.write(line + b"\n")
    body = packed.getbuffer()
    digest = hashlib.sha256(body).hexdigest().encode()
    return b"%s%d %d %s\n" % (_NAME, VERSION, len(body), digest) + body


def verify(data: bytes) -> str:
    """Check that `data` is a whole and unchanged copy, and return its hash."""
    if len(data) > MAX_COPY:
        raise too_large()
    if not _NAME.startswith(data[: len(_NAME)]):
        raise CopyError("foreign", "this file is not a copy of a class")
    if (version := _VERSION.match(data)) and int(version[1]) > VERSION:
        reason = f"the copy is version {int(version[1])}, which needs a newer Quickpaws"
        raise CopyError("newer", reason)
    first = _FIRST_LINE.match(data)
    if b"\n" not in data or (first and len(data) - first.end() < int(first[2])):
        raise CopyError("cut-short", "the end of the copy is missing")
    if not first:
        raise damaged("its first line cannot be read")
    body, digest = memoryview(data)[first.end() :], first[3].decode()
    if (len(body), hashlib.sha256(body).hexdigest()) != (int(first[2]), digest):
        raise damaged("it has changed since it was saved")
    return digest


def unpack(data: bytes) -> Iterator[bytes]:
    """Yield the lines of a copy that `verify` has accepted, decompressing one at a time."""
    packed, total = io.BytesIO(data), 0
    packed.readline()
    try:
        with gzip.GzipFile(fileobj=packed) as file:
            while line := file.readline(MAX_LINE + 1):
                total += len(line)
                if len(line) > MAX_LINE:
                    raise too_large(f"{MAX_LINE // 2**20} MiB for one line")
                if total > MAX_UNPACKED:
                    raise too_large(f"{MAX_UNPACKED // 2**20} MiB when decompressed")
                yield line
    except (OSError, EOFError, zlib.error):
        raise damaged("it cannot be decompressed") from None
