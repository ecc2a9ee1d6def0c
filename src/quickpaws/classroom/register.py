"""What is stored about a class: its pupils, its lessons, and who sits where."""

from math import lcm
from typing import Any, Literal, TypeAlias

from msgspec import Raw, Struct, field

from quickpaws.games import GAMES, game_named
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance
from quickpaws.games.game import RuleError
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import COLOURS, FACES, Colour, Face, Gone, PlayerId, hashed
from quickpaws.table.lobby import lobby
from quickpaws.table.setup import Learned, Settings

Phase: TypeAlias = Literal["gathering", "playing", "last-round"]

FORMAT = 2
LARGEST_TABLE = 4
_STORED_APPEARANCE = "scenery"  # The JSON key of `appearance` in database format 2.
# Pupils do not choose their pictures, so none may be one that people are called as an insult.
_FACES = [face for face in FACES if face not in ("pig", "monkey", "dog")]
MAX_PUPILS = lcm(len(_FACES), len(COLOURS))  # Each has a picture of their own.
PICTURES = [(_FACES[n % len(_FACES)], COLOURS[n % len(COLOURS)]) for n in range(MAX_PUPILS)]
MAX_PUPILS_A_DEVICE = 2
MAX_GROUPS = 3


class Pupil(Struct, omit_defaults=True):
    """A child on the class list. A device is lent to them for one lesson."""

    id: PlayerId
    face: Face
    colour: Colour
    name: str = ""  # Only the teacher can give one.
    token: str | None = None  # Of their device, hashed. It is also their token at every table.
    device: int | None = None  # Those who share one must share a table.
    group: int = 0
    stars: int = 0
    learned: dict[str, Learned] = {}  # Their head starts, by game.
    gone: Gone | None = None
    newcomer: bool = False  # They added themselves, and have not yet played or been named.
    dealt: bool = False  # They have had a game since the tables were dealt.
    erased: bool = False  # Only the id is left, so that it is never given to another child.


class Group(Appearance, frozen=True):
    """The level at which some of the pupils play."""

    options: dict[str, Any] = field(default_factory=dict)  # Those that differ from the class's.


class Lesson(Struct):
    """Its times are in seconds since 1970."""

    began: float
    active: float  # When something last happened in it, which is its end once it is over.
    over: bool = False
    earlier: bool = False  # It holds all that release 0.1.0 kept, which had no dates.


class Seating(Struct):
    """The game that one table should be playing."""

    code: str
    number: int = 0  # It goes up to call for a new game.
    pupils: tuple[PlayerId, ...] = ()
    left: tuple[PlayerId, ...] = ()  # Those of them who have joined a device at another table.
    group: int = 0
    game: str = ""
    options: dict[str, Any] = {}
    appearance: Appearance | None = field(default=None, name=_STORED_APPEARANCE)
    made: bool = False  # The table exists, so pupils can be sent to it.

    @property
    def seated(self) -> list[PlayerId]:
        return [pupil for pupil in self.pupils if pupil not in self.left]


class Question(Struct):
    """A whole-class round: a game that stops at its first race."""

    number: int
    header: Raw
    actions: list[Raw]
    group: int = 0
    appearance: Appearance = field(default=USUAL_APPEARANCE, name=_STORED_APPEARANCE)
    answers: dict[PlayerId, str | int] = {}
    revealed: bool = False


class Register(Struct):
    game: str
    options: dict[str, Any]
    teacher: str  # Their token, hashed.
    format: int = 1
    title: str = ""
    keyed: str | None = None  # A second token, hashed: the one that the teacher's key gives.
    settings: Settings = field(default_factory=Settings)
    groups: list[Group] = []  # After the first, which plays with `options` and `settings`.
    pupils: list[Pupil] = []  # By id.
    listed: bool = False  # The teacher has given names, so nobody may add themselves.
    lessons: list[Lesson] = []
    seatings: list[Seating] = []
    phase: Phase = "gathering"
    locked: bool = False
    frozen: bool = False
    questions: int = 0
    question: Question | None = None
    old_tables: bool = False  # A lesson is over, and its tables are still to be deleted.
    # Pupils erased (None) or merged into another during this lesson. A table may have marked one
    # more answer before it heard, so it is done again once the tables have gone.
    struck_off: list[tuple[PlayerId, PlayerId | None]] = []

    @property
    def lesson(self) -> Lesson | None:
        """The one under way."""
        return self.lessons[-1] if self.lessons and not self.lessons[-1].over else None

    @property
    def roll(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.gone]

    def is_teacher(self, token: str) -> bool:
        return hashed(token) in (self.teacher, self.keyed)

    def pupil(self, player: PlayerId) -> Pupil:
        if not 0 <= player < len(self.pupils) or self.pupils[player].erased:
            raise RefusalError("stale", f"there is no pupil {player} in this class")
        return self.pupils[player]

    def check_group(self, group: int) -> None:
        if group > len(self.groups):
            raise RefusalError("stale", f"this class has no group {group + 1}")

    def level(self, group: int) -> tuple[dict[str, Any], Appearance]:
        """Return the options and the appearance with which a group plays."""
        if group == 0:
            return self.options, Appearance(**self.settings.appearance())
        own = self.groups[group - 1]
        return {**self.options, **own.options}, Appearance(**own.appearance())


def class_options(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """Return the options with a class's defaults, if they suit its largest table."""
    try:
        game_named(game)
    except RuleError as error:
        raise RefusalError("bad-options", str(error)) from None
    lobby.check_options(game, options, LARGEST_TABLE)
    return {**GAMES[game].class_options, **options}


def new_register(game: str, options: dict[str, Any], teacher_token: str) -> Register:
    return Register(game, class_options(game, options), hashed(teacher_token), FORMAT)
