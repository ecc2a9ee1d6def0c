"""Print text that users wrote, whatever the terminal's encoding."""

from typing import TextIO


def say(line: str, stream: TextIO) -> None:
    # Escape characters that the stream cannot encode, as with a Windows pipe or a legacy locale.
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
