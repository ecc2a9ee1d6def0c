"""Small files that are costly to read as spreadsheets, and a program that reads them.

`python -m tests.support.heavy_sheets FILE...` reads each file as a deck and as a class list, with
a cap on memory where the system has one, and prints a line of JSON for each file. With no FILE, it
measures each file in `FULL`, which gives the figures in docs/decks.md.
"""

import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

from quickpaws.classroom.class_list.preview import Choices, preview
from quickpaws.decks.upload import read_upload
from quickpaws.sheets import SheetError

CAP = 200 * 10**6
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_NAME = '<row><c t="inlineStr"><is><t>Maya</t></is></c></row>'
_SHARED, _NUMBER = '<c t="s"><v>0</v></c>', '<c s="0"><v>1.37</v></c>'
_NEARLY_FULL, _MANY_FORMATS = 299_000, 99_000


def workbook(rows=_NAME, *, after="", strings="", styles="", book="", sheets=1):
    """Return an .xlsx file made of pieces of XML. Every sheet refers to the same rows."""
    listed = "".join(f'<sheet name="{n}" sheetId="{n}" r:id="a"/>' for n in range(sheets))
    parts = {
        "[Content_Types].xml": f'<Types><Override PartName="/xl/workbook.xml" ContentType="{_TYPE}'
        f'.sheet.main+xml"/><Override PartName="/xl/strings.xml" ContentType="{_TYPE}'
        '.sharedStrings+xml"/></Types>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{_LINKS}'
        '/worksheet" Target="sheet.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><workbookPr/>{book}'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/strings.xml": f"<sst {_MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {_MAIN}>{styles}</styleSheet>",
        "xl/sheet.xml": f"<worksheet {_MAIN}><sheetData>{rows}</sheetData>{after}</worksheet>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()


def _grid(cell, rows, columns):
    return f"<row>{cell * columns}</row>" * rows


def _string(text):
    return f"<si><t>{text}</t></si>"


def _attributes(count, value):
    return " ".join(f'a{n}="{value}"' for n in range(count))


def _formats(codes):
    listed = "".join(f'<numFmt numFmtId="{n}" formatCode="{c}"/>' for n, c in enumerate(codes, 200))
    used = "".join(f'<xf numFmtId="{n}"/>' for n, _ in enumerate(codes, 200))
    return f"<numFmts>{listed}</numFmts><cellXfs>{used}</cellXfs>"


# Files inside the limits that are quick to read, although a careless reader would not finish.
SPARSE = {
    "huge dimensions": lambda: workbook(_NAME + '<row r="1048576"><c r="XFD1048576"/></row>'),
    "far cells": lambda: workbook(_NAME + _grid('<c r="XFD2"/>', 2000, 1)),
    "huge merged range": lambda: workbook(
        after='<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    ),
    "many ranges": lambda: workbook(after=f'<conditionalFormatting sqref="{"A1 " * 80_000}"/>' * 9),
    "shared formula": lambda: workbook(
        f'<row><c><f t="shared" si="0">{"A1+" * 9000}1</f><v>1</v></c></row>'
        + _grid('<c><f t="shared" si="0"/><v>1</v></c>', 1999, 2)
    ),
    "one part as many sheets": lambda: workbook(_NAME * 2000, sheets=100),
    "long format": lambda: workbook(_grid(_NUMBER, 2000, 1), styles=_formats(["[" * 200_000])),
    "accents": lambda: ("a" + "\u0301\u0323" * 60_000 + "\n").encode() * 4,
}

# Files that are as close to a limit as they can be.
FULL = {
    "shared text": lambda: workbook(_grid(_SHARED, 2000, 74), strings=_string("Maya 🐘 Okafor")),
    "inline text": lambda: workbook(_grid('<c t="inlineStr"><is><t>Maya</t></is></c>', 2000, 49)),
    "numbers": lambda: workbook(_grid(_NUMBER, 2000, 74), styles=_formats(["# " + "?/" + "?" * 9])),
    "one row": lambda: workbook(_NAME + _grid('<c r="AB1" s="300" t="str"/>', 1, _MANY_FORMATS)),
    "empty rows": lambda: workbook(_NAME + '<row ht="15" s="10" spans="1:2"/>' * _NEARLY_FULL),
    "strings": lambda: workbook(strings="<si/>" * _NEARLY_FULL),
    "rich text": lambda: workbook(strings=f"<si>{'<r><rPr/></r>' * (_MANY_FORMATS // 2)}</si>" * 3),
    "styles": lambda: workbook(styles=_formats(["[" * 80] * _MANY_FORMATS)),
    "views": lambda: workbook(book=f"<bookViews>{'<workbookView/>' * _MANY_FORMATS}</bookViews>"),
    "defined names": lambda: workbook(
        book="<definedNames>"
        + f'<definedName name="{"n" * 20}" help="ab" comment="cd"/>' * _MANY_FORMATS
        + "</definedNames>"
    ),
    "unknown elements": lambda: workbook(after=f"<x {_attributes(9, 'a' * 16)}/>" * _MANY_FORMATS),
    "long tags": lambda: workbook(after=f'<x a="{"a" * 500_000}"/>' * 40),
    "CSV cells": lambda: ("é," * 199 + "a\n").encode("cp1252") * 2000,
    "CSV names": lambda: ("Name," * 129 + "Name\n" + ("Zoé," * 129 + "Al\n") * 1999).encode(
        "cp1252"
    ),
    "CSV empty lines": lambda: b"Maya" + b"\n" * (2**20 - 4),
}

# Files past a limit, each with the cause of its refusal.
PAST = {
    "repeated string": (
        lambda: workbook(_grid(_SHARED, 2000, 10), strings=_string("ab " * 10_666)),
        "too-much-text",
    ),
    "long string": (lambda: workbook(strings=_string("🐘" + "a" * 19 * 2**20)), "too-much-text"),
    "strings": (lambda: workbook(strings="<si/>" * 300_001), "too-full"),
    "styles": (lambda: workbook(styles="<font/>" * 100_001), "too-many-formats"),
    "attributes": (
        lambda: workbook(after=f"<x {_attributes(900, '')}/>" * 2000),
        "too-full",
    ),
    "views": (lambda: workbook(book="<bookViews/>" * 100_001), "too-many-formats"),
    "comments": (lambda: workbook(after="<!---->" * 2 * 10**6), "too-full"),
    "sheets": (lambda: workbook(sheets=101), "too-many-sheets"),
    "unpacked size": (lambda: workbook(after=" " * 21 * 2**20), "unpacks-too-large"),
    "last row": (lambda: workbook(_NAME + _NAME.replace("<row", '<row r="4001"')), "too-long"),
    "last column": (lambda: workbook(_NAME.replace("<c", '<c r="XFD1"')), "too-wide"),
    "long tag": (lambda: workbook(after=f'<x a="🐘{"a" * 19 * 2**20}"/>'), "format"),
    "long namespace": (
        lambda: workbook(after=f'<x xmlns="{"a" * 200_000}">{"<y/>" * 20_000}</x>'),
        "format",
    ),
    "CSV rows": (lambda: b"a\n" * 2**19, "too-long"),
    "CSV columns": (lambda: b"a," * (2**19 - 2) + b"\nb", "too-wide"),
    "CSV size": (lambda: b"a,b\n" * 2**19, "too-large"),
}


def _refusal(read, data):
    try:
        read(data)
    except SheetError as error:
        return error.cause
    return None


def _peak_bytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    if sys.platform == "linux":  # There, getrusage() includes the parent process's peak.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main(paths):
    if sys.platform == "linux":  # Windows has no such cap, and macOS does not enforce it.
        import resource

        # openpyxl imports NumPy if that is installed, which reserves addresses that it never uses.
        import openpyxl  # noqa: F401

        memory = psutil.Process().memory_info()
        cap = CAP + memory.vms - memory.rss
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    for path in paths:
        data, times = Path(path).read_bytes(), [time.process_time()]
        causes = []
        for read in (read_upload, lambda data: preview(data, Choices(), [])):
            causes.append(_refusal(read, data))
            times.append(time.process_time())
        seconds = max(times[1] - times[0], times[2] - times[1])
        print(json.dumps({"causes": causes, "bytes": _peak_bytes(), "seconds": round(seconds, 2)}))


def measure_all():
    with tempfile.TemporaryDirectory() as folder:
        for name, make in FULL.items():
            (file := Path(folder, name)).write_bytes(make())
            print(name, end=" ", flush=True)
            subprocess.run([sys.executable, "-m", __spec__.name, file], check=True)


if __name__ == "__main__":
    if files := sys.argv[1:]:
        main(files)
    else:
        measure_all()
