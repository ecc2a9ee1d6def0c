"""The codes that people type to join."""

import re
import secrets
import unicodedata

# Codes have no vowels, so they spell no words, and no digits, which can be mistaken for letters.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
# The number of letters in a room code. The codes of a class's tables start with the class's code. A
# proxy routes by the first LENGTH letters, so those tables reach the same node as their class.
LENGTH = 6
SUFFIX = 2  # How many letters a class appends to its own code to make a table's code.


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Normalise a typed code, or return None if it cannot be a valid code.

    >>> read_code("bcd-fgh "), read_code("hello")
    ('BCDFGH', None)
    """
    # Phones turn a hyphen into a dash, and some keyboards type wide letters.
    code = re.sub(r"[\s\u2010-\u2015-]", "", unicodedata.normalize("NFKC", typed)).upper()
    fits = len(code) in (LENGTH, LENGTH + SUFFIX) and set(code) <= set(ALPHABET)
    return code if fits else None
