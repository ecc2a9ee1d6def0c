"""Read `.xlsx` files with openpyxl, which uses defusedxml to reject XML entities."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import openpyxl

from quickpaws.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    Cell,
    Row,
    SheetError,
    clean_text,
    filled_rows,
    not_a_sheet,
)

_MAX_SHEETS = 12
_MAX_ENTRIES = 300_000  # The limit on XML elements, whose number sets the parsing time.
_EMPTY = Cell("")

# openpyxl warns of each feature that it ignores, such as a drop-down list. Only cells matter here.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> list[list[Row]]:
    try:
        data = _unpacked(data)
        shown, typed = (
            openpyxl.load_workbook(io.BytesIO(data), True, data_only=results, keep_links=False)
            for results in (True, False)
        )
        visible = [sheet for sheet in shown.worksheets if sheet.sheet_state == "visible"]
        visible.sort(key=lambda sheet: sheet is not shown.active)
        return [filled_rows(_lines(sheet, typed[sheet.title])) for sheet in visible[:_MAX_SHEETS]]
    except SheetError:
        raise
    except Exception:  # openpyxl raises many types of exception for a damaged file.
        raise not_a_sheet() from None


def _unpacked(data: bytes) -> bytes:
    """Return an uncompressed copy of the zip archive, or raise `SheetError` if it is too large.

    To guard against zip bombs, no more than its declared size is read from each member.
    """
    plain, entries = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            limit = MAX_UNPACKED // 2**20
            reason = f"the spreadsheet unpacks to more than the limit of {limit} MiB"
            raise SheetError("unpacks-too-large", reason, limit=limit)
        for part in {part.filename: part for part in archive.infolist()}.values():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise not_a_sheet()
            contents = archive.open(part).read(part.file_size)
            entries += contents.count(b"<") - contents.count(b"</")
            copy.writestr(part.filename, contents)
    if entries > _MAX_ENTRIES:
        reason = f"the spreadsheet has more than the limit of {_MAX_ENTRIES} cells and formats"
        raise SheetError("too-full", reason, limit=_MAX_ENTRIES)
    return plain.getvalue()


def _lines(shown: Any, typed: Any) -> Iterator[list[Cell]]:
    """Yield a sheet's rows, up to a limit.

    `shown` is the sheet loaded with its formulas' results, and `typed` is the same sheet with the
    formulas themselves. The limit is needed because one formatted empty cell can make a sheet a
    million rows long.
    """
    for sheet in (shown, typed):
        # Ignore the sheet size declared in the file, which some programs get wrong.
        sheet.reset_dimensions()
    lines = (sheet.iter_rows(max_row=2 * MAX_ROWS) for sheet in (shown, typed))
    for results, entries in zip(*lines, strict=True):
        yield list(map(_cell, results[:MAX_COLUMNS], entries))


def _cell(result: Any, entry: Any) -> Cell:
    value = result.value
    never_calculated = value is None and result.data_type == "n"
    if entry.data_type == "f" and (never_calculated or value == "#NAME?"):
        # The spreadsheet program mistook the user's text for a formula, so recover the text. For
        # example, Excel stores the typed suffix "-ed" as "=-ed".
        return Cell(clean_text(re.sub(r"^=(?=[-+])", "", str(entry.value))))
    match value:
        case None:
            return _EMPTY
        case bool():
            return Cell(str(value).upper())
        case int() | float():
            return Cell(clean_text(as_shown(value, result.number_format)))
        case datetime.date():
            return Cell(value.isoformat()[:10], "date")
        case datetime.time():
            return Cell(_time_as_shown(value, result.number_format))
        case datetime.timedelta():
            return Cell(str(value), "date")
    return Cell(clean_text(str(value)), "error" if result.data_type == "e" else "text")


def _time_as_shown(time: datetime.time, style: str) -> str:
    hour = (time.hour - 1) % 12 + 1 if "AM/PM" in style else time.hour
    seconds = f":{time.second:02}" if time.second else ""
    half = (" AM", " PM")[time.hour // 12] if "AM/PM" in style else ""
    return f"{hour:0{2 if 'hh' in style.lower() else 1}}:{time.minute:02}{seconds}{half}"


def as_shown(number: float, style: str) -> str:
    """Format a number as a spreadsheet program would, given the cell's number format.

    >>> as_shown(7, "000"), as_shown(0.5, "0%"), as_shown(1.5, "# ?/?"), as_shown(2, '"£"0.00')
    ('007', '50%', '1 1/2', '£2.00')
    """
    style = re.sub(r'\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|["\\]', r"\1", style[:255].split(";")[0])
    sign, size = "-" if number < 0 else "", abs(number)
    if fraction := re.search(r"[?#0]/(\?+|[1-9]\d*)", style):
        if fraction[1].isdigit():
            parts = int(fraction[1])
        else:
            parts = Fraction(size).limit_denominator(10 ** len(fraction[1]) - 1).denominator
        count = round(size * parts)
        whole, rest = divmod(count, parts) if " " in style else (0, count)
        return sign + (f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole))
    found = re.fullmatch(r"([^#0]*)([#,0]+)(?:\.(0+))?([^#0]*)", style)
    if not found:
        return f"{number:.15g}"
    before, digits, decimals, after = found.groups("")
    width = digits.count("0") + (len(decimals) + 1 if decimals else 0)
    size *= 100 if "%" in after else 1
    return f"{sign}{before}{size:0{width}{',' * (',' in digits)}.{len(decimals)}f}{after}"
