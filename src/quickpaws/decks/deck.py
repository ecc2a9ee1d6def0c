"""A deck: one to three dice of three faces, and the tiles that fit each combination of faces."""

import base64
import hashlib
import re
from itertools import accumulate, product
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from quickpaws.decks.picture_size import longer_side
from quickpaws.games.specific.animals import DICE, DIETS, ENVIRONMENTS, LEGS, fitting
from quickpaws.games.validation import explain

MAX_WORD = 40
MAX_TITLE = 60
MAX_NOTE = 300
MAX_EMOJI = 32  # One emoji can be a sequence of ten code points.
MAX_PICTURE = 256 * 2**10
MAX_PICTURE_SIDE = 2048
MAX_DECK = 4 * 2**20

# The rules identify each place on the board by an animal's name. These are the 27 names, sorted by
# the first die's face, then by the second die's, then by the third die's.
_FACES = (LEGS, ENVIRONMENTS, DIETS)
PLACES = tuple(min(fitting(*faces)) for faces in product(*_FACES))

ID_PATTERN = "[0-9a-f]{24}"
_PICTURE = re.compile(r"data:image/(png|jpeg|webp);base64,")
_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"RIFF.{4}WEBP"}


class DeckError(ValueError):
    """A deck is invalid. The message gives the cause."""


class Label(Struct, frozen=True, omit_defaults=True):
    """The word, emoji or picture on a die's face or on a tile."""

    word: Annotated[str, Meta(max_length=MAX_WORD)] = ""
    emoji: Annotated[str, Meta(max_length=MAX_EMOJI)] = ""
    picture: str = ""  # A data: URL, so that a deck is a single self-contained document.
    # A note shown with this tile in the in-game reference book.
    note: Annotated[str, Meta(max_length=MAX_NOTE)] = ""

    def __post_init__(self) -> None:
        if not (self.word.strip() or self.emoji.strip() or self.picture):
            raise DeckError("a face or tile needs a word, an emoji or a picture")
        if self.picture:
            _check_picture(self.picture)


class Die(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_WORD)]
    faces: Annotated[tuple[Label, ...], Meta(min_length=3, max_length=3)]


class Deck(Struct, frozen=True, kw_only=True):
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    # A language tag for speech, such as "fr" or "pt-BR". If empty, the device's language is used.
    language: Annotated[str, Meta(pattern=r"^([a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3})?$(?!\n)")] = ""
    # The rules know these dice as the first one, two or three of `DICE`.
    dice: Annotated[tuple[Die, ...], Meta(min_length=1, max_length=3)]
    # Each word once, sorted by its faces as `PLACES` is.
    tiles: Annotated[tuple[Label, ...], Meta(max_length=27)]
    # With one die or two: how many of `tiles` fit each combination of faces. A deck with three dice
    # leaves this out, so that its JSON and its id are the same in every release.
    groups: tuple[int, ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        count = 3 ** len(self.dice)
        room = len(PLACES) // count
        if (self.groups is UNSET) != (room == 1):
            raise DeckError("a deck has `groups` if, and only if, it has one die or two")
        if len(self.sizes) != count or not all(1 <= size <= room for size in self.sizes):
            raise DeckError(f"`groups` must hold {count} numbers, each from 1 to {room}")
        if len(self.tiles) != sum(self.sizes):
            raise DeckError(f"the deck needs {sum(self.sizes)} tiles, and has {len(self.tiles)}")

    @property
    def sizes(self) -> tuple[int, ...]:
        """Return the number of tiles for each combination of faces, whatever the number of dice."""
        return (1,) * len(PLACES) if self.groups is UNSET else self.groups

    def layout(self) -> dict[str, int]:
        """Return the index in `tiles` of each place's tile. A small group repeats its tiles."""
        room = len(PLACES) // len(self.sizes)
        groups = zip(accumulate(self.sizes, initial=0), self.sizes, strict=False)
        indexes = [first + at % size for first, size in groups for at in range(room)]
        return dict(zip(PLACES, indexes, strict=True))

    def first_places(self) -> dict[str, str]:
        """Map each place to the first place with the same tile, by which a repeat counts once."""
        first: dict[int, str] = {}
        return {place: first.setdefault(index, place) for place, index in self.layout().items()}

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    @property
    def id(self) -> str:
        """Return a hash of the deck's content, so that an edited deck has a new id."""
        return hashlib.sha256(self.encode()).hexdigest()[:24]

    def words(self) -> dict[str, str]:
        """Return the deck's word for each die, face and tile, keyed by its name in the rules.

        A face that has only a picture is named after its die, as in "Colour 2". A tile that has
        only a picture is named by joining the words of its faces.
        """
        words: dict[str, str] = {}
        for at, (die, ours, faces) in enumerate(zip(DICE, self.dice, _FACES, strict=False)):
            words[die] = ours.name or f"Die {at + 1}"
            for number, (face, label) in enumerate(zip(faces, ours.faces, strict=True), start=1):
                words[face] = label.word or label.emoji or f"{words[die]} {number}"
        for (place, index), traits in zip(self.layout().items(), product(*_FACES), strict=True):
            label, rolled = self.tiles[index], traits[: len(self.dice)]
            words[place] = label.word or label.emoji or " / ".join(words[face] for face in rolled)
        return words


def read_deck(data: bytes) -> Deck:
    """Decode and check a deck, or raise `DeckError`."""
    if len(data) > MAX_DECK:
        raise DeckError(f"the deck is larger than the limit of {MAX_DECK // 2**20} MiB")
    try:
        return msgspec.json.decode(data, type=Deck)
    except msgspec.ValidationError as error:
        raise DeckError(explain(error, Deck)) from None
    except (ValueError, RecursionError):
        raise DeckError("the deck is not JSON") from None


def _check_picture(url: str) -> None:
    """Raise `DeckError` unless `url` is a small PNG, JPEG or WebP. An SVG could run scripts."""
    refusal = DeckError("a picture must be a PNG, JPEG or WebP, as a base64 data: URL")
    if not (found := _PICTURE.match(url)):
        raise refusal
    try:
        picture = base64.b64decode(url[found.end() :], validate=True)
    except ValueError:
        raise refusal from None
    if not re.match(_SIGNATURES[found[1]], picture, re.DOTALL):
        raise refusal
    if len(picture) > MAX_PICTURE:
        raise DeckError(f"a picture is larger than the limit of {MAX_PICTURE // 2**10} KiB")
    if longer_side(picture, found[1]) > MAX_PICTURE_SIDE:
        raise DeckError(f"a picture is larger than the limit of {MAX_PICTURE_SIDE} pixels a side")
