"""Sort a spreadsheet's tiles by their faces into a deck, or raise an error that names the rows."""

import re
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from msgspec import UNSET

from quickpaws.decks.cell_text import face_key
from quickpaws.decks.deck import PLACES, Deck, Die, Label
from quickpaws.sheets import SheetError

_Faces = tuple[str, ...]


class Entry(NamedTuple):
    """One tile as a spreadsheet gives it."""

    row: int
    label: Label
    faces: _Faces


def place(dice: Sequence[tuple[str, Sequence[str]]], entries: Sequence[Entry]) -> Deck:
    """Return the deck that has these tiles. `dice` has each die's name and its three faces."""
    groups: dict[_Faces, list[Entry]] = {faces: [] for faces in product(*(d[1] for d in dice))}
    room = len(PLACES) // len(groups)
    present = {entry.faces for entry in entries}
    missing = [" + ".join(faces) for faces in groups if faces not in present]
    by_word: dict[str, Entry] = {}
    for entry in entries:
        group, word = groups[entry.faces], entry.label.word or entry.label.emoji
        if room == len(group) == 1:
            raise _same("faces", " + ".join(entry.faces), group[0], entry, missing)
        if word in by_word:
            first = by_word[word]
            if room > 1 and first.faces != entry.faces:
                raise _two_groups(word, first, entry)
            raise _same("word", word, first, entry, missing)
        if len(group) == room:
            raise _crowded(word, entry, room)
        by_word[word] = entry
        group.append(entry)
    if missing:
        reason = f"every combination of faces needs a word: no row has {'; '.join(missing)}"
        raise SheetError("few-rows", reason, missing=missing)
    if room > 1:
        _refuse_stray_capitals(entries)
        _refuse_lists(entries)
    return Deck(
        dice=tuple(Die(name, tuple(map(Label, faces))) for name, faces in dice),
        tiles=tuple(entry.label for group in groups.values() for entry in group),
        groups=tuple(map(len, groups.values())) if room > 1 else UNSET,
    )


def _refuse_stray_capitals(entries: Sequence[Entry]) -> None:
    """Raise an error for a word that is in two groups with different capitals.

    Capitals may be the very difference, as between the German noun "Essen" and the verb "essen".
    They are taken to be so if each of the two faces has several words, all with the same capitals.
    """

    def is_uniform(entry: Entry, die: int) -> bool:
        words = [one.label.word for one in entries if one.faces[die] == entry.faces[die]]
        return len(words) > 1 and len({word[:1].isupper() for word in words}) == 1

    for first, entry in combinations(entries, 2):
        word = entry.label.word
        if not word or face_key(word) != face_key(first.label.word):
            continue
        dice = [die for die, face in enumerate(first.faces) if face != entry.faces[die]]
        initials_differ = word[0].isupper() != first.label.word[0].isupper()
        meant = any(is_uniform(first, die) and is_uniform(entry, die) for die in dice)
        if dice and not (initials_differ and meant):
            raise _two_groups(word, first, entry)


def _refuse_lists(entries: Sequence[Entry]) -> None:
    """Raise an error if there are only three tiles because each group's words share one cell."""
    if len(entries) > 3:
        return
    for texts in ([one.label.word for one in entries], [one.faces[0] for one in entries]):
        if all(re.search("[,;] ", text) for text in texts):
            reason = f'"{texts[0]}" is several words in one cell; give each word a cell of its own'
            raise SheetError("list-in-cell", reason, entries[0].row, text=texts[0])


def _same(what: str, text: str, first: Entry, entry: Entry, missing: list[str]) -> SheetError:
    reason = f'rows {first.row} and {entry.row} have the same {what} ("{text}")'
    if missing:
        reason += f", and no row has {'; '.join(missing)}"
    values = {"first": first.row, "text": text, "missing": missing}
    return SheetError(f"same-{what}", reason, entry.row, **values)


def _two_groups(word: str, first: Entry, entry: Entry) -> SheetError:
    here, there = " + ".join(entry.faces), " + ".join(first.faces)
    reason = (
        f'"{word}" stands in two groups: "{there}" in row {first.row}, '
        f'and "{here}" in row {entry.row}'
    )
    values = {"first": first.row, "text": word, "here": here, "there": there}
    return SheetError("two-groups", reason, entry.row, **values)


def _crowded(word: str, entry: Entry, room: int) -> SheetError:
    group = " + ".join(entry.faces)
    reason = f'the group "{group}" has room for {room} words, and "{word}" is one too many'
    return SheetError("crowded", reason, entry.row, group=group, text=word, limit=room)
