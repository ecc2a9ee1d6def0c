"""Detect a spreadsheet's format from its bytes, since an upload has no file name, and read it."""

from quickpaws.sheets.cells import MAX_SHEET, Row, SheetError
from quickpaws.sheets.delimited import read_delimited


def read_sheets(data: bytes) -> list[list[Row]]:
    """Return the non-empty rows of each non-empty sheet, with the active sheet first."""
    if len(data) > MAX_SHEET:
        limit = MAX_SHEET // 2**20
        reason = f"the spreadsheet is larger than the limit of {limit} MiB"
        raise SheetError("too-large", reason, limit=limit)
    if data.startswith(b"PK\x03\x04"):
        # Imported here, because openpyxl is slow to import and CSV files do not need it.
        from quickpaws.sheets.workbook import read_workbook

        sheets = read_workbook(data)
    else:
        sheets = [read_delimited(data)]
    if not any(sheets):
        raise SheetError("empty", "the spreadsheet is empty")
    return [rows for rows in sheets if rows]


def read_rows(data: bytes) -> list[Row]:
    """Return the non-empty rows of the active sheet, or raise `SheetError`."""
    return read_sheets(data)[0]
