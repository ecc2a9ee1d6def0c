"""Everything that a class's socket may send. Only the bundled pages speak it, so it is private."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace
from quickpaws.games.scenery import Camouflage
from quickpaws.room.people import Name, PlayerId, Token
from quickpaws.room.requests import Hello, Pong, Request
from quickpaws.table.requests import Leave, Readmit, Remove


class Join(Request, frozen=True, tag="join"):
    token: Token


class Answer(Request, frozen=True, tag="answer"):
    player: PlayerId
    question: int
    at: str | int
    ms: Annotated[Millis, Meta(ge=0, le=86_400_000)]  # Believed, since speed scores nothing.


class Rename(Request, frozen=True, tag="rename"):
    player: PlayerId
    name: Name  # Empty, for the picture name again.


class Plan(Request, frozen=True, tag="plan"):
    """Only what is given changes. A new game or options apply from each table's next game."""

    game: str | None = None
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    camouflage: Camouflage | None = None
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


class Reveal(Request, frozen=True, tag="reveal"):
    pass


class Dismiss(Request, frozen=True, tag="dismiss"):
    pass


TeacherRequest: TypeAlias = (
    Rename | Remove | Readmit | Plan | DealTables | LastRound | Gather | Ask | Reveal | Dismiss
)
ClassRequest: TypeAlias = Hello | Pong | Join | Leave | Answer | TeacherRequest
