"""What is stored about a table besides its log: who sits there, and what they chose."""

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
    """How the table plays, which the rules never see."""

    pace: Pace = "normal"
    even_out: bool = False
    absent: Absent = "skip"


class Learned(Struct, frozen=True):
    """What Even it out has learned about one person in one game."""

    need: Annotated[int, Meta(ge=0, le=MAX_NEED)]  # Their head start against a grown-up.
    races: Annotated[int, Meta(ge=0, le=10**9)]


class Player(Struct, omit_defaults=True):
    id: PlayerId
    face: Face
    colour: Colour
    name: str = ""
    token: str | None = None  # Hashed. The table's own bots have none.
    invite: str | None = None  # Hashed. Whoever first brings it gets the seat.
    invite_lapses: bool = False  # It was made while the player was away, and ends on their return.
    level: Level | None = None  # Set for the table's own bots.
    program: bool = False  # Somebody's own bot, playing over a socket.
    head_start: int = 0
    gone: Gone | None = None
    size: Size | None = None
    spare: int = 0  # How much more head start they need than the longest that is given.
    learned: dict[str, Learned] = {}  # By game.

    @property
    def person(self) -> bool:
        return self.level is None and not self.program

    @property
    def record_name(self) -> str:
        return self.name or (f"{self.level} bot" if self.level else self.face).capitalize()


class Sitting(Appearance, frozen=True):
    """What holds for the whole of the present game."""

    players: tuple[PlayerId, ...]  # By seat.
    salt: int  # Secret: it decides how the pictures are drawn.


class Setup(Struct):
    game: str
    options: dict[str, Any] = {}
    settings: Settings = field(default_factory=Settings)
    players: list[Player] = []
    next_id: int = 0
    host: str | None = None  # The host's token, hashed.
    deputy: PlayerId | None = None  # Has the host's powers while the host is gone.
    first: PlayerId | None = None  # Who starts the next game; None leaves it to chance.
    locked: bool = False
    paused: bool = False
    number: int = 0  # Games begun.
    sitting: Sitting | None = None  # None in the lobby.
    in_class: bool = False  # A class seats, starts and pauses this table, and nobody at it can.
    lesson: int = 0  # Of that class: its pupils' answers are marked under this.
    missed_turns: int = 0  # Turns that ran out since anybody last did anything.

    @property
    def idle(self) -> bool:
        """The screens are on, but everybody seems to have walked away."""
        return self.missed_turns >= MAX_MISSED_TURNS

    @property
    def halted(self) -> bool:
        return self.paused or self.idle

    def seated(self) -> list[Player]:
        """Return those who will play the next game, in playing order."""
        return [player for player in self.players if player.gone is None]
