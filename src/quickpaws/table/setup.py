"""A table's stored state apart from its log: the players and their settings."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

from quickpaws.bots import Level
from quickpaws.games.appearance import Appearance
from quickpaws.games.race_policy import Pace, Size
from quickpaws.room.people import Colour, Face, Gone, PlayerId
from quickpaws.table.limits import MAX_HEAD_START, MAX_MISSED_TURNS, MAX_NEED

Absent: TypeAlias = Literal["wait", "skip", "bot"]
HeadStart: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_HEAD_START)]


class Settings(Appearance, frozen=True):
    """The table's settings that the game rules do not depend on."""

    pace: Pace = "normal"
    even_out: bool = False
    absent: Absent = "skip"


class Estimate(Struct, frozen=True, omit_defaults=True):
    """What automatic head starts ("Even it out") have learned about one person at one level."""

    ms: Annotated[int, Meta(ge=0, le=2 * MAX_NEED)]  # The person's usual time to a right answer.
    # The ms added to `ms` because of the person's losses and mistakes, or subtracted for wins.
    correction: Annotated[int, Meta(ge=-MAX_NEED, le=MAX_NEED)] = 0
    answers: Annotated[int, Meta(ge=0, le=10**9)] = 0  # How many times `ms` is based on.
    # The ms to add to the person's head start each time that they lose a race without answering.
    # It becomes 0 once they have beaten somebody, which shows that the head start is long enough.
    boost: Annotated[int, Meta(ge=0, le=MAX_HEAD_START)] = 0
    # The older age groups that may get a longer head start, since this person has been quicker.
    quicker_than: Annotated[tuple[Size, ...], Meta(max_length=3)] = ()

    @property
    def total(self) -> int:
        return self.ms + self.correction


class Learned(Struct, frozen=True, omit_defaults=True):
    """The data that automatic head starts keep for one person and one game."""

    # The head start against an adult, in ms, from which the person's first `Estimate` is made.
    need: Annotated[int, Meta(ge=0, le=MAX_NEED)]
    levels: dict[str, Estimate] = field(default_factory=dict)  # The latest level played is last.


class Player(Struct, omit_defaults=True):
    id: PlayerId
    face: Face
    colour: Colour
    name: str = ""
    token: str | None = None  # The hash of the seat's token. None for a built-in bot.
    # The hash of an invitation token. Its first user takes over the seat.
    invite: str | None = None
    # True if `invite` was created while the player was away, and so expires when they return.
    invite_lapses: bool = False
    level: Level | None = None  # The difficulty of a built-in bot. None for any other player.
    program: bool = False  # True for a user's own bot that plays over a socket.
    head_start: int = 0
    gone: Gone | None = None
    size: Size | None = None
    spare: int = 0  # The ms by which the player's needed head start exceeds MAX_HEAD_START.
    learned: dict[str, Learned] = {}  # Automatic head start data, keyed by game name.

    @property
    def person(self) -> bool:
        return self.level is None and not self.program


class Sitting(Appearance, frozen=True):
    """The seating and appearance of the current game, fixed when it is dealt."""

    players: tuple[PlayerId, ...]  # The players' ids, indexed by seat.
    salt: int  # A secret seed for drawing the card pictures.


class Setup(Struct):
    game: str
    options: dict[str, Any] = {}
    settings: Settings = field(default_factory=Settings)
    players: list[Player] = []
    next_id: int = 0
    host: str | None = None  # The host's token, hashed.
    deputy: PlayerId | None = None  # The player who acts as host while the host is away.
    first: PlayerId | None = None  # The player who starts the next game, or None for random.
    locked: bool = False
    paused: bool = False
    number: int = 0  # The number of games started at this table.
    sitting: Sitting | None = None  # The current game's seating. None in the lobby.
    # True if a classroom controls seating, starting and pausing, instead of the players.
    in_class: bool = False
    # The token hashes of that classroom's teacher and pupils. Nobody else may open its table.
    members: tuple[str, ...] = ()
    lesson: int = 0  # The classroom lesson under which pupils' marks are stored.
    missed_turns: int = 0  # The number of turns that timed out since the last player request.

    @property
    def idle(self) -> bool:
        """True if so many turns have timed out that the players have probably walked away."""
        return self.missed_turns >= MAX_MISSED_TURNS

    @property
    def halted(self) -> bool:
        return self.paused or self.idle

    def seated(self) -> list[Player]:
        """Return the players who will be in the next game, in playing order."""
        return [player for player in self.players if player.gone is None]
