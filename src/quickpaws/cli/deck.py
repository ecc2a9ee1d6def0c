"""`quickpaws deck`: check a teacher's spreadsheet."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from quickpaws import story
from quickpaws.cli.printing import say
from quickpaws.decks import Deck
from quickpaws.decks.deck import MAX_DECK
from quickpaws.decks.spreadsheet import ParsedDeck
from quickpaws.decks.upload import read_upload
from quickpaws.games.specific.animals import ANIMALS, DICE, DIETS, ENVIRONMENTS, LEGS
from quickpaws.sheets import SheetError


def deck(
    file: Annotated[str, typer.Argument(metavar="FILE", help="An .xlsx, a CSV or a deck file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
) -> None:
    """Check a spreadsheet, and list the deck for Specific that it makes."""
    try:
        reading = _read(file)
    except SheetError as error:
        if as_json:
            where = {} if error.row is None else {"row": error.row}
            print(json.dumps({"error": str(error), **where}))
        else:
            say(story.printable(f"{file}: {error}"), sys.stderr)
        raise typer.Exit(1) from None
    for heading in reading.unused_columns:
        say(story.printable(f'The column "{heading}" was left out.'), sys.stderr)
    if reading.lost_emoji:
        say("Saving turned the emoji into question marks. Save as .xlsx or CSV UTF-8.", sys.stderr)
    outline = _outline(reading.deck)
    if as_json:
        print(json.dumps(outline))
        return
    for title, parts in outline.items():
        say("1 die" if len(parts) == 1 else f"{len(parts)} {title}", sys.stdout)
        for part in parts:
            say(story.printable(f"  {part['name']}: {', '.join(part['faces'])}"), sys.stdout)


def _read(file: str) -> ParsedDeck:
    try:
        with Path(file).open("rb") as stream:
            return read_upload(stream.read(MAX_DECK + 1))
    except OSError as error:
        raise SheetError("unreadable", f"the file cannot be read ({error.strerror})") from None


def _outline(deck: Deck) -> dict[str, list[dict[str, Any]]]:
    words, dice = deck.words(), DICE[: len(deck.dice)]
    faces = [[words[face] for face in die] for die in (LEGS, ENVIRONMENTS, DIETS)[: len(dice)]]
    return {
        "dice": [{"name": words[die], "faces": own} for die, own in zip(dice, faces, strict=True)],
        "tiles": [
            {"name": words[tile], "faces": [words[face] for face in ANIMALS[tile][: len(dice)]]}
            for tile in dict.fromkeys(deck.first_places().values())
        ],
    }
