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


class Learned(Struct, frozen=True):
    """The data that automatic head starts ("Even it out") keep for one person and one game."""

    # The person's head start against an adult, in ms.
    need: Annotated[int, Meta(ge=0, le=MAX_NEED)]
    races: Annotated[int, Meta(ge=0, le=10**9)]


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

    @property
    def record_name(self) -> str:
        return self.name or (f"{self.level} bot" if self.level else self.face).capitalize()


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
