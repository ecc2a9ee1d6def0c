"""Detect a spreadsheet's format from its bytes, since an upload has no file name, and read it."""

from quickpaws.sheets.cells import MAX_SHEET, Sheet, SheetError
from quickpaws.sheets.delimited import decode, read_delimited


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes) -> list[Sheet]:
    """Return the non-empty sheets, with the active sheet first, or raise `SheetError`."""
    if len(data) > MAX_SHEET:
        raise too_large()
    if is_workbook(data):
        # Imported here, because openpyxl is slow to import and CSV files do not need it.
        from quickpaws.sheets.workbook import read_workbook

        sheets = read_workbook(data)
    else:
        sheets = [Sheet("", read_delimited(decode(data)))]
    if not any(sheet.rows for sheet in sheets):
        raise SheetError("empty", "the spreadsheet is empty")
    return [sheet for sheet in sheets if sheet.rows]


def too_large() -> SheetError:
    limit = MAX_SHEET // 2**20
    reason = f"the spreadsheet is larger than the limit of {limit} MiB"
    return SheetError("too-large", reason, limit=limit)
