"""`quickpaws replay`: check records against the rules, and tell their story."""

import json
import sys
from collections import deque
from typing import Annotated, TextIO

import typer

from quickpaws import record, story


def replay(
    # Not `Path`, which would tidy the name that the results repeat.
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Game records.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file instead.")
    ] = False,
) -> None:
    """Check game records against the rules, and tell their story."""
    refused = False
    for index, file in enumerate(files):
        try:
            steps = record.steps(record.load(file))
            if as_json:
                last = deque(steps, maxlen=1).pop()
                print(json.dumps({"file": file, **last.game.summary(last.state)}))
                continue
            if len(files) > 1:
                _say(("\n" if index else "") + f"== {story.printable(file)} ==", sys.stdout)
            for line in story.tell(steps):
                _say(line, sys.stdout)
        except record.RecordError as error:
            refused = True
            if as_json:
                print(json.dumps({"file": file, "line": error.line, "error": error.cause}))
            else:
                sys.stdout.flush()
                _say(story.printable(f"{file}, {error}"), sys.stderr)
    if refused:
        raise typer.Exit(1)


def _say(line: str, stream: TextIO) -> None:
    # A pipe on Windows, or an old locale, cannot hold every name.
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
