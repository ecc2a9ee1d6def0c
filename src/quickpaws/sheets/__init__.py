"""Read .xlsx files, CSV files and pasted cells into rows of text. This package is private."""

from quickpaws.sheets.cells import MAX_SHEET, Cell, Row, Sheet, SheetError
from quickpaws.sheets.reading import read_sheets

__all__ = ["MAX_SHEET", "Cell", "Row", "Sheet", "SheetError", "read_sheets"]
