"""The types that identify a person in a room: id, token, name, face and colour."""

import hashlib
import unicodedata
from typing import Annotated, Literal, NewType, TypeAlias, get_args

from msgspec import Meta

MAX_NAME = 40  # The longest name, in characters.
MIN_TOKEN, MAX_TOKEN = 16, 128  # The limits on a token's length, in characters.

# A player keeps one id from game to game, while a seat is a place in one game's playing order.
PlayerId = NewType("PlayerId", int)

Token: TypeAlias = Annotated[str, Meta(min_length=MIN_TOKEN, max_length=MAX_TOKEN)]
Name: TypeAlias = Annotated[str, Meta(max_length=MAX_NAME)]
Face: TypeAlias = Literal[
    "fox", "panda", "owl", "frog", "lion", "rabbit", "koala", "penguin",
    "pig", "monkey", "cat", "dog", "bear", "zebra", "unicorn", "dragon",
]  # fmt: skip
Colour: TypeAlias = Literal[
    "red", "blue", "yellow", "green", "purple", "orange", "pink", "teal", "brown", "grey"
]
Gone: TypeAlias = Literal["left", "removed"]

FACES: tuple[Face, ...] = get_args(Face)
COLOURS: tuple[Colour, ...] = get_args(Colour)

# Unicode classifies these characters as letters or symbols, but they are invisible.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def hashed(token: str) -> str:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def picture_name(face: Face, colour: Colour) -> str:
    """Return the English name of a pupil's picture, such as "Red Fox"."""
    return f"{colour} {face}".title()


def clean_name(name: str) -> str:
    r"""Trim a name, and remove the characters that would break a line or a terminal.

    A name with no visible character becomes the empty string.

    >>> clean_name(" <b>Zoé</b>\x1b\n"), clean_name("\u200b\u00ad")
    ('<b>Zoé</b>', '')
    """
    kept = "".join(c for c in name if unicodedata.category(c) not in ("Cc", "Zl", "Zp")).strip()
    return kept if any(map(_can_be_seen, kept)) else ""


def _can_be_seen(character: str) -> bool:
    # These Unicode categories are invisible alone: Cf (joiners and other formatting), Mn (accents
    # and emoji selectors) and Zs (spaces).
    return unicodedata.category(character) not in ("Cf", "Mn", "Zs") and character not in _FILLERS
