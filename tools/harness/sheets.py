"""Encode a grid of cells as CSV or XLSX, with the variations that spreadsheet programs write."""

import csv
import io

import openpyxl

from quickpaws.server.routes.pages import WEB


def sample(name="verbs"):
    text = (WEB / f"editor/samples/{name}.csv").read_text(encoding="utf-8-sig")
    return list(csv.reader(text.splitlines()))


def as_csv(grid, separator=",", encoding="utf-8", end="\r\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting).writerows(grid)
    return text.getvalue().encode(encoding)


def as_xlsx(*grids, formats=None):
    book = openpyxl.Workbook()
    for at, grid in enumerate(grids):
        sheet = book.create_sheet() if at else book.active
        for line in grid:
            sheet.append([None if value == "" else value for value in line])
    for address, style in (formats or {}).items():
        book.active[address].number_format = style
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
