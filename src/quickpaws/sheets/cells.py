"""The row and cell types, size limits and error that every spreadsheet format shares."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

MAX_SHEET = 2**20
MAX_ROWS = 2000
MAX_COLUMNS = 200
# Only this many characters of a cell are read, which is more than any name or note may have.
# Unicode normalisation takes quadratic time on a long run of accents.
_MAX_CELL = 400

# Invisible characters that come with text copied from a web page or a PDF. Zero-width joiners
# are not listed, because emoji and some alphabets need them.
_INVISIBLE = re.compile(
    r"[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


class SheetError(ValueError):
    """An error in an uploaded file. The web client translates it from `cause` and `values`."""

    def __init__(self, cause: str, reason: str, row: int | None = None, **values: object) -> None:
        super().__init__(reason if row is None else f"row {row}: {reason}")
        self.cause, self.row, self.values = cause, row, values

    def as_json(self) -> dict[str, object]:
        where = {} if self.row is None else {"row": self.row}
        return {"error": str(self), **where, "cause": self.cause, "values": self.values}


class Cell(NamedTuple):
    text: str
    # "date" and "error" mark text that the spreadsheet program converted, such as 1/2 to 2 January.
    kind: Literal["text", "date", "error"] = "text"
    first_line: str = ""  # The start of `text`, if the cell has a line break in it.


class Row(NamedTuple):
    number: int  # The row number that a spreadsheet program shows, counted from 1.
    cells: dict[int, Cell]  # The non-empty cells, by column index. Column A is 0.
    hidden: bool = False  # The row is hidden, or left out by a filter.

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""

    def address(self, column: int) -> str:
        """Return the A1-style address of this row's cell in `column`.

        >>> Row(7, {}).address(1), Row(7, {}).address(26)
        ('B7', 'AA7')
        """
        lap, letter = divmod(column, 26)
        return f"{chr(64 + lap) if lap else ''}{chr(65 + letter)}{self.number}"


class Sheet(NamedTuple):
    name: str  # Empty for a CSV file or pasted cells.
    rows: list[Row]  # The non-empty rows.


def clean_text(text: str) -> str:
    """Remove invisible characters, collapse white space, and normalise the text to NFC."""
    visible = _INVISIBLE.sub("", text.strip()[:_MAX_CELL])
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def clean_cell(cell: Cell) -> Cell:
    first_line, *rest = cell.text.strip()[:_MAX_CELL].splitlines() or [""]
    return Cell(clean_text(cell.text), cell.kind, clean_text(first_line) if rest else "")


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Return the rows that have cells, or raise `SheetError` if they are past a limit."""
    filled: list[Row] = []
    for row in rows:
        if not row.cells:
            continue
        # Some exports put an empty row after every row, so row numbers may be twice as high.
        if len(filled) == MAX_ROWS or row.number > 2 * MAX_ROWS:
            reason = f"the spreadsheet has more than the limit of {MAX_ROWS} rows"
            raise SheetError("too-long", reason, limit=MAX_ROWS)
        if max(row.cells) >= MAX_COLUMNS:
            reason = f"the spreadsheet has more than the limit of {MAX_COLUMNS} columns"
            raise SheetError("too-wide", reason, limit=MAX_COLUMNS)
        filled.append(row)
    return filled


def not_a_sheet() -> SheetError:
    return SheetError("format", "this cannot be read as a spreadsheet; save it as .xlsx or CSV")
