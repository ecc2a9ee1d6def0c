"""Read .xlsx files, CSV files and pasted cells into rows of text. This package is private."""

from quickpaws.sheets.cells import MAX_SHEET, Cell, Row, SheetError
from quickpaws.sheets.reading import read_rows, read_sheets

__all__ = ["MAX_SHEET", "Cell", "Row", "SheetError", "read_rows", "read_sheets"]
