"""Derive class codes and teacher tokens from a teacher's key of sixteen letters.

The server stores neither keys nor a list of each teacher's classes. A class created with a key gets
one of the codes derived from that key, so looking up those codes finds the class again.
"""

import base64
import hmac
import re
import unicodedata

from quickpaws.room.codes import ALPHABET, LENGTH
from quickpaws.room.messages import RefusalError

KEY_LENGTH = 16
_CODES_A_KEY = 200


def read_key(typed: str) -> str:
    """Normalise a typed key, or raise `RefusalError` if it is not valid.

    >>> read_key("bcdf-ghjk mnpq-rstv")
    'BCDFGHJKMNPQRSTV'
    """
    key = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(key) != KEY_LENGTH or not set(key) <= set(ALPHABET):
        raise RefusalError("bad-message", f"a key is {KEY_LENGTH} letters out of {ALPHABET}")
    return key


def codes_of(key: str) -> list[str]:
    digests = [_digest(key, f"code {place}") for place in range(_CODES_A_KEY)]
    return ["".join(ALPHABET[byte % len(ALPHABET)] for byte in each[:LENGTH]) for each in digests]


def token_for(key: str, code: str) -> str:
    """Return the teacher token for the class `code`.

    The token gives access to this class only, so sharing it does not expose the teacher's other
    classes.
    """
    return base64.urlsafe_b64encode(_digest(key, f"token {code}")[:24]).decode()


def _digest(key: str, text: str) -> bytes:
    return hmac.digest(key.encode(), text.encode(), "sha256")
