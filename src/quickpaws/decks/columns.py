"""Find a deck's header row and columns in a spreadsheet that may have titles and extra columns."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from quickpaws.decks.deck import MAX_EMOJI, PLACES
from quickpaws.sheets import Row, SheetError

_PRINTING_FORMS = r"[\ufb00-\ufb06\uff00-\uffef]+"
_HEADINGS = {
    "picture": re.compile(r"(picture|emoji|émoji|émoticône|image|imagen|bild|dibujo)(s|es|er)?"),
    "note": re.compile(r"(note|nota|notiz|remarque|anmerkung|bemerkung|hinweis)(s|e|en)?"),
}


class Columns(NamedTuple):
    header: Row
    rows: list[Row]  # The rows below the header.
    word: int
    dice: list[int]
    picture: int | None
    note: int | None
    unused: list[int]  # Columns that have a heading but are not part of the deck.


def face_key(text: str) -> str:
    """Return a key for comparing die faces, which ignores case, ligatures and full-width letters.

    The key still distinguishes ß from ss, and x² from x2.

    >>> face_key("\ufb01N"), face_key("\uff11"), face_key("ß²")
    ('fin', '1', 'ß²')
    """
    folded = re.sub(_PRINTING_FORMS, lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return folded.lower()


def is_emoji(text: str) -> bool:
    """Return whether `text` is emoji. Unassigned characters count, as they may be newer emoji.

    >>> is_emoji("🕯️"), is_emoji("3️⃣"), is_emoji("bear.png"), is_emoji("3")
    (True, True, False, False)
    """
    rest = re.sub(r".\ufe0f?\u20e3|.\ufe0f| ", "", text)
    kinds = (unicodedata.category(letter) for letter in rest if letter != "\ufffd")
    drawn = all(kind.startswith(("S", "M", "Cf", "Cn")) for kind in kinds)
    return drawn and not text.isascii() and len(text) <= MAX_EMOJI


def find_columns(rows: list[Row]) -> Columns:
    wide = [row for row in rows if len(row.cells) >= 3]
    fill = Counter(column for row in wide for column in row.cells)
    usual = sorted(column for column, count in fill.items() if count * 2 >= len(wide))
    numbering = usual[:1] if _numbers_rows(wide, usual) else []
    usual = usual[len(numbering) :]
    if len(usual) < 4 or len(wide) * 4 < len(rows):
        raise _too_few_columns(rows)
    usual = _in_usual_order(wide, usual)
    header = _find_header(wide, usual[1:4])
    below = [row for row in rows if row.number > header.number]

    optional: dict[str, int] = {}
    for name, heading in _HEADINGS.items():
        for column in reversed(header.cells):
            # A deck needs four columns: the word and three dice. Treat a column headed "Note" or
            # "Picture" as optional only if those four remain without it.
            spare = column not in usual or len(usual) > 4
            if spare and heading.fullmatch(header.text(column).lower().partition(" (")[0]):
                optional[name] = column
                usual = [other for other in usual if other != column]
                break
    unused = []
    filled = {column for row in below if len(row.cells) >= 3 for column in row.cells}
    for column in sorted(filled - {*numbering, *usual[:4], *optional.values()}):
        users = [row for row in below if column in row.cells]
        if "picture" not in optional and all(is_emoji(row.text(column)) for row in users):
            optional["picture"] = column
        elif column in header.cells:
            unused.append(column)
        else:
            cell, text = users[0].address(column), users[0].text(column)[:40]
            reason = (
                f'cell {cell} ("{text}") has no heading above it; '
                "in a CSV, text with a comma needs quotation marks"
            )
            raise SheetError("stray", reason, users[0].number, cell=cell, text=text)
    picture, note = optional.get("picture"), optional.get("note")
    return Columns(header, below, usual[0], usual[1:4], picture, note, unused)


def _numbers_rows(rows: list[Row], columns: list[int]) -> bool:
    """Return whether the first column only numbers the rows, and so should be ignored.

    A first column of numbers could also be the tiles' words, as in an arithmetic deck. The second
    column decides: after row numbers it has the tiles' words, which are mostly distinct. After the
    words it has a die's three faces, which repeat.
    """
    if len(columns) < 5:
        return False
    numbers = sum(bool(re.fullmatch(r"\d+(\.0|[.)])?", row.text(columns[0]))) for row in rows)
    words = len({face_key(row.text(columns[1])) for row in rows})
    return numbers * 2 >= len(rows) and words * 2 > len(rows)


def _in_usual_order(rows: list[Row], columns: list[int]) -> list[int]:
    """Reorder `columns` so that the tiles' words come first and the emoji last."""
    variety = {column: len({row.text(column) for row in rows}) for column in columns}

    def holds_pictures(column: int) -> bool:
        return len({row.text(column) for row in rows if is_emoji(row.text(column))}) > 3

    if len(columns) > 4:
        columns = sorted(columns, key=holds_pictures)
    words = max(columns[:4], key=variety.__getitem__)
    if variety[columns[0]] * 2 >= variety[words]:
        return columns
    return [words, *(column for column in columns if column != words)]


def _find_header(rows: list[Row], dice: list[int]) -> Row:
    """Return the header row, skipping any title rows above it.

    A title can fill as many columns as the header does. So the header is found as the row just
    above the tiles' rows, which are the only rows whose values repeat down the `dice` columns.
    """
    seen = Counter((die, face_key(row.text(die))) for row in rows for die in dice)

    def recurring(row: Row) -> int:
        return sum(seen[die, face_key(row.text(die))] > 3 for die in dice)

    full = [row for row in rows if sum(die in row.cells for die in dice) >= 2] or rows
    while len(full) > len(PLACES) + 1 and not recurring(full[0]) and not recurring(full[1]):
        full = full[1:]
    if recurring(full[0]) >= 2:
        reason = "this looks like a tile; add a header row above it that names the three dice"
        raise SheetError("no-header", reason, full[0].number)
    return full[0]


def _too_few_columns(rows: list[Row]) -> SheetError:
    """Return the error for a spreadsheet with too few columns.

    If the spreadsheet is just a list of words, the error includes the words, so that the deck
    editor can start a deck from them.
    """
    is_list = len(rows) == 1 or all(len(row.cells) == 1 for row in rows)
    words = [cell.text for row in rows for cell in row.cells.values()] if is_list else []
    reason = "a deck needs four columns: the tile's word, then its face on each of three dice"
    return SheetError("columns", reason, rows[0].number, words=words)
