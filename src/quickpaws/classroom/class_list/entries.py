"""Read the names in a class list's chosen columns, and say why a name is not ticked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from quickpaws.classroom.class_list import names, words
from quickpaws.classroom.class_list.layout import Layout, Parts, headings_in
from quickpaws.classroom.register import Pupil
from quickpaws.sheets import Row

Reason: TypeAlias = Literal[
    "hidden", "not-a-name", "adult", "repeated", "in-class", "removed", "similar", "changed"
]


@dataclass
class Entry:
    row: Row
    block: int  # Which list the name is in, if the sheet has lists side by side.
    full: names.FullName
    reason: Reason | None
    name: str = ""  # The name that would be added.
    shortened: bool = False
    like: str = ""  # For "similar", the name of the pupil in the class.


def blocks_of(parts: Parts) -> list[Parts]:
    """Group the chosen columns into lists that stand side by side.

    >>> blocks_of({0: "last", 1: "first", 3: "last", 4: "first"})
    [{0: 'last', 1: 'first'}, {3: 'last', 4: 'first'}]
    """
    first, last, whole = (
        sorted(column for column in parts if parts[column] == part)
        for part in ("first", "last", "whole")
    )
    groups: list[Sequence[int]] = [[column] for column in whole]
    if len(first) == len(last):
        groups += zip(first, last, strict=True)
    elif first and last:  # One name has several columns, such as two surnames.
        groups.append(first + last)
    else:
        groups += ([column] for column in first + last)
    return [{column: parts[column] for column in group} for group in sorted(map(sorted, groups))]


def read_entries(layout: Layout, parts: Parts, *, first_only: bool = False) -> list[Entry]:
    """Return an entry for each name below the headings, list by list."""
    rows = list(_pupils_rows(layout, parts))
    outside = _outside_the_table(layout, rows, parts)
    roles = [column for column, kind in layout.kinds.items() if kind == "role"]
    entries = []
    for number, block in enumerate(blocks_of(parts)):
        for row in rows:
            if not (full := _name_in(row, block, layout)).text:
                continue
            reason: Reason | None = None
            if row.hidden:
                reason = "hidden"
            elif row.number in outside or not _is_pupil(row, block, full):
                reason = "not-a-name"
            elif words.has_adult_title(full.text) or any(
                words.is_adult_role(row.text(column)) for column in roles
            ):
                reason = "adult"
            entries.append(Entry(row, number, full, reason))
    if any(names.is_full_name(entry.full.text) and not entry.reason for entry in entries):
        # Where names have their capitals, text that ends in a lower-case word is usually a note.
        for entry in entries:
            if entry.full.text.split()[-1].islower():
                entry.reason = entry.reason or "not-a-name"
    _give_names(entries, first_only=first_only)
    seen = set()
    for entry in entries:
        if entry.reason is None:
            entry.reason = "repeated" if _key(entry.full.text) in seen else None
            seen.add(_key(entry.full.text))
    return entries


def compare_with_class(entries: Sequence[Entry], pupils: Sequence[Pupil]) -> None:
    """Give a reason to each entry that is, or may once have been, a pupil of the class.

    A class keeps no name that was changed or erased, so such a name looks new. If the list seems to
    be one that was added before, and does not account for every pupil, no new name is ticked.
    """
    new = [entry for entry in entries if entry.reason is None]
    named = sorted((pupil for pupil in pupils if pupil.name), key=lambda pupil: bool(pupil.gone))
    by_name = {_key(pupil.name): pupil for pupil in reversed(named)}
    found = set()
    for entry in new:
        for key in (_key(entry.name), _key(names.fitted(entry.full.text))):
            if key in by_name:
                entry.reason = "removed" if by_name[key].gone else "in-class"
                found.add(key)
                break
    unlisted: dict[str, list[str]] = {}
    for key in by_name.keys() - found:
        unlisted.setdefault(key.partition(" ")[0], []).append(key)
    for entry in new:
        full = _key(entry.full.text)
        for key in sorted(unlisted.get(full.partition(" ")[0], [])):
            if entry.reason is None and (full.startswith(key) or key.startswith(full)):
                entry.reason, entry.like = "similar", by_name[key].name
                found.add(key)
    # A pupil whose name was erased or cleared has no name, but may be on the list.
    listed = [pupil for pupil in pupils if not pupil.newcomer and pupil.gone != "left"]
    same_size = len(new) > 1 and len(named) <= len(new) <= len(listed)
    if (found or same_size) and len(found) < len(listed):
        for entry in new:
            entry.reason = entry.reason or "changed"


def _key(name: str) -> str:
    return " ".join(name.replace(".", " ").casefold().split())


def _pupils_rows(layout: Layout, parts: Parts) -> Iterator[Row]:
    """Yield the body's rows, without any later table that has something else in these columns."""
    others = False
    for row in layout.body:
        kinds = [words.heading_kind(row.text(column)) for column in list(parts)[:3]]
        if layout.header and any(kinds) and 2 * len(_first_headings(row)) > min(len(row.cells), 8):
            others = len(row.cells) > 1 and kinds != [layout.kinds.get(at) for at in parts][:3]
        if not others:
            yield row


