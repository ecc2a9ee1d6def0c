"""Read `.xlsx` files with openpyxl.

`load_workbook` is not used. Its read-only mode does not report hidden rows, and both modes build
every font, chart and merged range, which a small file can make take gigabytes. This module calls
openpyxl's readers for only the parts that a cell's text depends on.
"""

import datetime
import re
import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from quickpaws.sheets.archive import (
    MAX_FORMATS,
    MAX_TEXT,
    Archive,
    too_many_formats,
    too_much_text,
    unpacked,
)
from quickpaws.sheets.cells import (
    Cell,
    Row,
    Sheet,
    SheetError,
    clean_cell,
    clean_text,
    filled_rows,
    not_a_sheet,
)
from quickpaws.sheets.formats import as_shown, time_as_shown

MAX_SHEETS = 100
_MAX_FORMAT = 80  # How many characters of a number format are read.
_STRING, _CODES, _STYLES = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "numFmts", "cellXfs"))

# openpyxl warns of each feature that it ignores, such as a drop-down list. Only cells matter here.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> list[Sheet]:
    """Return the visible sheets, with the active sheet first, or raise `SheetError`."""
    try:
        return _Workbook(data).sheets()
    except (SheetError, MemoryError):
        raise
    except Exception:  # openpyxl raises many types of exception for a damaged file.
        raise not_a_sheet() from None


class _Workbook:
    def __init__(self, data: bytes) -> None:
        file = unpacked(data)
        reader: Any = ExcelReader(file, read_only=True, keep_links=False)
        self._reader = reader
        reader.archive = Archive(file)
        reader.read_manifest()
        reader.read_workbook()
        table = reader.package.find(SHARED_STRINGS)
        strings = self._elements(table.PartName[1:], _STRING) if table else ()
        self._strings = [text.content for text in map(Text.from_tree, strings) if text]
        self._formats = self._number_formats()
        self._dates = {style for style, code in self._formats.items() if is_date_format(code)}
        self._durations = {one for one in self._dates if is_timedelta_format(self._formats[one])}
        self._characters = 0

    def sheets(self) -> list[Sheet]:
        reader = self._reader
        if len(reader.parser.sheets) > MAX_SHEETS:
            reason = f"the spreadsheet has more than the limit of {MAX_SHEETS} sheets"
            raise SheetError("too-many-sheets", reason, limit=MAX_SHEETS)
        listed = list(reader.parser.find_sheets())
        active = reader.wb._active_sheet_index
        names = {  # By part, so that a part is read once however many sheets refer to it.
            link.target: clean_text(sheet.name)
            for sheet, link in listed[active : active + 1] + listed
            if sheet.state == "visible"
        }
        return [Sheet(name, filled_rows(self._rows(part))) for part, name in names.items()]

    def _elements(self, part: str, *tags: str) -> Iterator[Any]:
        """Yield the elements of a part that have one of `tags`, and free each after its use."""
        if part not in self._reader.valid_files:
            return  # Some exports list a table of strings that they do not include.
        held = 0
        with self._reader.archive.open(part) as source:
            for _, element in iterparse(source):
                if (held := held + 1) > MAX_FORMATS:
                    raise too_many_formats()
                if element.tag in tags:
                    yield element
                    held -= len(list(element.iter()))
                    element.clear()

    def _number_formats(self) -> dict[int, str]:
        """Return the number format of each cell style, by the style's index."""
        codes, used = dict(BUILTIN_FORMATS), []
        for table in self._elements(ARC_STYLE, _CODES, _STYLES):
            ids = [int(entry.get("numFmtId") or 0) for entry in table]
            if table.tag == _STYLES:
                used = ids
            else:
                written = (entry.get("formatCode", "")[:_MAX_FORMAT] for entry in table)
                codes.update(zip(ids, written, strict=True))
        return {style: codes[code] for style, code in enumerate(used) if code and code in codes}

    def _rows(self, part: str) -> Iterator[Row]:
        epoch = self._reader.wb.epoch
        parser = WorkSheetParser(part, self._strings, True, epoch, self._dates, self._durations)
        for element in self._elements(part, ROW_TAG):
            number, entries = parser.parse_row(element)
            parser.row_dimensions.clear()
            cells = {}
            for entry, source in zip(entries, element, strict=True):
                text, kind, _ = self._cell(entry, source.findtext(FORMULA_TAG))
                # A shared string counts once for each cell that shows it.
                self._characters += len(text)
                if self._characters > MAX_TEXT:
                    raise too_much_text()
                if text and (cell := clean_cell(Cell(_unescaped(text), kind))).text:
                    cells[entry["column"] - 1] = cell
            yield Row(number, cells, element.get("hidden") in ("1", "true"))

    def _cell(self, entry: dict[str, Any], formula: str | None) -> Cell:
        value, style = entry["value"], self._formats.get(entry["style_id"], "General")
        never_calculated = value is None and entry["data_type"] == "n"
        if formula and (never_calculated or value == "#NAME?"):
            # The spreadsheet program mistook the user's text for a formula, so recover the text.
            # For example, Excel stores the typed suffix "-ed" as "=-ed".
            return Cell(re.sub(r"^=(?=[-+])", "", f"={formula}"))
        match value:
            case None:
                return Cell("")
            case bool():
                return Cell(str(value).upper())
            case int() | float():
                return Cell(as_shown(value, style))
            case datetime.date():
                return Cell(value.isoformat()[:10], "date")
            case datetime.time():
                return Cell(time_as_shown(value, style))
            case datetime.timedelta():
                return Cell(str(value), "date")
        return Cell(str(value), "error" if entry["data_type"] == "e" else "text")


def _unescaped(text: str) -> str:
    """Decode escapes such as _x000D_. Each is a UTF-16 unit, so an emoji takes two."""
    if "_x" not in text:
        return text
    units: bytes = unescape(text).encode("utf-16", "surrogatepass")
    return units.decode("utf-16", "replace")
