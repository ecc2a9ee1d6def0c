"""A teacher's key: sixteen letters, from which their classes' codes and tokens are worked out.

The server stores neither the key nor a list of whose classes are whose. A class that is made with
a key takes one of that key's codes, so looking at those codes finds it again.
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
    """Return the key that somebody meant.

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
    """It opens that class alone, so a private link can be given to a colleague."""
    return base64.urlsafe_b64encode(_digest(key, f"token {code}")[:24]).decode()


def _digest(key: str, text: str) -> bytes:
    return hmac.digest(key.encode(), text.encode(), "sha256")
