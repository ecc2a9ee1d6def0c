"""Extract pupils' names from a class list, as a spreadsheet file or as pasted cells."""

import re
import unicodedata
from collections.abc import Sequence

from quickpaws.room.people import MAX_NAME, clean_name
from quickpaws.sheets import Row, SheetError, read_rows

_HEADING_WITHIN = 10  # How many rows are searched for headings, which may follow a title.
# Patterns for the headings of name columns in English, French, German and Spanish. Headings are
# matched after removing accents and spaces and converting to lower case.
_WHOSE = (
    r"(?:(?:de|del|dela|du|des|der)?l?(?:pupil|student|child|eleve|alumn[oa]|schuler(?:in)?)s?)?"
)
_FIRST, _LAST, _WHOLE = (
    re.compile(f"{_WHOSE}(?:legal|preferred)?(?:{words}){_WHOSE}")
    for words in (
        "first|firstnames?|forenames?|givennames?|vornamen?|rufname|prenoms?|nombres?",
        "last|lastname|surname|familyname|nachname|familienname|nomdefamille|"
        "(?:primer)?apellidos?1?",
        "names?|namen|fullname|noms?|nomcomplet|nom(?:et)?prenom|nombrecompleto|"
        "nombreyapellidos?|apellidosy?nombre|namevorname|kind|estudiantes?|",
    )
)


def names_in(sheet: bytes) -> list[str]:
    r"""Return the names, first name first, or raise `SheetError`.

    >>> names_in("Nr.;Name;Vorname\n1;Müller;Zoé".encode())
    ['Zoé Müller']
    """
    rows = read_rows(sheet)
    start, columns = _headed(rows) or (0, _columns_of_names(rows))
    names = []
    for row in rows[start:]:
        last, _, first = " ".join(map(row.text, columns)).partition(",")
        name = clean_name(" ".join(f"{first} {last}".split()))
        if len(name) > MAX_NAME:
            reason = f"the name is longer than {MAX_NAME} characters"
            raise SheetError("long-name", reason, row.number, most=MAX_NAME)
        if name:
            names.append(name)
    if not names:
        raise SheetError("no-names", "no names were found; give one pupil in each row")
    return names


def _headed(rows: Sequence[Row]) -> tuple[int, list[int]] | None:
    """Return the index of the first row after the headings, and the columns that hold names."""
    for start, row in enumerate(rows[:_HEADING_WITHIN], 1):
        plain = {column: _plain(cell.text) for column, cell in row.cells.items()}
        first, last, whole = (
            [column for column, text in plain.items() if text and heading.fullmatch(text)][:1]
            for heading in (_FIRST, _LAST, _WHOLE)
        )
        # If there is a first-name column, a column headed just "Name" is taken as the surname.
        if columns := (first + (last or whole) if first else whole + last):
            return start, columns
    return None


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())


def _columns_of_names(rows: Sequence[Row]) -> list[int]:
    """Guess the name columns of a list without headings.

    Columns of mostly numbers, email addresses or repeated values are left out.
    """
    columns = sorted({column for row in rows for column in row.cells})
    found = []
    for column in columns:
        cells = [row.text(column) for row in rows if column in row.cells]
        words = {cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)}
        if 2 * len(words) > len(cells) or len(columns) == 1:
            found.append(column)
    return found[:2]
