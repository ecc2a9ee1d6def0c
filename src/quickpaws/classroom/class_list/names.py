"""Build a pupil's name from the text of its cells, and shorten it."""

# ruff: noqa: RUF001

import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from quickpaws.room.people import MAX_NAME, clean_name
from quickpaws.sheets import Row
from quickpaws.sheets.typed import without_marker

_SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV)\.?", re.IGNORECASE)
# Text in brackets or after a dash or colon, unless it is as short as the B in "Mia (B)".
_REMARK = re.compile(r"\s?[(\[<][^)\]>]{3,}+.?|(?:\s[-–—]|:)\s.{3,}")
_SENTENCE = 7  # Text with this many words in lower case is no name.


class FullName(NamedTuple):
    text: str
    first: str
    last: str
    shortened: bool = False  # A remark was removed.


def is_name(text: str) -> bool:
    """Return whether `text` could be a name. A name may end in a small number, as "Mia 2" does."""
    text = re.sub(r" \(?\d\d?\)?$", "", without_remark(text))
    signs = re.search(r"[\d@:=<>_\\]|#\w|^/", text)
    return not signs and any(map(str.isalpha, text)) and not is_sentence(text)


def is_sentence(text: str) -> bool:
    return sum(map(str.islower, without_remark(text).split())) >= _SENTENCE


def is_capitalised(text: str) -> bool:
    """Return whether any word starts with a capital, or with a letter of an alphabet with none."""
    return any(word[0].isalpha() and not word[0].islower() for word in text.split())


def is_full_name(text: str) -> bool:
    """Return whether `text` has two or more words, of which the first and last have capitals."""
    words = text.split()
    return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()


def cell_text(row: Row, column: int) -> str:
    """Return a cell's text. A line below a complete name is put in brackets, as a remark."""
    if column not in row.cells:
        return ""
    text, _, first_line = row.cells[column]
    rest = text.removeprefix(first_line).strip()
    is_remark = first_line and rest and (" " in first_line or not is_capitalised(rest))
    return f"{first_line} ({re.sub(r'[])>]', '', rest)})" if is_remark else text


def from_parts(first: str, last: str, *, last_is_left: bool = False) -> FullName:
    """Join a first name and a surname. Chinese, Japanese and Korean keep the sheet's order."""
    shortened = _has_remark(first) or _has_remark(last)
    first, last = without_remark(first), without_remark(last)
    east_asian = last and unicodedata.east_asian_width(last[0]) == "W"
    parts = (last, first) if east_asian and last_is_left else (first, last)
    return FullName(" ".join(filter(None, parts)), first, last, shortened)


def from_whole(text: str, *, surname_first: bool = False) -> FullName:
    """Read a whole name, and put the first name first if the text shows which part that is.

    >>> [from_whole(text).text for text in ("Okafor, Maya", "LE GALL Zoé", "Theo Brandt, Jr.")]
    ['Maya Okafor', 'Zoé LE GALL', 'Theo Brandt, Jr.']
    """
    shortened, text = _has_remark(text), without_remark(text)
    before, *after = (part.strip() for part in text.split(","))
    suffix = "".join(f", {part}" for part in after if _SUFFIX.fullmatch(part))
    after = [part for part in after if part and not _SUFFIX.fullmatch(part)]
    words = before.split() or [""]
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if after and is_name(after[0]) and is_capitalised(after[0]) >= is_capitalised(before):
        first, last = after.pop(0), before
    elif len("".join(words[:capitals])) > 2 and "." not in words[0]:
        first, last = " ".join(words[capitals:]), " ".join(words[:capitals])
    elif surname_first and len(words) > 2:  # The text does not show where the surname ends.
        return FullName(before + suffix, words[-1], " ".join(words[:-1]), shortened or bool(after))
    elif surname_first and len(words) == 2:
        last, first = words
    else:
        first, last = words[0], " ".join(words[1:])
    return FullName(f"{first} {last}".strip() + suffix, first, last, shortened or bool(after))


def first_names(names: Sequence[FullName]) -> list[str]:
    """Return each first name, with as much of the surname as tells it from the others.

    >>> first_names([from_whole(name) for name in ("Mia Roth", "Mia Rae", "Mia Lee", "Al Kaya")])
    ['Mia Ro', 'Mia Ra', 'Mia L', 'Al']
    """
    letters: dict[tuple[str, str], int] = {}
    ordered = sorted({(name.first.lower(), name.last.lower()) for name in names})
    for one, other in pairwise(ordered):
        if one[0] == other[0]:
            shared = sum(takewhile(bool, map(str.__eq__, one[1], other[1])))
            for key in (one, other):
                letters[key] = max(letters.get(key, 0), shared + 1)
    return [
        f"{first} {last[: letters.get((first.lower(), last.lower()), 0)]}".strip() or text
        for text, first, last, _ in names
    ]


def fitted(name: str) -> str:
    """Shorten a name to `MAX_NAME` characters, by whole words if it has several.

    >>> fitted("María de los Ángeles Fernández de Córdoba Rodríguez")
    'María de los Ángeles Fernández'
    """
    if len(name) <= MAX_NAME:
        return name
    words = name[: MAX_NAME + 1].split(" ")[:-1] or [name[:MAX_NAME]]
    while len(words) > 1 and words[-1].islower() and len(words[-1]) <= 3:
        words.pop()  # A particle, such as "de" or "van", belongs to the word that was cut.
    return " ".join(words).rstrip(",")


def without_remark(text: str) -> str:
    text = re.sub(r"^\d{1,3} (?:[-–] )?(?=[^\W\d])", "", without_marker(text))
    words = clean_name(_REMARK.sub("", text)).split(" ")
    # Two or more lower-case words after a full name are a remark too: "Maya Okafor nut allergy".
    kept = [*dropwhile(str.islower, reversed(words))][::-1]
    is_remark = len(words) - len(kept) >= 2 and is_full_name(" ".join(kept))
    return " ".join(kept if is_remark else words)


def _has_remark(text: str) -> bool:
    return not clean_name(text).endswith(without_remark(text))
