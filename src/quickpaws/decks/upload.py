"""Read an uploaded deck, which is either a spreadsheet or a deck file that the editor saved."""

import re
from typing import Any

import msgspec
from msgspec import Struct

from quickpaws.decks.deck import (
    MAX_DECK,
    MAX_PICTURE,
    MAX_PICTURE_SIDE,
    PLACES,
    Deck,
    DeckError,
    read_deck,
)
from quickpaws.decks.spreadsheet import ParsedDeck, read_spreadsheet
from quickpaws.sheets import SheetError, read_sheets

FORMAT = "quickpaws-deck"
VERSION = 2  # Version 1 has three dice. Version 2 adds decks with one die or two.

_OBJECT = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"')
_LINE_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
_CONTROLS = re.compile(
    r"[\0-\x1f\x7f-\x9f\u202d\u202e]"
)  # The last two reverse the text after them.


class _FileHeader(Struct):
    """The two fields that a deck file has in addition to those of `Deck`."""

    format: str = ""
    version: int = 0


def read_upload(data: bytes) -> ParsedDeck:
    """Return the deck in a file, or raise `SheetError`."""
    if opening := _OBJECT.match(data):
        return _read_deck_file(data.removeprefix(opening[1] or b""))
    faults = []
    for _, rows in read_sheets(data):
        try:
            return read_spreadsheet(rows)
        except SheetError as fault:
            faults.append((fault.cause == "columns", abs(len(rows) - len(PLACES)), fault))
    # Report the error from the sheet that is most like a deck.
    raise min(faults, key=lambda one: one[:2])[2]


def too_large() -> SheetError:
    limit = MAX_DECK // 2**20
    reason = f"the file is larger than the limit: 1 MiB for a spreadsheet, {limit} MiB for a deck"
    return SheetError("deck-too-large", reason, limit=limit)


def _read_deck_file(data: bytes) -> ParsedDeck:
    if len(data) > MAX_DECK:
        raise too_large()
    try:
        header = msgspec.json.decode(data, type=_FileHeader)
    except (ValueError, RecursionError):
        header = None
    if header is None and f'"{FORMAT}"'.encode() in data[:100]:
        raise SheetError("damaged", "the deck file is cut short or damaged")
    if header is None or header.format != FORMAT:
        raise SheetError("foreign", "this is neither a deck file nor a spreadsheet")
    if header.version > VERSION:
        reason = f"the deck file is version {header.version}, which needs a newer Quickpaws"
        raise SheetError("newer", reason)
    if header.version < 1:
        raise SheetError("damaged", "the deck file is damaged: it has no version")
    try:
        return ParsedDeck(_without_controls(read_deck(data)))
    except DeckError as error:
        if re.search("a picture (must|is)", str(error)):
            limit, side = MAX_PICTURE // 2**10, MAX_PICTURE_SIDE
            raise SheetError("picture", str(error), limit=limit, side=side) from None
        raise SheetError("damaged", f"the deck file is damaged: {error}") from None


def _without_controls(deck: Deck) -> Deck:
    """Remove control characters from a deck's text. A deck that has none keeps its id."""

    def cleaned(value: Any) -> Any:
        if isinstance(value, str):
            return _CONTROLS.sub("", _LINE_BREAKS.sub(" ", value))
        if isinstance(value, dict):
            return {key: cleaned(inner) for key, inner in value.items()}
        return value if isinstance(value, int) else [cleaned(inner) for inner in value]

    return read_deck(msgspec.json.encode(cleaned(msgspec.to_builtins(deck))))
