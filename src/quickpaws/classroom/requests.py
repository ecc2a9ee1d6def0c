"""Everything that a class's socket may send. Only the bundled pages speak it, so it is private."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from quickpaws.classroom.register import MAX_GROUPS
from quickpaws.games.appearance import Camouflage, Numbers, NumbersLanguage
from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace
from quickpaws.room.people import Name, PlayerId, Token
from quickpaws.room.requests import Hello, Pong, Request
from quickpaws.table.requests import Leave, Readmit, Remove

GroupNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_GROUPS)]


class Join(Request, frozen=True, tag="join"):
    """Take this pupil's picture for the lesson, or a new one."""

    token: Token
    player: PlayerId | None = None


class Browse(Request, frozen=True, tag="browse"):
    """Ask for the list on a device that already has a pupil, so that a partner can choose."""


class Answer(Request, frozen=True, tag="answer"):
    player: PlayerId
    question: int
    at: str | int
    ms: Annotated[Millis, Meta(ge=0, le=86_400_000)]  # Believed, since speed scores nothing.


class Rename(Request, frozen=True, tag="rename"):
    player: PlayerId
    name: Name  # Empty, for the picture name again.


class Release(Request, frozen=True, tag="release"):
    """Take a pupil off their device, so that they can tap their picture on another."""

    player: PlayerId


class Assign(Request, frozen=True, tag="assign"):
    player: PlayerId
    group: GroupNumber


class Merge(Request, frozen=True, tag="merge"):
    """The two are one child. `into` gets the other's stars and answers."""

    player: PlayerId
    into: PlayerId


class Erase(Request, frozen=True, tag="erase"):
    player: PlayerId


class Begin(Request, frozen=True, tag="begin"):
    """Start a lesson, and open joining."""


class End(Request, frozen=True, tag="end"):
    pass


class Plan(Request, frozen=True, tag="plan"):
    """Only what is given changes. A new game or options apply from each table's next game."""

    title: Name | None = None
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] | None = None
    group: GroupNumber = 0  # Whose options and appearance these are. The first's are the class's.
    game: str | None = None
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    camouflage: Camouflage | None = None
    deck: str | None = None
    numbers: Numbers | None = None
    numbers_language: NumbersLanguage | None = None
    even_out: bool | None = None
    locked: bool | None = None
    frozen: bool | None = None


class DealTables(Request, frozen=True, tag="deal"):
    by: Literal["chance", "level"] = "chance"


class LastRound(Request, frozen=True, tag="last-round"):
    on: bool = True


class Gather(Request, frozen=True, tag="gather"):
    """Stop every game now."""


class Ask(Request, frozen=True, tag="ask"):
    """Roll for the whole class. The tables wait until `dismiss`."""

    group: GroupNumber = 0  # At whose level.


class Reveal(Request, frozen=True, tag="reveal"):
    pass


class Dismiss(Request, frozen=True, tag="dismiss"):
    pass


RollRequest: TypeAlias = Rename | Remove | Readmit | Release | Assign | Merge | Erase
LessonRequest: TypeAlias = Begin | End | Plan | DealTables | LastRound | Gather
TeacherRequest: TypeAlias = RollRequest | LessonRequest | Ask | Reveal | Dismiss
ClassRequest: TypeAlias = Hello | Pong | Join | Browse | Leave | Answer | TeacherRequest