def _first_headings(row: Row) -> dict[int, words.Heading]:
    return headings_in(Row(row.number, dict(list(row.cells.items())[:8])))


def _outside_the_table(layout: Layout, rows: Sequence[Row], parts: Parts) -> set[int]:
    """Return the numbers of the rows that are titles, subheadings or footers.

    Such a row has none of the details that most rows have, and is not directly below a pupil's row.
    """
    fill = Counter(column for row in rows for column in row.cells)
    usual = {column for column, count in fill.items() if 2 * count > len(rows)} - parts.keys()
    outside, last_pupil = set(), -1
    for row in rows:
        bare = len(usual) > 1 and 2 * len(usual & row.cells.keys()) < len(usual)
        if bare and row.number != last_pupil + 1:
            outside.add(row.number)
        else:
            last_pupil = row.number
    if not layout.header and _starts_with_title(rows[:20]):
        outside.add(rows[0].number)
    return outside


def _starts_with_title(rows: Sequence[Row]) -> bool:
    """Return whether the first row alone has a gap below it, or has a word above numbers."""
    if len(rows) < 3:
        return False
    top, *below = rows
    if top.number + 1 < below[0].number == below[-1].number - len(below) + 1:
        return True
    return any(
        names.is_name(cell.text) and all(row.text(column)[:1].isdigit() for row in below)
        for column, cell in top.cells.items()
    )


def _name_in(row: Row, block: Parts, layout: Layout) -> names.FullName:
    column, part = next(iter(block.items()))
    if part == "whole":
        surname_first = layout.kinds.get(column) == "reversed"
        return names.from_whole(names.cell_text(row, column), surname_first=surname_first)
    first, last = (
        " ".join(names.cell_text(row, at) for at in block if block[at] == wanted).strip()
        for wanted in ("first", "last")
    )
    return names.from_parts(first, last, last_is_left=part == "last")


def _is_pupil(row: Row, block: Parts, full: names.FullName) -> bool:
    texts = [row.text(column) for column in block if column in row.cells]
    if "first" in block.values() and not full.first:
        return False
    if all(words.heading_kind(text) for text in texts):
        return False
    titled = words.is_title(full.text) and (len(texts) == 1 or not names.is_capitalised(full.last))
    return names.is_name(full.text) and not titled and not any(map(names.is_sentence, texts))


def _give_names(entries: Sequence[Entry], *, first_only: bool) -> None:
    wanted = [entry.full.text for entry in entries]
    if first_only:
        # A name that is not ticked causes no initial in the others.
        ticked = iter(names.first_names([entry.full for entry in entries if not entry.reason]))
        every = names.first_names([entry.full for entry in entries])
        for at, entry in enumerate(entries):
            if entry.reason != "not-a-name":
                wanted[at] = every[at] if entry.reason else next(ticked)
    for entry, name in zip(entries, wanted, strict=True):
        entry.name = names.fitted(name)
        entry.shortened = entry.name != name or entry.full.shortened
