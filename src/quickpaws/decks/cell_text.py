"""Read and compare the text of a deck spreadsheet's cells."""

import re
import unicodedata

from quickpaws.decks.deck import MAX_EMOJI, MAX_WORD
from quickpaws.sheets import Row, SheetError

_PRINTING_FORMS = r"[\ufb00-\ufb06\uff00-\uffef]+"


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


def is_lost_emoji(text: str) -> bool:
    """Return whether `text` is what saving as Windows-1252 leaves of an emoji."""
    return bool(text) and not text.strip("?_\ufffd ")


def required_text(row: Row, column: int) -> str:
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
    return limited_text(MAX_WORD, row, column)


def limited_text(limit: int, row: Row, column: int) -> str:
    if len(row.text(column)) > limit:
        cell = row.address(column)
        reason = f"cell {cell} is longer than the limit of {limit} characters"
        raise SheetError("long", reason, row.number, cell=cell, limit=limit)
    return row.text(column)


def stray_cell(row: Row, column: int) -> SheetError:
    cell, text = row.address(column), row.text(column)[:40]
    reason = (
        f'cell {cell} ("{text}") has no heading above it; '
        "in a CSV, text with a comma needs quotation marks"
    )
    return SheetError("stray", reason, row.number, cell=cell, text=text)
