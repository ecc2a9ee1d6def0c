"""Find the header and columns of a spreadsheet with one tile in each row.

The spreadsheet may have titles and extra columns. A die's column is known by its repeated values.
"""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from quickpaws.decks.cell_text import face_key, is_emoji, is_lost_emoji, stray_cell
from quickpaws.decks.deck import PLACES
from quickpaws.sheets import Row, SheetError

_HEADINGS = {
    "picture": re.compile(r"(picture|emoji|émoji|émoticône|image|imagen|bild|dibujo)(s|es|er)?"),
    "note": re.compile(r"(note|nota|notiz|remarque|anmerkung|bemerkung|hinweis)(s|e|en)?"),
}
_ROW_NUMBER = re.compile(r"(\d+)(\.0|[.)])?")


class Columns(NamedTuple):
    header: Row
    rows: list[Row]  # The rows below the header.
    word: int
    dice: list[int]
    picture: int | None
    note: int | None
    unused: list[int]  # Columns that have a heading but are not part of the deck.


def optional_heading(text: str) -> str | None:
    """Return "picture" or "note" if `text` is the heading of that optional column."""
    heading = text.lower().partition(" (")[0]
    return next((name for name, known in _HEADINGS.items() if known.fullmatch(heading)), None)


def counts_up(rows: list[Row], column: int) -> bool:
    """Return whether most of the column's cells are numbers, which count up by one from 0 or 1."""
    found = [_ROW_NUMBER.fullmatch(row.text(column)) for row in rows]
    numbers = [int(match[1]) for match in found if match]
    counting = (list(range(first, first + len(numbers))) for first in (0, 1))
    return len(numbers) * 2 > len(rows) and numbers in counting


def is_constant(rows: list[Row], column: int) -> bool:
    """Return whether several rows fill the column, all with one value, such as a class's name."""
    values = _values(rows, column)
    return len(values) == 1 < values.total()


def find_columns(rows: list[Row]) -> Columns:
    wide = _wide_rows(rows)
    fill = Counter(column for row in wide for column in row.cells)
    usual = sorted(column for column, count in fill.items() if count * 2 >= len(wide))
    numbering = usual[:1] if _numbers_rows(wide, usual) else []
    usual = usual[len(numbering) :]
    if len(usual) < 2 or len(wide) * 4 < len(rows) or len(rows) == 1:
        raise _too_few_columns(rows)
    usual = _words_first(wide, usual)
    repeating = [column for column in usual[1:] if _repeats(wide, column)]
    header = _find_header(rows, repeating[:3] or _only_die(rows, wide, usual))
    below = [row for row in rows if row.number > header.number]
    tiles = [row for row in wide if row.number > header.number]

    optional = _optional_columns(header, tiles, usual, repeating)
    word, *others = (column for column in usual if column not in optional.values())
    if not others:
        raise _too_few_columns(rows)
    if len(tiles) > 3 + 1 and len(_values(tiles, word)) <= 3:
        raise _too_few_columns(rows)  # Every column is a die.
    dice = [one for one in others if one in repeating and not is_constant(tiles, one)][:3]
    dice = dice or others[:1]
    unused = []
    filled = {column for row in tiles for column in row.cells}
    for column in sorted(filled - {*numbering, word, *dice, *optional.values()}):
        users = [row for row in below if column in row.cells]
        if "picture" not in optional and all(is_emoji(row.text(column)) for row in users):
            optional["picture"] = column
        elif column not in header.cells:
            raise stray_cell(users[0], column)
        elif len(dice) < 3 and _is_partly_filled_die(tiles, column):
            dice.append(column)
        else:
            unused.append(column)
    if unused and not repeating:
        raise _too_few_columns(rows)
    picture, note = optional.get("picture"), optional.get("note")
    return Columns(header, below, word, dice, picture, note, unused)


def _wide_rows(rows: list[Row]) -> list[Row]:
    """Return the rows with enough cells to be tiles: three if a full deck has so many, else two."""
    wide = [row for row in rows if len(row.cells) >= 3]
    return wide if len(wide) > len(PLACES) else [row for row in rows if len(row.cells) >= 2]


def _values(rows: list[Row], column: int) -> Counter[str]:
    return Counter(face_key(row.text(column)) for row in rows if column in row.cells)


def _repeats(rows: list[Row], column: int) -> bool:
    """Return whether three values, of which at least one repeats, fill most of the column."""
    values = _values(rows, column)
    counts = [count for _, count in values.most_common(3)]
    return sum(counts) * 2 > values.total() and counts[0] > 1


def _is_partly_filled_die(tiles: list[Row], column: int) -> bool:
    """Return whether a column with gaps looks like a die that is unfinished or has merged cells."""
    faces = len(_values(tiles, column))
    merged = faces == 3 < len(tiles) and column in tiles[0].cells
    return merged or (faces > 1 and _repeats(tiles, column))


