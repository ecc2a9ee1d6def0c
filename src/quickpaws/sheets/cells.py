"""What a spreadsheet is read into, whatever its format."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

MAX_SHEET = 2**20
MAX_UNPACKED = 20 * 2**20
MAX_ROWS = 2000
MAX_COLUMNS = 200

# Copying from a web page or a PDF brings these along. The joiners in emoji and scripts stay.
_INVISIBLE = re.compile(r"[\0-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class SheetError(ValueError):
    """A fault in a teacher's file, in English. Pages word it from `cause` and `values`."""

    def __init__(self, cause: str, reason: str, row: int | None = None, **values: object) -> None:
        super().__init__(reason if row is None else f"row {row}: {reason}")
        self.cause, self.row, self.values = cause, row, values

    def as_json(self) -> dict[str, object]:
        where = {} if self.row is None else {"row": self.row}
        return {"error": str(self), **where, "cause": self.cause, "values": self.values}


class Cell(NamedTuple):
    text: str
    # A "date" or an "error" is what the spreadsheet made of something else that was typed.
    kind: Literal["text", "date", "error"] = "text"


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: dict[int, Cell]  # Those that are not empty, by column, where A is 0.

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""

    def address(self, column: int) -> str:
        """
        >>> Row(7, {}).address(1), Row(7, {}).address(26)
        ('B7', 'AA7')
        """
        lap, letter = divmod(column, 26)
        return f"{chr(64 + lap) if lap else ''}{chr(65 + letter)}{self.number}"


def tidy(text: str) -> str:
    """Give text that looks the same one spelling."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def filled_rows(grid: Iterable[Iterable[Cell]]) -> list[Row]:
    rows = []
    for number, line in enumerate(grid, start=1):
        if cells := {column: cell for column, cell in enumerate(line) if cell.text}:
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            reason = f"the spreadsheet has more than the limit of {MAX_ROWS} rows"
            raise SheetError("too-long", reason, limit=MAX_ROWS)
    return rows


def not_a_sheet() -> SheetError:
    return SheetError("format", "this cannot be read as a spreadsheet; save it as .xlsx or CSV")
