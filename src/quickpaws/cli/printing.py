"""Print text that users wrote, whatever the terminal's encoding."""

from typing import TextIO


def say(line: str, stream: TextIO) -> None:
    # A pipe on Windows, or an old locale, cannot hold every name.
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
