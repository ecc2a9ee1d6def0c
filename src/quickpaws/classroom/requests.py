"""The requests that a class's socket accepts. They are private to the bundled pages."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from quickpaws.classroom.register import MAX_GROUPS, MAX_PUPILS_A_DEVICE
from quickpaws.games.appearance import Camouflage, Numbers, NumbersLanguage
from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace
from quickpaws.room.people import Name, PlayerId, Token
from quickpaws.room.requests import Hello, Pong, Request
from quickpaws.table.requests import Leave, Readmit, Remove

GroupNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_GROUPS)]


class Join(Request, frozen=True, tag="join"):
    """Link this device to the pupil `player` for the lesson, or to a new pupil if it is None."""

    token: Token
    player: PlayerId | None = None


class Browse(Request, frozen=True, tag="browse"):
    """Request the list of pupils, so that another pupil can join on a device already in use."""


class Arrive(Request, frozen=True, tag="arrive"):
    """Report that a pupil who was called to this tablet has come."""

    player: PlayerId


class Answer(Request, frozen=True, tag="answer"):
    player: PlayerId
    question: int
    at: str | int
    # The answer time, as the device reports it. It is not verified, because speed scores nothing.
    ms: Annotated[Millis, Meta(ge=0, le=86_400_000)]


class Rename(Request, frozen=True, tag="rename"):
    player: PlayerId
    name: Name  # If empty, the pupil is shown by picture name, such as "Red Fox".


class Release(Request, frozen=True, tag="release"):
    """Unlink a pupil from any device, and let them join from another even in a locked class."""

    player: PlayerId


class Assign(Request, frozen=True, tag="assign"):
    player: PlayerId
    group: GroupNumber


class Merge(Request, frozen=True, tag="merge"):
    """Merge two entries for the same child: `into` gets the stars and answers of `player`.

    The child keeps the device that is working, and that device's seat.
    """

    player: PlayerId
    into: PlayerId


class Erase(Request, frozen=True, tag="erase"):
    player: PlayerId


class Begin(Request, frozen=True, tag="begin"):
    """Start a lesson, and open joining."""


class End(Request, frozen=True, tag="end"):
    pass


class Plan(Request, frozen=True, tag="plan"):
    """Change the class's settings. Fields that are None are left as they are.

    A new game or new options apply from each table's next game. A new game with no `options` gets
    the options with which the class last played it.
    """

    title: Name | None = None
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] | None = None
    # The group of pupils whose options and appearance this request changes. For group 0, the
    # request changes the options and appearance stored on the class itself.
    group: GroupNumber = 0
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


class NextGroup(Request, frozen=True, tag="next-group"):
    """End the games, and give the tablets to the pupils who have waited longest."""

    after: int  # The present `Turns.number`, so that a repeated request skips no group.


class SetPlaces(Request, frozen=True, tag="places"):
    """Set how many pupils are called to each tablet."""

    places: Annotated[int, Meta(ge=1, le=MAX_PUPILS_A_DEVICE)]


class Absent(Request, frozen=True, tag="absent"):
    """Leave a pupil out of this lesson's turns. If they were called, call another instead."""

    player: PlayerId
    on: bool = True


class PutAway(Request, frozen=True, tag="put-away"):
    """Stop calling pupils to a tablet."""

    tablet: int


class Ask(Request, frozen=True, tag="ask"):
    """Put one question to the whole class. The tables' games stay paused until `Dismiss`."""

    group: GroupNumber = 0  # The group whose options and appearance the question uses.


class Reveal(Request, frozen=True, tag="reveal"):
    pass


class Dismiss(Request, frozen=True, tag="dismiss"):
    pass


RollRequest: TypeAlias = Rename | Remove | Readmit | Release | Assign | Merge | Erase
LessonRequest: TypeAlias = Begin | End | Plan | DealTables | LastRound | Gather
TurnRequest: TypeAlias = NextGroup | SetPlaces | Absent | PutAway
TeacherRequest: TypeAlias = RollRequest | LessonRequest | TurnRequest | Ask | Reveal | Dismiss
ClassRequest: TypeAlias = Hello | Pong | Join | Browse | Leave | Arrive | Answer | TeacherRequest
