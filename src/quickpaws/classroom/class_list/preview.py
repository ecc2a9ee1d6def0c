"""Build the preview of a class list. Nothing is stored: each choice sends the list again.

The teacher's page may be on a projector, so the preview has the cells of only the columns that are
chosen for the names, or that the teacher asked to see.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from quickpaws.classroom.class_list import charsets
from quickpaws.classroom.class_list.charsets import Charset, Reading
from quickpaws.classroom.class_list.entries import Entry, Reason, compare_with_class, read_entries
from quickpaws.classroom.class_list.layout import Layout, Part, Parts
from quickpaws.classroom.class_list.names import cell_text, without_remark
from quickpaws.classroom.register import MAX_PUPILS, Pupil
from quickpaws.sheets import MAX_SHEET, Sheet, SheetError, read_sheets
from quickpaws.sheets.delimited import decode, encoding_of, read_delimited
from quickpaws.sheets.reading import is_workbook, too_large
from quickpaws.sheets.typed import read_typed

_MAX_CHOSEN = 12  # Columns.
_CELL = 60  # How many characters of a cell are shown.
_ENOUGH_ROWS = 5  # A sheet with no headings is taken for the list if it has this many names.
_ALIGNED = re.compile(r"(?<=[^\W\d]) {3,}+(?=\S)")  # Text from a PDF has spaces between columns.


class Choices(Struct, frozen=True, omit_defaults=True):
    """What the teacher has chosen in the preview. The rest is suggested."""

    sheet: Annotated[int, Meta(ge=0)] | None = None
    charset: Charset | None = None
    parts: Annotated[dict[int, Part], Meta(max_length=_MAX_CHOSEN)] | None = None
    shown: list[int] = []  # Columns to show although they are not part of the names.
    first_only: bool = False


class ListColumn(Struct, frozen=True):
    index: int
    heading: str
    part: Part | None
    cells: list[str] | None  # One for each of the preview's rows, or None if the column is covered.
    initials: list[str]  # If a covered column looks like names, the initials of its first few.


class ListName(Struct, frozen=True):
    row: int
    block: int  # Which list the name is in, if the sheet has lists side by side.
    name: str
    reason: Reason | None  # Why the name is not ticked at first.
    like: str
    shortened: bool


class Preview(Struct, frozen=True):
    names: list[str]  # The names that are ticked at first.
    ask: bool  # The teacher must choose the columns or the character set, so `names` is empty.
    typed: bool  # The list is plain text with one column.
    sheets: list[str]
    sheet: int
    readings: list[Reading]
    charset: Charset | None  # None if the teacher must choose one of `readings`.
    rows: list[int]
    columns: list[ListColumn]
    entries: list[ListName]
    room: int  # How many more pupils the class can take.
    next_id: int  # The id that the class's next pupil will get. See `roll_call.add_names`.


def preview(data: bytes, choices: Choices, pupils: Sequence[Pupil]) -> Preview:
    r"""Return the preview of a list for a class that has `pupils`, or raise `SheetError`.

    >>> preview("Nr.;Name;Vorname\n1;Müller;Zoé".encode(), Choices(), []).names
    ['Zoé Müller']
    """
    if len(data) > MAX_SHEET:
        raise too_large()
    encoding = None if is_workbook(data) else encoding_of(data)
    legacy = encoding == "cp1252"
    charset: Charset | None = choices.charset or "cp1252"
    sheets, typed = _read(data, charset if legacy else encoding)
    number, layout = _chosen_sheet(sheets, choices.sheet)
    parts = _parts(layout, choices)
    entries = read_entries(layout, parts, first_only=choices.first_only)
    if len(sheets) == 1 and choices.parts is None and not entries and (parts or not layout.body):
        raise SheetError("no-names", "no names were found; give one pupil in each row")
    if choices.parts is None and len(layout.columns) > 1 and all(one.reason for one in entries):
        parts, entries = {}, []  # The suggested columns hold no pupil's name.
    compare_with_class(entries, pupils)

    readings = charsets.readings(data, partial(_names, choices)) if legacy else []
    offered = [reading.charset for reading in readings]
    if offered == ["cp1252"] and charset == "cp1252":
        readings = []
    elif (
        offered and not choices.charset and (charset not in offered or _is_garbled(layout, entries))
    ):
        charset = None
    ask = not parts or charset is None
    # While the teacher chooses columns, every row is listed. After that, the rows with a name are.
    named = {entry.row.number for entry in entries}
    rows = [row for row in layout.body if row.number in named or not parts]

    def describe(column: int) -> ListColumn:
        heading = layout.header.text(column)[:_CELL] if layout.header else ""
        if column in parts:
            cells = [without_remark(cell_text(row, column))[:_CELL] for row in rows]
            return ListColumn(column, heading, parts[column], cells, [])
        if column in choices.shown:
            return ListColumn(column, heading, None, [row.text(column)[:_CELL] for row in rows], [])
        texts = layout.sample(column)[:3] if layout.holds_names(column) else []
        initials = [" ".join(f"{word[0]}…" for word in text.split()[:2]) for text in texts]
        return ListColumn(column, heading, None, None, initials)

    return Preview(
        names=[] if ask else [entry.name for entry in entries if entry.reason is None],
        ask=ask,
        typed=typed,
        sheets=[sheet.name for sheet in sheets],
        sheet=number,
        readings=readings,
        charset=charset,
        rows=[row.number for row in rows],
        columns=[describe(column) for column in layout.columns],
        entries=[
            ListName(one.row.number, one.block, one.name, one.reason, one.like, one.shortened)
            for one in entries
        ],
        room=MAX_PUPILS - sum(not pupil.gone for pupil in pupils),
        next_id=len(pupils),
    )


def _read(data: bytes, encoding: str | None) -> tuple[list[Sheet], bool]:
    """Return the list's sheets, and whether it is a typed list."""
    if encoding is None:
        return read_sheets(data), False
    text = decode(data, encoding)
    typed = read_typed(text)
    if typed and _ALIGNED.search(text):
        typed, text = None, _ALIGNED.sub("\t", text)
    return [Sheet("", read_delimited(text) if typed is None else typed)], typed is not None


def _chosen_sheet(sheets: Sequence[Sheet], chosen: int | None) -> tuple[int, Layout]:
    """Return the chosen sheet's index and layout, or else those of the first that has a list."""
    if chosen is not None and chosen < len(sheets):
        return chosen, Layout(sheets[chosen].rows)
    for number, sheet in enumerate(sheets):
        layout = Layout(sheet.rows)
        long = len(layout.body) >= _ENOUGH_ROWS and any(map(layout.holds_names, layout.columns))
        if long or (layout.header and layout.suggestion):
            return number, layout
    return 0, Layout(sheets[0].rows)


def _parts(layout: Layout, choices: Choices) -> Parts:
    if choices.parts is None:
        return layout.suggestion
    return {at: choices.parts[at] for at in layout.columns if at in choices.parts}


def _names(choices: Choices, data: bytes, charset: Charset) -> dict[int, str]:
    layout = Layout(_read(data, charset)[0][0].rows)
    return {entry.row.number: entry.name for entry in read_entries(layout, _parts(layout, choices))}


def _is_garbled(layout: Layout, entries: Sequence[Entry]) -> bool:
    headings = [cell.text for cell in layout.header.cells.values()] if layout.header else []
    return any(map(charsets.looks_garbled, [*headings, *(entry.name for entry in entries)]))
