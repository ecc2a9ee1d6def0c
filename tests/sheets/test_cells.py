import datetime
import io
import random
import re
import zipfile

import pytest

from quickpaws.sheets import MAX_SHEET, Cell, SheetError, read_sheets
from tests.support.heavy_sheets import workbook
from tools.harness.sheets import as_csv, as_xlsx


def read_rows(data):
    return read_sheets(data)[0].rows


def texts(data):
    return {row.number: [cell.text for cell in row.cells.values()] for row in read_rows(data)}


def fault(data):
    with pytest.raises(SheetError) as caught:
        read_rows(data)
    return caught.value


def rewritten(xlsx, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(xlsx)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


ENTITY = b'<!DOCTYPE a [<!ENTITY b "c">]>'
AS_TYPED = ["1/2", "007", "=", "-ed", "=2+2", "été", 'a "b"', "1,5", "x; y", "14/07/1789"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_text_stays_as_typed(separator, encoding):
    (row,) = read_rows(as_csv([AS_TYPED], separator, encoding))
    assert list(row.cells.values()) == [Cell(text) for text in AS_TYPED]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "names", [["Zoé"], ["Al"], ["OTTO", "JOSÉ"], ["Ann", "Weiß", "Ben"], ["O’Neil", "Cœur"]]
)
def test_a_very_short_list_is_read_in_each_encoding(names, encoding):
    assert list(texts("\n".join(names).encode(encoding)).values()) == [[name] for name in names]


def test_an_accent_at_the_end_of_a_long_file_decides_its_encoding():
    text = ("x" * 500 + "\n") * 1900 + "Zoé"
    for encoding in ("utf-8", "cp1252"):
        assert texts(text.encode(encoding))[1901] == ["Zoé"]


def test_the_end_of_file_mark_from_dos_is_dropped():
    assert texts("Zoé\r\n\x1a".encode("cp1252")) == {1: ["Zoé"]}


def test_text_stays_as_typed_in_a_workbook():
    assert texts(as_xlsx([[], AS_TYPED])) == {2: AS_TYPED}


def test_rows_are_counted_as_a_spreadsheet_shows_them():
    assert texts(b'sep=;\r\na,b,c;"two\nlines"\r\n;\r\n\r\nc;d') == {
        1: ["a,b,c", "two lines"],
        4: ["c", "d"],
    }


def test_numbers_and_times_are_read_as_their_cells_show_them():
    formats = {"B1": "000", "C1": "0%", "D1": "# ?/?", "E1": "#,##0.00\\ [$€-407]", "F1": "h:mm"}
    line = [3.0, 7, 0.25, 0.75, 2.5, datetime.time(3, 30), 0.1 + 0.2, True]
    shown = ["3", "007", "25%", "3/4", "2.50 €", "3:30", "0.3", "TRUE"]
    assert texts(as_xlsx([line], formats=formats)) == {1: shown}


def test_a_half_is_rounded_up_as_a_spreadsheet_does():
    formats = {"A1": "0%", "B1": "0", "C1": "0.00", "D1": "0.0", "E1": "?/2"}
    line = [0.125, 2.5, 1.005, -0.25, 0.25]
    assert texts(as_xlsx([line], formats=formats)) == {1: ["13%", "3", "1.01", "-0.3", "1/2"]}


def test_escaped_characters_are_decoded():
    for written, text in {
        "Maya_x000D_ Okafor_x0007_": "Maya Okafor",
        "_xD83D__xDC18_ _xD83D_": "🐘 \ufffd",
        "_x005F_x000D_": "_x000D_",
    }.items():
        row = f'<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>{written}</t></is></c></row>'
        (read,) = read_rows(workbook(row, strings=f"<si><t>{written}</t></si>"))
        assert [read.text(0), read.text(1)] == [text, text]


def test_a_picture_does_not_stop_a_workbook_from_being_read():
    file = io.BytesIO(as_xlsx([["a"]]))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/logo.svg", "<!DOCTYPE svg><svg/>")
    assert texts(file.getvalue()) == {1: ["a"]}


def test_a_formula_gives_its_result_unless_it_was_meant_as_text():
    cells = (
        b'<c r="A1"><f>2+2</f><v>4</v></c><c r="B1" t="e"><f>-ed</f><v>#NAME?</v></c>'
        b'<c r="C1" t="str"><f>""</f><v></v></c>'
    )
    book = rewritten(as_xlsx([["a"]]), lambda xml: re.sub(rb"<c .*</c>", cells, xml))
    assert texts(book) == {1: ["4", "-ed"]}


@pytest.mark.parametrize("text", ["02-Jan", "01. Feb", "01-févr", "Jan-02", "1/2/2026", "01/02/26"])
def test_what_a_spreadsheet_made_of_a_fraction_is_known_for_a_date(text):
    assert read_rows(text.encode())[0].cells[0] == Cell(text, "date")


def test_pasted_cells_keep_a_quotation_mark_and_a_csv_names_its_row():
    assert texts(b'"Hi" she said\tb\n"\tc') == {1: ['"Hi" she said', "b"], 2: ['"', "c"]}
    error = fault(b'a,b\nc,"d\ne,f\n')
    assert (error.cause, error.row) == ("quote", 2)


@pytest.mark.parametrize(
    ("make", "cause", "words"),
    [
        (lambda: b" \r\n,,\r\n", "empty", "empty"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "format", ".xlsx or CSV"),
        (lambda: b"%PDF-1.7", "format", ".xlsx or CSV"),
        (lambda: as_xlsx([["a"]])[:-40], "format", ".xlsx or CSV"),
        (lambda: b"a" * (MAX_SHEET + 1), "too-large", "1 MiB"),
        (lambda: workbook("<row/>" * 300_001), "too-full", "300000"),
        (lambda: b"a" + b"\n" * 4000 + b"b", "too-long", "2000 rows"),
        (lambda: b"a," * 200 + b"b", "too-wide", "200 columns"),
        (lambda: workbook(sheets=101), "too-many-sheets", "100 sheets"),
        (lambda: b"a\n" * 2001, "too-long", "2000 rows"),
        (
            lambda: rewritten(as_xlsx([["a"]]), lambda xml: xml + b" " * 20 * 2**20),
            "unpacks-too-large",
            "20 MiB",
        ),
        (
            lambda: rewritten(as_xlsx([["a"]]), lambda xml: ENTITY + xml),
            "format",
            ".xlsx or CSV",
        ),
    ],
)
def test_what_is_no_spreadsheet_or_too_large_is_refused(make, cause, words):
    error = fault(make())
    assert error.cause == cause
    assert words in str(error)


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    chance, outcomes = random.Random(16), set()
    files = [as_xlsx([AS_TYPED]), as_csv([AS_TYPED] * 3), as_csv([AS_TYPED], "\t", "utf-16")]
    for _ in range(150):
        data = bytearray(chance.choice(files))
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(bool(read_rows(bytes(data))))
        except SheetError as error:
            outcomes.add(error.cause)
    assert {True, "format"} <= outcomes <= {True, "format", "quote", "unpacks-too-large"}
