"""The one reader of what a teacher brings: a spreadsheet, or a deck file that the editor saved."""

import re

import msgspec
from msgspec import Struct

from quickpaws.decks.deck import (
    MAX_DECK,
    MAX_PICTURE,
    MAX_PICTURE_SIDE,
    PLACES,
    DeckError,
    read_deck,
)
from quickpaws.decks.spreadsheet import Reading, read_spreadsheet
from quickpaws.sheets import SheetError, read_sheets

FORMAT = "quickpaws-deck"
VERSION = 1

_OBJECT = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"')


class _Stamp(Struct):
    """A deck file is a deck's JSON with these two beside its own fields."""

    format: str = ""
    version: int = 0


def read_upload(data: bytes) -> Reading:
    """Return the deck in a file, or raise `SheetError`."""
    if opening := _OBJECT.match(data):
        return _read_deck_file(data.removeprefix(opening[1] or b""))
    faults = []
    for rows in read_sheets(data):
        try:
            return read_spreadsheet(rows)
        except SheetError as fault:
            faults.append((fault.cause == "columns", abs(len(rows) - len(PLACES)), fault))
    raise min(faults, key=lambda one: one[:2])[2]  # From the sheet most like a deck.


def too_large() -> SheetError:
    limit = MAX_DECK // 2**20
    reason = f"the file is larger than the limit: 1 MiB for a spreadsheet, {limit} MiB for a deck"
    return SheetError("deck-too-large", reason, limit=limit)


def _read_deck_file(data: bytes) -> Reading:
    if len(data) > MAX_DECK:
        raise too_large()
    try:
        stamp = msgspec.json.decode(data, type=_Stamp)
    except (ValueError, RecursionError):
        stamp = None
    if stamp is None and f'"{FORMAT}"'.encode() in data[:100]:
        raise SheetError("damaged", "the deck file is cut short or damaged")
    if stamp is None or stamp.format != FORMAT:
        raise SheetError("foreign", "this is neither a deck file nor a spreadsheet")
    if stamp.version > VERSION:
        reason = f"the deck file is version {stamp.version}, which needs a newer Quickpaws"
        raise SheetError("newer", reason)
    if stamp.version < 1:
        raise SheetError("damaged", "the deck file is damaged: it has no version")
    try:
        return Reading(read_deck(data))
    except DeckError as error:
        if re.search("a picture (must|is)", str(error)):
            limit, side = MAX_PICTURE // 2**10, MAX_PICTURE_SIDE
            raise SheetError("picture", str(error), limit=limit, side=side) from None
        raise SheetError("damaged", f"the deck file is damaged: {error}") from None
