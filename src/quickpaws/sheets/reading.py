"""Tell a file's format from its bytes, since pasted cells and request bodies have no name."""

from quickpaws.sheets.cells import MAX_SHEET, Row, SheetError
from quickpaws.sheets.delimited import read_delimited


def read_sheets(data: bytes) -> list[list[Row]]:
    """Return the filled rows of each sheet that has any. The sheet that was showing is first."""
    if len(data) > MAX_SHEET:
        limit = MAX_SHEET // 2**20
        reason = f"the spreadsheet is larger than the limit of {limit} MiB"
        raise SheetError("too-large", reason, limit=limit)
    if data.startswith(b"PK\x03\x04"):
        # The library takes a while to import, and most files do not need it.
        from quickpaws.sheets.workbook import read_workbook

        sheets = read_workbook(data)
    else:
        sheets = [read_delimited(data)]
    if not any(sheets):
        raise SheetError("empty", "the spreadsheet is empty")
    return [rows for rows in sheets if rows]


def read_rows(data: bytes) -> list[Row]:
    """Return the filled rows of the sheet that was showing, or raise `SheetError`."""
    return read_sheets(data)[0]
