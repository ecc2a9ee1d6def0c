"""A teacher's deck for tests."""

import base64
import sqlite3
import struct
import zlib
from contextlib import closing
from itertools import product

from msgspec.structs import replace

from quickpaws.decks import Deck, Die, Label
from quickpaws.storage.sqlite import decks

STEMS = {"parler": "parl", "chanter": "chant", "danser": "dans"}
ENDINGS = {
    "je": ("e", "ais", "erai"),
    "nous": ("ons", "ions", "erons"),
    "ils": ("ent", "aient", "eront"),
}
TENSES = ("présent", "imparfait", "futur")


def png(padding=0):
    """Return one green pixel as a data: URL."""

    def chunk(kind, body):
        check = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", check)

    picture = (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"\0\x50\xb0\x60"))
        + chunk(b"IEND", b"")
    )
    return "data:image/png;base64," + base64.b64encode(picture + bytes(padding)).decode()


def verbs(*first_tiles):
    """Return 27 French verb forms, with these labels in place of the first few."""
    dice = {"Verbe": STEMS, "Sujet": ENDINGS, "Temps": TENSES}
    forms = product(STEMS.values(), ENDINGS.values(), range(3))
    deck = Deck(
        title="Les verbes",
        language="fr",
        dice=tuple(Die(name, tuple(map(Label, faces))) for name, faces in dice.items()),
        tiles=tuple(Label(stem + endings[tense]) for stem, endings, tense in forms),
    )
    return replace(deck, tiles=(*first_tiles, *deck.tiles[len(first_tiles) :]))


def shelve(data, deck, expires=2**40):
    """Write `deck` to the SQLite store in the folder `data`, and return the deck's id."""
    with closing(sqlite3.connect(data / "quickpaws.sqlite3")) as db, db:
        decks.put(db, deck.id, {"deck.json": deck.encode()}, expires)
    return deck.id
