"""Spreadsheets, as people save or paste them, read into rows of text. Private."""

from quickpaws.sheets.cells import MAX_SHEET, Cell, Row, SheetError
from quickpaws.sheets.reading import read_rows, read_sheets

__all__ = ["MAX_SHEET", "Cell", "Row", "SheetError", "read_rows", "read_sheets"]
