"""Read a teacher's list of words for the deck editor, in each way that it could be meant."""

# ruff: noqa: RUF001

import re
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from quickpaws.decks.columns import counts_up
from quickpaws.sheets import MAX_SHEET, Row, SheetError, read_sheets
from quickpaws.sheets.cells import clean_text
from quickpaws.sheets.delimited import decode, read_delimited
from quickpaws.sheets.reading import is_workbook
from quickpaws.sheets.typed import SEPARATOR, split_line, typed_lines, without_marker

MAX_WORDS = 200
_MOST_COLUMNS = 4  # The number of columns that are offered, each as a list of its own.

# A typed line with a word and its translation, which may be in brackets.
_PAIR = re.compile(r"(.{1,80}?)(?:(?: [-–—=→] |: |  +)(.+)| \((.+)\))")
_NAMED_GROUP = re.compile(r"([^:,;\t]{1,40}):(?!\d)(.*)")
_INLINE_MARKER = re.compile(r" (?:\d{1,3}[.)]|•) ")
_TABBED_NUMBER = re.compile(r"^ *(\d{1,3})\t", re.MULTILINE)
_DECIMAL_COMMA = re.compile(r"\d,\d")
_AND = re.compile(r"(?:^| )(?:and|und|et|y|&) ")

Kind = Literal["lines", "commas", "semicolons", "spaces", "and", "column", "cells", "groups"]


class Reading(Struct, frozen=True):
    kind: Kind
    words: list[str]
    # With the kind "groups": three lists, each of a group's name and then its words.
    groups: list[list[str]] = []


class WordList(Struct, frozen=True):
    readings: list[Reading]  # If there are several, the editor asks which one is meant.
    is_table: bool = False  # The text is laid out as a deck's spreadsheet is.


def read_word_list(data: bytes) -> WordList:
    """Return the ways to read a file or pasted text as words, or raise `SheetError`."""
    if is_workbook(data) or len(data) > MAX_SHEET:
        sheets = [_of_rows(rows) for _, rows in read_sheets(data)]
        found = WordList(sheets[0].readings, any(sheet.is_table for sheet in sheets))
    else:
        found = _of_text(decode(data))
    readings: list[Reading] = []
    for one in found.readings:
        if one.words and all(one.words != other.words for other in readings):
            readings.append(one)
    short = [one for one in readings if len(one.words) <= MAX_WORDS]
    if short or found.is_table:
        return WordList(short, found.is_table)
    if not readings:
        raise SheetError("empty", "the list is empty")
    reason = f"the list has more than the limit of {MAX_WORDS} words"
    raise SheetError("many-words", reason, limit=MAX_WORDS)


def _reading(kind: Kind, texts: list[str]) -> Reading:
    return Reading(kind, list(filter(None, map(clean_text, texts))))


def _of_text(text: str) -> WordList:
    lines = typed_lines(text)
    numbers = [int(number) for number in _TABBED_NUMBER.findall(text)]
    # Numbers before a tab that do not count up are a column, and not the list's numbering.
    numbered = all(after in (before + 1, 1) for before, after in pairwise(numbers))
    if not numbered or any(re.search(r'\t|^".*"(?:[,;]|$)|[,;]"', line) for line in lines):
        return _of_rows(read_delimited(text))
    if len(lines) == 1:
        return WordList(_of_line(lines[0]))
    if groups := _named_groups(lines):
        return WordList([groups])
    whole = _reading("lines", lines)
    pairs = [_PAIR.fullmatch(line) for line in lines]
    divided = sum(bool(SEPARATOR.search(line)) or "|" in line for line in lines)
    if divided * 2 > len(lines) or (divided and len(split_line(lines[0])) >= 3):
        table = _of_rows(read_delimited("\n".join(lines)))
        return WordList([*table.readings, whole], table.is_table)
    readings = [*_blocks(text), whole]
    if sum(map(bool, pairs)) * 2 > len(lines):
        first = [pair[1] if pair else line for pair, line in zip(pairs, lines, strict=True)]
        second = [pair[2] or pair[3] for pair in pairs if pair]
        readings[:0] = [_reading("column", first), _reading("column", second)]
    if any(SEPARATOR.search(_DECIMAL_COMMA.sub("", line)) for line in lines):
        readings.append(_reading("commas", [one for line in lines for one in split_line(line)]))
    return WordList(readings)


def _of_line(line: str) -> list[Reading]:
    if _INLINE_MARKER.search(line) and len(parts := _INLINE_MARKER.split(line)) > 2:
        return [_reading("commas", [part.rstrip(",;") for part in parts])]
    if not SEPARATOR.search(line):
        return [_reading("spaces", line.split()), _reading("lines", [line])]
    readings = []
    if ";" in line:
        readings.append(_reading("semicolons", split_line(line, re.compile(";"))))
    if ", " in line:
        readings.append(_reading("commas", split_line(line, re.compile(r"[,;](?!\d)"))))
    elif not (readings and _DECIMAL_COMMA.search(line)):
        readings.append(_reading("commas", split_line(line)))
    if not SEPARATOR.search(_DECIMAL_COMMA.sub("", line)):
        readings.append(_reading("lines", [line]))
    *others, last = readings[-1].words or [""]
    if len(halves := _AND.split(last, maxsplit=1)) == 2:
        apart = _reading("and", [*others, *halves])
        # "Fish and chips" may be one entry, but an entry does not begin with "and".
        return [*readings, apart] if halves[0] else [*readings[:-1], apart]
    return readings


def _of_rows(rows: list[Row]) -> WordList:
    columns = sorted({column for row in rows for column in row.cells})
    if len(columns) > 1 and len(rows) > 1 and counts_up(rows, columns[0]):
        columns = columns[1:]
    lines = [[without_marker(row.text(column)) for column in columns] for row in rows]
    cells = _reading("cells", [text for line in lines for text in line])
    if len(columns) == 1 or len(rows) == 1:
        return WordList([cells])
    apart = [_reading("column", list(texts)) for texts in zip(*lines, strict=True)]
    # In a list of words with their translations, nothing repeats. A die's faces do.
    is_table = len(columns) > 2 or any(len(set(one.words)) < len(one.words) for one in apart)
    return WordList([*apart[:_MOST_COLUMNS], cells], is_table)


def _named_groups(lines: list[str]) -> Reading | None:
    """Read three lists that each follow a name and a colon, as in "wood: log, plank"."""
    groups: list[list[str]] = []
    for line in lines:
        if named := _NAMED_GROUP.fullmatch(line):
            groups.append([named[1]])
        elif not groups:
            return None
        groups[-1] += split_line(named[2] if named else line)
    # Three lines with one word after each colon could be words with their translations.
    return _groups(groups) if len(groups) == 3 and max(map(len, groups)) > 2 else None


def _blocks(text: str) -> list[Reading]:
    """Read three lists with empty lines between them, each with its name on its first line."""
    blocks = re.split(r"\n\n+", "\n".join(line.strip() for line in text.strip().splitlines()))
    groups = [typed_lines(block) for block in blocks]
    return [_groups(groups)] if len(groups) == 3 and min(map(len, groups)) > 1 else []


def _groups(texts: list[list[str]]) -> Reading:
    groups = [[clean_text(name), *_reading("groups", words).words] for name, *words in texts]
    return Reading("groups", [word for _, *words in groups for word in words], groups)
