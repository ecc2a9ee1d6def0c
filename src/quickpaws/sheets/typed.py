"""Read a typed list: one entry on each line, or one line of entries with commas between them."""

# ruff: noqa: RUF001

import re

from quickpaws.sheets.cells import Cell, Row, clean_text, filled_rows

# A number or bullet that starts a line. "3.5", "1/2" and "-ed" have none.
_MARKER = re.compile(
    r"\s*+(?:"
    r"\(?\d{1,3}(?:\.-|[.)])(?:\s+|$|(?=[^\W\d]))"
    r"|\d{1,3}\t"
    r"|\(?[a-z]\)\s"
    r"|[-*–—]\s"
    r"|[•◦▪▫■□●○‣·☐✓➢\uf0a7\uf0b7]"  # Word's bullets are pasted as the last two.
    r")"
)
_FENCE = re.compile(r"^```\w*\r?$", re.MULTILINE)
SEPARATOR = re.compile("[,;，、،]")
# The "and" before a line's last name. A capital must follow, so "fish and chips" stays whole.
_LAST_AND = re.compile(r",? (?:and|und|et|y|&) (?=[A-ZÀ-Þ][^,;]*$)")
_COLUMNS = re.compile(r'[\t,;|]|^"')


def read_typed(text: str) -> list[Row] | None:
    r"""Return the entries, as rows of one cell, or None if the text has columns or quoted cells.

    >>> [row.text(0) for row in read_typed("1. cat\n2)\tdog\n\n- 3.5")]
    ['cat', 'dog', '3.5']
    >>> [row.text(0) for row in read_typed("cat, dog")], read_typed("cat, chat\ndog, chien")
    (['cat', 'dog'], None)
    >>> [row.text(0) for row in read_typed("Maya, Theo and Lina.")]
    ['Maya', 'Theo', 'Lina']
    """
    entries = typed_lines(text)
    if len(entries) == 1 and not re.search(r'\t|^"', entries[0]):
        line = entries[0]
        line = _LAST_AND.sub(",", line, count=1) if SEPARATOR.search(line) else line
        entries = split_line(line)
    elif any(map(_COLUMNS.search, entries)):
        return None
    texts = filter(None, map(clean_text, entries))
    return filled_rows(Row(number, {0: Cell(text)}) for number, text in enumerate(texts, 1))


def typed_lines(text: str) -> list[str]:
    """Return the lines that are not empty, without their numbers, bullets and closing commas."""
    lines = filter(str.strip, _FENCE.sub("", text).splitlines())
    return [without_marker(line).rstrip(" \t,;") for line in lines]


def split_line(line: str, separator: re.Pattern[str] = SEPARATOR) -> list[str]:
    """Return the entries of one line, without their numbers, bullets and the full stop."""
    return [without_marker(entry) for entry in separator.split(line.rstrip("."))]


def without_marker(line: str) -> str:
    """Remove the number or bullet from the start of a line."""
    marker = _MARKER.match(line)
    return line[marker.end() :].lstrip() if marker else line.lstrip(" ")
