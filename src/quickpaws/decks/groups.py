"""Read a deck with one die from three columns of words, each headed by its group."""

import re
from itertools import pairwise
from typing import NamedTuple

from quickpaws.decks.cell_text import face_key, required_text, stray_cell
from quickpaws.decks.columns import counts_up, is_constant, optional_heading
from quickpaws.decks.deck import Label
from quickpaws.decks.placing import Entry
from quickpaws.sheets import Row, SheetError

# A column of faces repeats its values, and a column of words does not. Fewer repeats than this
# could be slips.
_REPEATS_OF_A_DIE = 3
_WORD_HEADING = re.compile(r"(word|tile|thing|item|wort|wörter|mot|palabra)s?")
# A cell such as "Year 2" or "Name:", which heads a worksheet.
_TITLE_CELL = re.compile(
    r"(name|nom|prénom|nombre|class|classe|clase|klasse|date|datum|fecha|year|grade|curso|term"
    r"|week|semaine|semana|woche|unit|lesson|leçon|lección|topic|thème|tema|thema|teacher)"
    r"( ?:.*| \d.*)"
)
_NUMBERED_COLUMN = re.compile(r"(groupe?|gruppe|grupo|list[ae]?|columna?|colonne|spalte) ?(\d)")


class Groups(NamedTuple):
    names: list[str]
    entries: list[Entry]
    unused: list[str]  # The headings of the columns that were ignored.


def read_groups(rows: list[Row]) -> Groups | None:
    """Return the groups and their words, or None if the spreadsheet is not laid out in this way."""
    at = _find_header(rows)
    if at is None:
        return None
    header, below = rows[at], rows[at + 1 :]
    used = sorted({column for row in rows[at:] for column in row.cells})
    numbering = used[:1] if len(used) > 3 and counts_up(below, used[0]) else []
    headed = [column for column in sorted(header.cells) if column not in numbering]
    unused = [column for column in headed if len(headed) > 3 and is_constant(below, column)]
    columns = [column for column in headed if column not in unused]
    values = [(one, row.text(one)) for row in rows for one in row.cells if one not in unused]
    if len(values) - len(set(values)) >= _REPEATS_OF_A_DIE:
        return None
    words = {column: [row for row in below if column in row.cells] for column in columns}
    if len(columns) != 3 or sum(map(bool, words.values())) < 2:
        return None
    if _could_list_tiles(below, columns):
        if any(optional_heading(header.text(column)) for column in columns):
            return None
        _refuse_if_ambiguous(header, below, columns)
    _refuse_if_title(header)
    if at:
        _refuse_incomplete_header(rows[at - 1], header, columns)
    _refuse_strays(below, {*headed, *numbering})
    _refuse_footer(header, below, columns)
    groups = [required_text(header, column) for column in columns]
    for at, (group, column) in enumerate(zip(groups, columns, strict=True)):
        if face_key(group) in map(face_key, groups[:at]):
            reason = f'two columns are headed "{group}"; give each group its own name'
            raise SheetError("same-group", reason, header.number, text=group)
        if not words[column]:
            reason = f'the group "{group}" has no words below it'
            raise SheetError("empty-group", reason, header.number, text=group)
    entries = [
        Entry(row.number, Label(required_text(row, column)), (group,))
        for row in below
        for group, column in zip(groups, columns, strict=True)
        if column in row.cells
    ]
    return Groups(groups, entries, [header.text(column) for column in unused])


def _find_header(rows: list[Row]) -> int | None:
    """Return the index of the first row with three or more cells that is not a title.

    A title shows two of these signs: an empty row below it, a column that the row after that gap
    lacks, and each label such as "Year 2". A gap alone is not enough, since a header may have one.
    """
    for at, (row, following) in enumerate(pairwise(rows)):
        apart = following.number > row.number + 1
        overhangs = apart and bool(row.cells.keys() - following.cells.keys())
        if len(row.cells) >= 3 and apart + overhangs + _count_title_labels(row) < 2:
            return at
    return None


def _count_title_labels(row: Row) -> int:
    """Count the labels that occur once in a row. "Year 1", "Year 2" and "Year 3" are groups."""
    found = (_TITLE_CELL.fullmatch(cell.text.lower()) for cell in row.cells.values())
    labels = [match[1] for match in found if match]
    return sum(labels.count(label) == 1 for label in labels)


def _refuse_if_title(header: Row) -> None:
    """Raise an error if the row taken for the header could be a title above the groups' names."""
    texts = [cell.text for cell in header.cells.values()]
    numbers = [match[2] for text in texts if (match := _NUMBERED_COLUMN.fullmatch(text.lower()))]
    if _count_title_labels(header) or numbers == ["1", "2", "3"]:
        text = ", ".join(texts)[:80]
        reason = (
            f'this row ("{text}") is either a title or the names of the groups; '
            "delete it if it is a title, or else name each group after its words"
        )
        raise SheetError("title-or-groups", reason, header.number, text=text)


def _could_list_tiles(rows: list[Row], columns: list[int]) -> bool:
    """Return whether a column could hold the three faces of a die, with one tile in each row."""
    faces = [{face_key(row.text(column)) for row in rows} for column in columns]
    return any(len(each) == 3 and "" not in each for each in faces)


def _refuse_if_ambiguous(header: Row, rows: list[Row], columns: list[int]) -> None:
    first = columns[0]
    heads_words = _WORD_HEADING.fullmatch(header.text(first).lower())
    # With more than three rows, a value repeats.
    if len(rows) > 3 or heads_words or counts_up(rows, first):
        reason = (
            "this could be read in two ways; if each column is a group, give each word once under "
            "the group's name; if each row is a tile, keep only its word and its group"
        )
        raise SheetError("two-ways", reason, header.number)


def _refuse_incomplete_header(above: Row, header: Row, columns: list[int]) -> None:
    """Raise an error if the row taken for the header could be words under a missing heading."""
    filled = [column for column in columns if column in above.cells]
    is_title = above.number < header.number - 1 or len(filled) < 2
    if not (is_title or above.text(filled[0]).endswith(":")):
        for column in columns:
            required_text(above, column)


def _refuse_strays(rows: list[Row], columns: set[int]) -> None:
    for row in rows:
        if strays := row.cells.keys() - columns:
            raise stray_cell(row, min(strays))


def _refuse_footer(header: Row, rows: list[Row], columns: list[int]) -> None:
    """Raise an error for a cell that could be a remark, such as "Page 1", below the first group.

    Such a cell is in a row with gaps, and its own column has stopped above it.
    """
    first = columns[0]
    step = min(after.number - row.number for row, after in pairwise([header, *rows]))
    words = [header, *(row for row in rows if first in row.cells)]
    for above, row in pairwise(words):
        is_last = all(set(columns) - later.cells.keys() for later in rows[rows.index(row) :])
        if is_last and row.number - above.number > step and above is not header:
            cell, text = row.address(first), row.text(first)[:40]
            reason = (
                f'cell {cell} ("{text}") stands apart from the words above it; '
                "delete it if it is a remark, or else close the gap"
            )
            raise SheetError("apart", reason, row.number, cell=cell, text=text)
