"""Find a class list's row of headings, and suggest the columns that hold the names.

A wrong suggestion could put a password or a medical note in a name, so any doubt gives none.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal, TypeAlias

from quickpaws.classroom.class_list.names import is_capitalised, is_name
from quickpaws.classroom.class_list.words import (
    Heading,
    heading_kind,
    is_adult_role,
    is_title,
    plain,
)
from quickpaws.sheets import Row

Part: TypeAlias = Literal["first", "last", "whole"]
Parts: TypeAlias = dict[int, Part]  # The part of a name that each chosen column holds.

_SAMPLE = 40  # How many rows are searched for headings, and then read to judge a column.
_NAME_KINDS = ("first", "last", "whole", "reversed", "name", "pupil")


class Layout:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.header = _find_header(rows[:_SAMPLE])
        self.kinds = headings_in(self.header) if self.header else {}
        self.body = [row for row in rows if not self.header or row.number > self.header.number]
        self.columns = sorted({column for row in rows for column in row.cells})

    @cached_property
    def suggestion(self) -> Parts:
        """The columns that have a known heading for a name, or else the only column of text."""
        if len(self.columns) == 1:
            return {self.columns[0]: "first" if "first" in self.kinds.values() else "whole"}
        if any(kind in _NAME_KINDS for kind in self.kinds.values()):
            return self._by_heading()
        texts = [column for column in self.columns if self._mostly(_is_text, column)]
        if len(texts) == 1 and texts[0] not in self.kinds and self.holds_names(texts[0]):
            return {texts[0]: "whole"}
        return {}

    def holds_names(self, column: int) -> bool:
        """Return whether the column is mostly filled with text that looks like names."""
        filled = 2 * len(self.sample(column)) > len(self.body[:_SAMPLE])
        named = self._mostly(lambda text: is_name(text) and is_capitalised(text), column)
        return filled and named and self.kinds.get(column) not in ("role", "other")

    def sample(self, column: int) -> list[str]:
        return [row.text(column) for row in self.body[:_SAMPLE] if column in row.cells]

    def _mostly(self, test: Callable[[str], bool], column: int) -> bool:
        texts = self.sample(column)
        return 2 * sum(map(test, texts)) >= len(texts) > 0

    def _by_heading(self) -> Parts:
        def headed(*kinds: Heading) -> list[int]:
            found = (column for column, kind in self.kinds.items() if kind in kinds)
            return [column for column in found if self._mostly(is_name, column)]

        first, last, name = headed("first"), headed("last"), headed("name")
        whole = headed("whole", "reversed", "pupil")
        if len(first) == len(last) == 1:
            # Beside a whole name that differs from them, these two may be a parent's.
            differs = any(not self._includes(column, first[0]) for column in whole)
            return {} if differs else {first[0]: "first", last[0]: "last"}
        if len(first + last) == len(name) == 1:
            # Beside one part of the name, "Name" is the other part, unless it has both.
            (part,), (other,) = first + last, name
            if self._includes(other, part):
                return {other: "whole"}
            if abs(part - other) == 1:
                return {part: "first", other: "last"} if first else {other: "first", part: "last"}
        elif len(whole + name) == 1 and len(first + last) < 2:
            return {} if self._continues((whole + name)[0]) else {(whole + name)[0]: "whole"}
        elif len(first) == 1 and not last + name + whole:
            return {} if self._continues(first[0]) else {first[0]: "first"}
        return {}

    def _includes(self, column: int, part: int) -> bool:
        rows = [row for row in self.body[:_SAMPLE] if part in row.cells]
        both = [row for row in rows if _words(row.text(part)) < _words(row.text(column))]
        return 2 * len(both) > len(rows)

    def _continues(self, column: int) -> bool:
        """Return whether the names may go on in the next column, which has no heading."""
        unheaded = self.header is not None and column + 1 not in self.header.cells
        return unheaded and any(map(is_capitalised, self.sample(column + 1)))


def headings_in(row: Row) -> dict[int, Heading]:
    """Return the kinds of the known headings in a row, by column.

    Text with a colon, such as "Name:", labels the next cell unless that ends in a colon too.
    """
    found = {}
    for column, (text, *_) in row.cells.items():
        beside = row.text(column + 1)
        labels = text.endswith(":") and beside and not beside.endswith(":")
        if not labels and (kind := heading_kind(text)):
            found[column] = kind
    return found


def _find_header(rows: Sequence[Row]) -> Row | None:
    """Return the row with the most known headings, since a title above it may have some too."""
    best, most = None, (False, 0, False)
    for at, row in enumerate(rows):
        kinds = headings_in(row)
        named = any(kind in _NAME_KINDS for kind in kinds.values())
        rank = (named, len(kinds), all(is_name(cell.text) for cell in row.cells.values()))
        if kinds and rank > most and _can_be_header(row, kinds, rows[:at], rows[at + 1 :]):
            best, most = row, rank
    return best


def _can_be_header(
    row: Row, kinds: dict[int, Heading], above: Sequence[Row], below: Sequence[Row]
) -> bool:
    """Return False if the row may be a pupil's, who has the surname Child or the role Student."""
    alike = [one for one in above if one.cells.keys() >= row.cells.keys()]
    pupils = [one for one in alike if not any(is_title(cell.text) for cell in one.cells.values())]
    if len(kinds) > 1:
        if len(kinds) == len(row.cells):
            return len(pupils) < 3
        beside = [*above[-1:], *below[:1]]
        repeated = any(one.text(at) == row.text(at) for one in beside for at in kinds)
        return not repeated and len(pupils) < (3 if 2 * len(kinds) > len(row.cells) else 1)
    ((column, kind),) = kinds.items()
    if len(row.cells) == 1:
        return kind in _NAME_KINDS and len(pupils) < 3
    under = [one.text(column) for one in below if one.cells != row.cells]
    if pupils or row.text(column) in under or (kind == "pupil" and any(map(is_adult_role, under))):
        return False
    if kind in ("role", "other"):  # One such word is enough only above numbers or addresses.
        return bool(under) and not any(map(is_name, under))
    return plain(row.text(column)) not in ("child", "kind", "last") or column == min(row.cells)


def _is_text(text: str) -> bool:
    """Return whether `text` has words, unlike a number, a date or a code such as 3B."""
    return is_name(text) or bool(re.search(r"[^\W\d]{3}", text))


def _words(text: str) -> set[str]:
    return set(map(plain, text.split()))
