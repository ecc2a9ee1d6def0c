"""The codes that people type to join."""

import re
import secrets
import unicodedata

# No vowels, so no words; no digits, so nothing looks like something else.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6  # A proxy places rooms by this much, so a class's tables stay with their class.
SUFFIX = 2  # The letters that a class adds to its own code, to name a table.


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Return the code that somebody meant, if it can be one.

    >>> read_code("bcd-fgh "), read_code("hello")
    ('BCDFGH', None)
    """
    # Phones turn a hyphen into a dash, and some keyboards type wide letters.
    code = re.sub(r"[\s\u2010-\u2015-]", "", unicodedata.normalize("NFKC", typed)).upper()
    fits = len(code) in (LENGTH, LENGTH + SUFFIX) and set(code) <= set(ALPHABET)
    return code if fits else None
