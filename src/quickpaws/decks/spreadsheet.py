"""Build a deck from a spreadsheet's rows, or raise an error that names the faulty row or cell."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import product

from msgspec import Struct

from quickpaws.decks.columns import Columns, face_key, find_columns, is_emoji
from quickpaws.decks.deck import MAX_NOTE, MAX_WORD, PLACES, Deck, Die, Label
from quickpaws.sheets import Row, SheetError

_Faces = tuple[str, ...]


class ParsedDeck(Struct, frozen=True):
    deck: Deck
    unused_columns: list[str] = []  # The headings of the columns that were ignored.
    lost_emoji: int = 0  # The number of emoji that saving as Windows-1252 turned into "?".


def read_spreadsheet(rows: list[Row]) -> ParsedDeck:
    columns = find_columns(rows)
    header, tiles = columns.header, _tile_rows(columns)
    names = [_required_text(header, die) for die in columns.dice]
    if not tiles:
        reason = f"there are no rows below this header, and a deck has {len(PLACES)}"
        raise SheetError("no-tiles", reason, header.number)
    for row in tiles:
        if columns.word in row.cells or not _emoji(row, columns):
            _required_text(row, columns.word)
        for die in columns.dice:
            _required_text(row, die)
    dice = [_faces(tiles, die, header.text(die)) for die in columns.dice]
    placed = _place(tiles, columns, dice)
    deck = Deck(
        dice=tuple(
            Die(name, tuple(map(Label, faces.values())))
            for name, faces in zip(names, dice, strict=True)
        ),
        tiles=tuple(_label(row, columns) for row in placed),
    )
    lost = sum(_is_lost(_optional_text(row, columns.picture)) for row in tiles)
    return ParsedDeck(deck, [header.text(column) for column in columns.unused], lost)


def _tile_rows(columns: Columns) -> list[Row]:
    """Return the spreadsheet rows that describe tiles.

    Repeats of the header row are left out. If at least 27 rows (a full deck) fill two or more of
    the dice columns, the other rows are taken to be remarks and are left out too.
    """

    def faces(row: Row) -> list[str]:
        return [row.text(die) for die in columns.dice]

    rows = [row for row in columns.rows if faces(row) != faces(columns.header)]
    if len(whole := [row for row in rows if sum(map(bool, faces(row))) > 1]) >= len(PLACES):
        return whole
    return [row for row in rows if columns.word in row.cells or any(faces(row))]


def _required_text(row: Row, column: int) -> str:
    cell, text = row.address(column), row.text(column)
    if not text:
        reason = f"cell {cell} is empty; fill in every row, with no merged cells"
        raise SheetError("blank", reason, row.number, cell=cell)
    if (kind := row.cells[column].kind) != "text":
        reason = (
            f"the spreadsheet turned cell {cell} into {'a date' if kind == 'date' else 'an error'} "
            f"({text}); format the column as text, type it again and save as .xlsx"
        )
        raise SheetError(kind, reason, row.number, cell=cell, text=text)
    return _limited_text(MAX_WORD, row, column)


def _limited_text(limit: int, row: Row, column: int) -> str:
    if len(row.text(column)) > limit:
        cell = row.address(column)
        reason = f"cell {cell} is longer than the limit of {limit} characters"
        raise SheetError("long", reason, row.number, cell=cell, limit=limit)
    return row.text(column)


def _optional_text(row: Row, column: int | None) -> str:
    return "" if column is None else row.text(column)


def _is_lost(picture: str) -> bool:
    return bool(picture) and not picture.strip("?_\ufffd ")


def _emoji(row: Row, columns: Columns) -> str:
    text = _optional_text(row, columns.picture)
    if columns.picture is None or not text or _is_lost(text):
        return ""
    if not is_emoji(text):
        cell = row.address(columns.picture)
        reason = f"cell {cell} is not an emoji; photos and drawings are added in the editor"
        raise SheetError("not-emoji", reason, row.number, cell=cell)
    return text


def _label(row: Row, columns: Columns) -> Label:
    note = "" if columns.note is None else _limited_text(MAX_NOTE, row, columns.note)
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
        reason = (
            f'the die "{die}" needs three faces and has {len(faces)} ({", ".join(faces.values())})'
            f"; a deck has {len(PLACES)} rows, and this has {len(tiles)}"
        )
        raise SheetError("few-faces", reason, die=die, faces=list(faces.values()), rows=len(tiles))
    # A die has three faces, so take the three most frequent values as the intended ones. Any other
    # value is reported as a typo, even if it appears first.
    meant = sorted(faces, key=lambda key: -spellings[key].total())[:3]
    for row in tiles:
        if (key := face_key(text := row.text(column))) not in meant:
            like = faces[max(meant, key=lambda one: SequenceMatcher(None, key, one).ratio())]
            reason = f'"{text}" is a fourth face of the die "{die}"; did you mean "{like}"?'
            raise SheetError("fourth-face", reason, row.number, die=die, text=text, like=like)
    return faces


def _place(tiles: list[Row], columns: Columns, dice: list[dict[str, str]]) -> list[Row]:
    """Return the rows in the order of a deck's tiles."""

    def faces_of(row: Row) -> _Faces:
        pairs = zip(dice, columns.dice, strict=True)
        return tuple(faces[face_key(row.text(column))] for faces, column in pairs)

    combinations = list(product(*(faces.values() for faces in dice)))
    present = {faces_of(row) for row in tiles}
    missing = [" + ".join(faces) for faces in combinations if faces not in present]
    lack = f"no row has {'; '.join(missing)}" if missing else ""
    by_faces: dict[_Faces, Row] = {}
    by_word: dict[str, Row] = {}
    for row in tiles:
        faces, word = faces_of(row), row.text(columns.word) or _emoji(row, columns)
        for cause, first, text in (
            ("faces", by_faces.setdefault(faces, row), " + ".join(faces)),
            ("word", by_word.setdefault(word, row), word),
        ):
            if first is not row:
                reason = f'rows {first.number} and {row.number} have the same {cause} ("{text}")'
                reason += lack and f", and {lack}"
                values = {"first": first.number, "text": text, "missing": missing}
                raise SheetError(f"same-{cause}", reason, row.number, **values)
    if missing:
        reason = f"a deck has {len(PLACES)} rows, and this has {len(tiles)}: {lack}"
        raise SheetError("few-rows", reason, rows=len(tiles), missing=missing)
    return [by_faces[faces] for faces in combinations]
