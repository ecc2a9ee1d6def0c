"""The character sets that a teacher can choose for a class list that is not in Unicode."""

# ruff: noqa: RUF001

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from quickpaws.sheets import SheetError

Charset: TypeAlias = Literal["cp1252", "mac_roman", "cp1250", "cp1251", "cp1254", "cp850", "utf-8"]

# Only a sample is read in every character set: the top lines, and then the lines with accents.
_TOP, _SAMPLED = 60, 2**15  # Lines, and bytes in all.
# Text that is rare in a Western European name, and common when another character set is misread.
_GARBLED = re.compile(
    r"[ðþýÐÞÝƒ\ufffd]"
    r"|[a-zß-ÿ][À-ÞŒŠŽŸ]|[À-ÿ]{3}|ø[áéí]|õ(?!e)|û"
    r"|[^\W\d][¡-©«-³µ-¹»-¿×÷‚„†‡ˆ‰‹•˜™›]|[¡-©«-³µ-¹»-¿×÷‚„†‡ˆ‰‹•˜™›][^\W\d]"
    r"|[a-z]{2}[‘’–—][a-z]"
)


class Reading(Struct, frozen=True):
    charset: Charset
    sample: list[str]  # Names from the list, as this character set spells them.


def looks_garbled(text: str) -> bool:
    """Return whether text that was read as Windows-1252 is probably in another character set.

    >>> [looks_garbled(text) for text in ("Zoé Roth", "Søren Größ", "Pawe³", "ZoŽ", "Èâàí")]
    [False, False, True, True, True]
    """
    return bool(_GARBLED.search(text.replace("°", "")))


def readings(data: bytes, names_in: Callable[[bytes, Charset], dict[int, str]]) -> list[Reading]:
    """Return a sample in each character set that gives different names, or none if all agree.

    `names_in` returns a file's names by row number.
    """
    lines = data.splitlines(keepends=True)
    kept = lines[:_TOP] + [line for line in lines[_TOP:] if not line.isascii()]
    start = b"".join(kept)[:_SAMPLED]
    found: dict[Charset, dict[int, str]] = {}
    for charset in get_args(Charset):
        with suppress(SheetError):  # The sample may end inside a quoted cell.
            names = names_in(start, charset)
            if names and names not in found.values() and "\ufffd" not in "".join(names.values()):
                found[charset] = names
    rows = sorted({row for names in found.values() for row in names})
    # The rows with the most spellings tell the character sets apart best.
    rows.sort(key=lambda row: -len({names.get(row) for names in found.values()}))
    return [
        Reading(charset, [names[row] for row in sorted(rows[:2]) if row in names])
        for charset, names in found.items()
    ]
