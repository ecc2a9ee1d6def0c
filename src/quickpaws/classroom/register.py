"""What is stored about a class: its pupils, its lesson, and who sits where."""

from math import lcm
from typing import Any, Literal, TypeAlias

from msgspec import Raw, Struct, field

from quickpaws.games import GAMES, game_named
from quickpaws.games.game import RuleError
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import COLOURS, FACES, Colour, Face, Gone, PlayerId, hashed
from quickpaws.table import lobby
from quickpaws.table.setup import Settings

Phase: TypeAlias = Literal["gathering", "playing", "last-round"]

LARGEST_TABLE = 4
# Pupils do not choose their names, so none may be one that people are called as an insult.
_FACES = [face for face in FACES if face not in ("pig", "monkey", "dog")]
MAX_PUPILS = lcm(len(_FACES), len(COLOURS))  # Each has a picture name of their own.
MAX_PUPILS_A_DEVICE = 2


class Pupil(Struct):
    id: PlayerId
    token: str  # Hashed. It is also their token at every table of the class.
    device: PlayerId  # The first pupil on it. Those who share one must share a table.
    face: Face
    colour: Colour
    name: str = ""  # Only the teacher can give one.
    stars: int = 0
    gone: Gone | None = None


class Seating(Struct):
    """The game that one table should be playing."""

    code: str
    number: int = 0  # It goes up to call for a new game.
    pupils: tuple[PlayerId, ...] = ()
    game: str = ""
    options: dict[str, Any] = {}
    made: bool = False  # The table exists, so pupils can be sent to it.


class Question(Struct):
    """A whole-class round: a game that stops at its first roll."""

    number: int
    header: Raw
    actions: list[Raw]
    answers: dict[PlayerId, str | int] = {}
    revealed: bool = False


class Register(Struct):
    game: str
    options: dict[str, Any]
    teacher: str  # Their token, hashed.
    settings: Settings = field(default_factory=Settings)
    pupils: list[Pupil] = []  # By id. Nobody is struck off, since the report names them.
    seatings: list[Seating] = []
    phase: Phase = "gathering"
    locked: bool = False
    frozen: bool = False
    questions: int = 0
    question: Question | None = None

    def pupil(self, player: PlayerId) -> Pupil:
        if not 0 <= player < len(self.pupils):
            raise RefusalError("stale", f"there is no pupil {player} in this class")
        return self.pupils[player]

    def enrol(self, token: str, sharing_with: Pupil | None) -> None:
        number = PlayerId(len(self.pupils))
        if number >= MAX_PUPILS:
            raise RefusalError("full", f"a class has room for {MAX_PUPILS} pupils")
        face, colour = _FACES[number % len(_FACES)], COLOURS[number % len(COLOURS)]
        device = sharing_with.device if sharing_with else number
        self.pupils.append(Pupil(number, token, device, face, colour))


def class_options(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """Return the options with a class's defaults, if they suit its largest table."""
    try:
        game_named(game)
    except RuleError as error:
        raise RefusalError("bad-options", str(error)) from None
    lobby.check_options(game, options, LARGEST_TABLE)
    return {**GAMES[game].class_options, **options}


def new_register(game: str, options: dict[str, Any], teacher_token: str) -> Register:
    return Register(game, class_options(game, options), hashed(teacher_token))
