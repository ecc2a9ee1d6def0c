"""The codes that people type to join."""

import re
import secrets

# No vowels, so no words; no digits, so nothing looks like something else.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6  # A proxy places rooms by this much, so a class's tables stay with their class.
_SUFFIX = 2


def new_code(parent: str | None = None) -> str:
    length = _SUFFIX if parent else LENGTH
    return (parent or "") + "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str | None:
    """Return the code that somebody meant, if it can be one.

    >>> read_code("bcd-fgh "), read_code("hello")
    ('BCDFGH', None)
    """
    code = re.sub(r"[\s-]", "", typed).upper()
    fits = len(code) in (LENGTH, LENGTH + _SUFFIX) and set(code) <= set(ALPHABET)
    return code if fits else None
