"""Check the size of an `.xlsx` file's contents, before openpyxl spends time and memory on them."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from quickpaws.sheets.cells import SheetError, not_a_sheet

MAX_UNPACKED = 20 * 2**20
MAX_ENTRIES = 300_000  # XML elements. A filled cell takes two to four.
MAX_FORMATS = 100_000  # Elements outside a sheet's rows. These stay in memory, unlike rows.
MAX_TEXT = 2_000_000  # Characters.

# No spreadsheet program comes near these limits on one XML file, so a file past them is damaged.
_MAX_TAG = 2**18  # Bytes. A parser reads an unfinished tag again for each block of its input.
_MAX_NAMES = 1000  # Different names of tags and attributes.
_MAX_NAMESPACES = 4000  # Characters. A parser keeps a copy of a namespace in each name.


class Archive(zipfile.ZipFile):
    """A zip archive that limits each part that openpyxl reads whole, such as the list of sheets."""

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        contents = super().read(name, pwd)
        if contents.count(b"<") > MAX_FORMATS:
            raise too_many_formats()
        return contents


def unpacked(data: bytes) -> io.BytesIO:
    """Return an uncompressed copy of the zip archive, or raise `SheetError` if it is too large.

    To guard against zip bombs, no more than its declared size is read from each member.
    """
    plain, count = io.BytesIO(), _Count()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            limit = MAX_UNPACKED // 2**20
            reason = f"the spreadsheet unpacks to more than the limit of {limit} MiB"
            raise SheetError("unpacks-too-large", reason, limit=limit)
        for part in {part.filename: part for part in archive.infolist()}.values():
            if part.filename.startswith("xl/media/"):
                continue  # Pictures are not read, and an SVG would fail the checks on XML.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise not_a_sheet()
            contents = archive.open(part).read(part.file_size)
            count.add(contents)
            copy.writestr(part.filename, contents)
    return plain


def too_many_formats() -> SheetError:
    reason = f"the spreadsheet has more than the limit of {MAX_FORMATS} formats"
    return SheetError("too-many-formats", reason, limit=MAX_FORMATS)


def too_much_text() -> SheetError:
    reason = f"the spreadsheet has more than the limit of {MAX_TEXT} characters"
    return SheetError("too-much-text", reason, limit=MAX_TEXT)


class _Count:
    """Counts the elements and text in an archive's XML, and raises `SheetError` at a limit."""

    def __init__(self) -> None:
        self._entries = self._text = 0.0
        self._names: set[str] = set()
        self._namespaces: set[str] = set()

    def add(self, contents: bytes) -> None:
        self._names, self._namespaces = set(), set()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._characters
        parser.CommentHandler = parser.ProcessingInstructionHandler = self._other
        parser.StartCdataSectionHandler = self._other
        parser.StartDoctypeDeclHandler = self._doctype
        # Not every part is XML. Damaged XML is reported when openpyxl reads it.
        with suppress(expat.ExpatError):
            for start in range(0, len(contents), _MAX_TAG):
                parser.Parse(contents[start : start + _MAX_TAG])
                if parser.CurrentByteIndex < start - _MAX_TAG:
                    raise not_a_sheet()
        if len(self._names) > _MAX_NAMES or sum(map(len, self._namespaces)) > _MAX_NAMESPACES:
            raise not_a_sheet()

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        self._entries += max(1, len(attributes) / 3)  # A cell has up to three attributes.
        if self._entries > MAX_ENTRIES:
            reason = f"the spreadsheet has more than the limit of {MAX_ENTRIES} cells and formats"
            raise SheetError("too-full", reason, limit=MAX_ENTRIES)
        self._names.add(tag)
        for name, value in attributes.items():
            self._names.add(name)
            if name.startswith("xmlns"):
                self._namespaces.add(value)
            if not value.isascii():  # Such a string can take four bytes for each character.
                self._characters(value)

    def _characters(self, text: str) -> None:
        self._text += len(text)
        if self._text > MAX_TEXT:
            raise too_much_text()

    def _other(self, *_: object) -> None:
        self._element("", {})

    def _doctype(self, *_: object) -> None:
        raise not_a_sheet()
