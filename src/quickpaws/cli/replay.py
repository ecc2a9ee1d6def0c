"""`quickpaws replay`: check game records against the rules, and describe each game in words."""

import json
import sys
from collections import deque
from typing import Annotated

import typer

from quickpaws import record, story
from quickpaws.cli.printing import say


def replay(
    # The type is `str`, since `Path` would normalize the file names that the output repeats.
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
                say(("\n" if index else "") + f"== {story.printable(file)} ==", sys.stdout)
            for line in story.tell(steps):
                say(line, sys.stdout)
        except record.RecordError as error:
            refused = True
            if as_json:
                print(json.dumps({"file": file, "line": error.line, "error": error.cause}))
            else:
                sys.stdout.flush()
                say(story.printable(f"{file}, {error}"), sys.stderr)
    if refused:
        raise typer.Exit(1)
