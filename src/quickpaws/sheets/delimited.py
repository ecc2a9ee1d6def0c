"""Read CSV files and pasted cells, detecting their encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from quickpaws.sheets.cells import (
    MAX_COLUMNS,
    MAX_SHEET,
    Cell,
    Row,
    SheetError,
    clean_cell,
    filled_rows,
    not_a_sheet,
)

# The encodings that chardet may choose from. Windows-1252 is the only legacy encoding listed,
# because with others chardet misidentifies short Windows-1252 files, such as lists of names.
_ENCODINGS = ["ascii", "cp1252", "utf-8", "utf-8-sig"]
_ENCODINGS += ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]

# The candidate separators. If two are equally frequent in a file, the earlier one here is chosen,
# because it is less likely to appear inside a cell.
_SEPARATORS = "\t;,|"
_NAMED_SEPARATOR = re.compile(r'"?sep=([^"\r\n])"?[\t;, ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_OTHER_FORMAT = re.compile(r"%PDF-|\{\\rtf|\s*<(\?xml|!doctype|html)|.*?\0", re.I | re.DOTALL)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # Exports write ="007" to stop 007 from becoming 7.

_MONTH = (
    "(jan|ene|feb|févr|mar|mär|mrz|mars|apr|abr|avr|may|mai|jun|juin|jul|juil|aug|ago|août"
    r"|sept?|oct|okt|nov|dec|dez|dic|déc)\.?"
)
# Spreadsheet programs turn typed text such as 1/2 or 3-4 into a date in the current year. This
# pattern matches such dates. A date before 2020 is unlikely to be such an accident, so it is
# treated as ordinary text.
_DATE = re.compile(
    rf"\d\d?(-|\. ?){_MONTH}(-\d+)?|{_MONTH}-\d\d|\d\d?[/.-]\d\d?[/.-](20[2-9]\d)|\d\d/\d\d/[2-9]\d"
    r"|20[2-9]\d-\d\d-\d\d( 00:00:00)?",
    re.IGNORECASE,
)
_ERROR = re.compile(r"#(¿?[A-Z]{3,7}\?|¡?(DIV/0|VALUE|VALEUR|VALOR|WERT|REF|BEZUG|ERROR)!)")


def read_delimited(text: str) -> list[Row]:
    if named := _NAMED_SEPARATOR.match(text):
        # Excel hides a "sep=;" line, and does not count it as a row.
        separator, text = named[1], text[named.end() :]
    else:
        separator = _separator_of(text)
    try:
        return filled_rows(_lines(text, separator, quoted=True))
    except SheetError as error:
        if error.cause != "quote" or separator != "\t":
            raise
        # Some programs copy cells with no quoting, so a quotation mark is then part of the cell.
        return filled_rows(_lines(text, separator, quoted=False))


def encoding_of(data: bytes) -> str:
    """Return the name of the Unicode encoding that `data` is in, or else "cp1252"."""
    import chardet  # Imported here, to keep it out of the start-up time.

    # The data is repeated because chardet needs five characters to detect UTF-16 with no BOM.
    found = chardet.detect(data * 5, max_bytes=2 * MAX_SHEET, include_encodings=_ENCODINGS)
    # chardet returns no encoding for a short text with a control character, such as Ctrl+Z.
    return codecs.lookup(found["encoding"] or "cp1252").name


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text of a file, or raise `SheetError` if it is not a text file.

    If `encoding` is given, a byte that it does not define becomes U+FFFD instead of an error.
    """
    try:
        text = data.decode(encoding or encoding_of(data), "replace" if encoding else "strict")
    except UnicodeDecodeError:
        raise not_a_sheet() from None
    if _OTHER_FORMAT.match(text):
        raise not_a_sheet()
    return text


def _separator_of(text: str) -> str:
    """Return the most frequent separator, or an earlier one that splits all of the same lines.

    In a file with two columns, the commas inside cells such as "1,5 + 2,5" can be more frequent
    than the real separator.
    """
    counts = {one: _count_separators(text, one) for one in _SEPARATORS}
    most = max(counts, key=lambda one: counts[one].total())
    if len(counts[most]) < 3:  # Any separator may be inside a cell of so few lines.
        return most
    return next(one for one, lines in counts.items() if lines.keys() >= counts[most].keys())


def _count_separators(text: str, separator: str) -> Counter[int]:
    """Count how often `separator` occurs between cells in each of the first lines that it splits.

    At most three are counted on each line, so that one long cell full of commas cannot outweigh the
    real separator.
    """
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator)
    counts: Counter[int] = Counter()
    with suppress(csv.Error):
        for line in islice(filter(None, reader), 100):
            counts[reader.line_num] = min(len(line) - 1, 3)
    return +counts


def _lines(text: str, separator: str, *, quoted: bool) -> Iterator[Row]:
    lines = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=separator != " ",
        strict=True,
    )
    row = 1
    try:
        for line in lines:
            cells = ((column, _cell(field)) for column, field in enumerate(line) if field)
            filled = ((column, cell) for column, cell in cells if cell.text)
            yield Row(row, dict(islice(filled, MAX_COLUMNS + 1)))  # One too many is refused.
            row += 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise not_a_sheet() from None
        raise SheetError("quote", "a quotation mark is not closed at its cell's end", row) from None


def _cell(field: str) -> Cell:
    text, _, first_line = clean_cell(Cell(field))
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        return Cell(kept[1].strip())
    if _DATE.fullmatch(text):
        return Cell(text, "date")
    return Cell(text, "error" if _ERROR.fullmatch(text) else "text", first_line)
