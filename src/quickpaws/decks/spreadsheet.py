"""Build a deck from a spreadsheet's rows, or raise an error that names the faulty row or cell."""

from collections import Counter
from difflib import SequenceMatcher

from msgspec import Struct

from quickpaws.decks.cell_text import face_key, is_emoji, is_lost_emoji, limited_text, required_text
from quickpaws.decks.columns import Columns, find_columns
from quickpaws.decks.deck import MAX_NOTE, PLACES, Deck, Label
from quickpaws.decks.groups import read_groups
from quickpaws.decks.placing import Entry, place
from quickpaws.sheets import Row, SheetError


class ParsedDeck(Struct, frozen=True):
    deck: Deck
    unused_columns: list[str] = []  # The headings of the columns that were ignored.
    lost_emoji: int = 0  # The number of emoji that saving as Windows-1252 turned into "?".


def read_spreadsheet(rows: list[Row]) -> ParsedDeck:
    if groups := read_groups(rows):
        return ParsedDeck(place([("", groups.names)], groups.entries), groups.unused)
    columns = find_columns(rows)
    header, tiles = columns.header, _tile_rows(columns)
    names = [required_text(header, die) for die in columns.dice]
    if not tiles:
        raise SheetError("no-tiles", "there are no rows below this header", header.number)
    for row in tiles:
        if columns.word in row.cells or not _emoji(row, columns):
            required_text(row, columns.word)
        for die in columns.dice:
            required_text(row, die)
    dice = {die: _faces(tiles, die, header.text(die)) for die in columns.dice}
    entries = [
        Entry(row.number, _label(row, columns), tuple(dice[d][face_key(row.text(d))] for d in dice))
        for row in tiles
    ]
    named = zip(names, dice.values(), strict=True)
    deck = place([(name, list(faces.values())) for name, faces in named], entries)
    lost = sum(is_lost_emoji(_optional_text(row, columns.picture)) for row in tiles)
    return ParsedDeck(deck, [header.text(column) for column in columns.unused], lost)


def _tile_rows(columns: Columns) -> list[Row]:
    """Return the spreadsheet rows that describe tiles.

    Repeats of the header row are left out. With three dice, if at least 27 rows (a full deck) fill
    two or more of the dice columns, the other rows are taken to be remarks and are left out too. A
    smaller deck has no fixed size, so there a word with no face is always a fault.
    """

    def faces(row: Row) -> list[str]:
        return [row.text(die) for die in columns.dice]

    rows = [row for row in columns.rows if faces(row) != faces(columns.header)]
    whole = [row for row in rows if sum(map(bool, faces(row))) > 1]
    if len(columns.dice) == 3 and len(whole) >= len(PLACES):
        return whole
    return [row for row in rows if columns.word in row.cells or any(faces(row))]


def _optional_text(row: Row, column: int | None) -> str:
    return "" if column is None else row.text(column)


def _emoji(row: Row, columns: Columns) -> str:
    text = _optional_text(row, columns.picture)
    if columns.picture is None or not text or is_lost_emoji(text):
        return ""
    if not is_emoji(text):
        cell = row.address(columns.picture)
        reason = f"cell {cell} is not an emoji; photos and drawings are added in the editor"
        raise SheetError("not-emoji", reason, row.number, cell=cell)
    return text


def _label(row: Row, columns: Columns) -> Label:
    note = "" if columns.note is None else limited_text(MAX_NOTE, row, columns.note)
    return Label(row.text(columns.word), _emoji(row, columns), note=note)


def _faces(tiles: list[Row], column: int, die: str) -> dict[str, str]:
    """Return the three faces of the die in `column`, in order of first appearance.

    Each key is a face's normalised text (see `face_key`), and its value is the commonest spelling
    of that face in the spreadsheet.
    """
    spellings: dict[str, Counter[str]] = {}
    for row in tiles:
        spellings.setdefault(face_key(row.text(column)), Counter())[row.text(column)] += 1
    faces = {key: counts.most_common(1)[0][0] for key, counts in spellings.items()}
    if len(faces) < 3:
        listed = ", ".join(faces.values())
        reason = f'the die "{die}" needs three faces and has {len(faces)} ({listed})'
        raise SheetError("few-faces", reason, die=die, faces=list(faces.values()))
    # A die has three faces, so take the three most frequent values as the intended ones. Any other
    # value is reported as a typo, even if it appears first.
    meant = sorted(faces, key=lambda key: -spellings[key].total())[:3]
    for row in tiles:
        if (key := face_key(text := row.text(column))) not in meant:
            like = faces[max(meant, key=lambda one: SequenceMatcher(None, key, one).ratio())]
            reason = f'"{text}" is a fourth face of the die "{die}"; did you mean "{like}"?'
            raise SheetError("fourth-face", reason, row.number, die=die, text=text, like=like)
    return faces