def _only_die(rows: list[Row], wide: list[Row], usual: list[int]) -> list[int]:
    """Return the die's column when no value repeats, which is so only with one word a group."""
    # Merged cells leave gaps between the full rows. Gaps only at the end mean groups in columns.
    ragged = wide[-1] is not rows[-1] and rows[: rows.index(wide[-1]) + 1][-3:] == wide[-3:]
    if ragged or len(wide) > 3 + 3:  # Three tiles, a header and two titles.
        raise _too_few_columns(rows)
    return usual[1:2]


def _numbers_rows(rows: list[Row], columns: list[int]) -> bool:
    """Return whether the first column only numbers the rows, and so should be ignored.

    A first column of numbers could also be the tiles' words, as in an arithmetic deck. The second
    column decides: after row numbers it has the tiles' words, which are mostly distinct. After the
    words it has a die's three faces, which repeat.
    """
    if len(columns) < 3:
        return False
    numbers = sum(bool(_ROW_NUMBER.fullmatch(row.text(columns[0]))) for row in rows)
    if numbers * 2 < len(rows) or _repeats(rows, columns[1]):
        return False
    # Unless three dice follow, the numbers could be a die, or words beside their notes.
    dice = [one for one in columns[2:] if _repeats(rows, one) and _count_faces(rows, one) >= 3]
    return len(dice) >= 3 or counts_up(rows, columns[0])


def _words_first(rows: list[Row], columns: list[int]) -> list[int]:
    """Reorder `columns` so that the tiles' words come first and the emoji last."""

    def holds_pictures(column: int) -> bool:
        return len({row.text(column) for row in rows if is_emoji(row.text(column))}) > 3

    columns = sorted(columns, key=holds_pictures)
    # The sort is stable, so the first column that does not repeat is chosen.
    words = min(columns, key=lambda column: _repeats(rows, column))
    return [words, *(column for column in columns if column != words)]


def _optional_columns(
    header: Row, tiles: list[Row], usual: list[int], repeating: list[int]
) -> dict[str, int]:
    """Return the columns of pictures and notes. The words or a die may have such a heading too."""
    optional: dict[str, int] = {}
    three_faced = [column for column in repeating if _count_faces(tiles, column) >= 3]
    for name, column in product(_HEADINGS, reversed(header.cells)):
        if name in optional or optional_heading(header.text(column)) != name:
            continue
        others = [other for other in usual if other not in (column, *optional.values())]
        dice = [other for other in others if other in three_faced]
        is_words = column == usual[0] and (len(others) < 2 or set(others) <= set(repeating))
        is_die = column in three_faced and len(dice) < 3 and _varies_within(tiles, column, dice)
        if not (is_words or is_die):
            optional[name] = column
    return optional


def _count_faces(tiles: list[Row], column: int) -> int:
    return sum(not is_lost_emoji(value) for value in _values(tiles, column))


def _varies_within(tiles: list[Row], column: int, dice: list[int]) -> bool:
    """Return whether `column` differs between tiles that have the same faces on `dice`."""

    def combinations(columns: list[int]) -> int:
        return len({tuple(face_key(row.text(one)) for one in columns) for row in tiles})

    return combinations([*dice, column]) > combinations(dice)


def _find_header(rows: list[Row], dice: list[int]) -> Row:
    """Return the header row, skipping any title rows above it.

    A title can fill as many columns as the header does. So the header is found as the row just
    above the tiles' rows, which are the only rows with the commonest values of the `dice` columns.
    """
    enough = min(len(dice), 2)
    full = [row for row in rows if sum(die in row.cells for die in dice) >= enough] or rows
    # The rows are reversed, so that a face with one word is preferred to a heading.
    common = {die: dict(_values(full[::-1], die).most_common(3)) for die in dice}

    def faces(row: Row, times: int = 1) -> int:
        return sum(common[die].get(face_key(row.text(die)), 0) >= times for die in dice)

    header, *below = full
    for row in below:
        # A tile's row may have a slip in one face.
        if faces(header, times=2) or faces(row) >= max(len(dice) - 1, 1):
            break
        if len(dice) == 1:
            _refuse_unless_title(header, row)
        header = row
    if faces(header, times=2) >= enough:
        reason = "this looks like a tile; add a header row above it that names the dice"
        raise SheetError("no-header", reason, header.number)
    return header


def _refuse_unless_title(first: Row, second: Row) -> None:
    """With one die, a title above a header looks like a header above a tile with a typing slip."""
    apart, narrower = second.number > first.number + 1, len(first.cells) < len(second.cells)
    if not (apart or narrower or first.text(min(first.cells)).endswith(":")):
        text = ", ".join(cell.text for cell in second.cells.values())[:80]
        reason = (
            f'this row ("{text}") is either the header or a word with a fourth face; '
            "delete the title above it, or mend the face"
        )
        raise SheetError("two-headers", reason, second.number, text=text)


def _too_few_columns(rows: list[Row]) -> SheetError:
    """Return the error for a spreadsheet with too few columns."""
    reason = (
        "a deck needs a column of words and, for each of one to three dice, a column of its three "
        "faces; or else three columns of words, each headed by its group"
    )
    return SheetError("columns", reason, rows[0].number)
