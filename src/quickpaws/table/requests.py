"""Everything that a socket may send to a table. The dice and the deal are never among it."""

from typing import Any, TypeAlias

from msgspec import UNSET, UnsetType, field

from quickpaws.bots import Level
from quickpaws.games.appearance import Camouflage, Numbers, NumbersLanguage
from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.games.race_policy import Pace, Size
from quickpaws.room.people import Colour, Face, Name, PlayerId, Token
from quickpaws.room.requests import Hello, Pong, Request
from quickpaws.table.setup import Absent, HeadStart


class Sit(Request, frozen=True, tag="sit"):
    token: Token  # The device makes it, so a lost reply loses no seat.
    name: Name = ""
    face: Face | None = None
    colour: Colour | None = None
    program: bool = False
    size: Size | None = None
    learned: Any = None  # As this person's entry in `players` last had it.


class Dress(Request, frozen=True, tag="dress"):
    player: PlayerId
    name: Name | None = None
    face: Face | None = None
    colour: Colour | None = None
    size: Size | UnsetType | None = UNSET


class Leave(Request, frozen=True, tag="leave"):
    player: PlayerId


class Invite(Request, frozen=True, tag="invite"):
    player: PlayerId
    token: Token


class AddBot(Request, frozen=True, tag="add-bot"):
    level: Level


class Remove(Request, frozen=True, tag="remove"):
    player: PlayerId


class Readmit(Request, frozen=True, tag="readmit"):
    player: PlayerId


class GiveHeadStart(Request, frozen=True, tag="head-start"):
    player: PlayerId
    ms: HeadStart


class Arrange(Request, frozen=True, tag="arrange"):
    """Only what is given changes."""

    game: str | None = None
    options: dict[str, Any] | None = None
    first: PlayerId | UnsetType | None = UNSET
    locked: bool | None = None
    pace: Pace | None = None
    camouflage: Camouflage | None = None
    deck: str | None = None
    numbers: Numbers | None = None
    numbers_language: NumbersLanguage | None = None
    even_out: bool | None = None
    absent: Absent | None = None


class Start(Request, frozen=True, tag="start"):
    pass


class Again(Request, frozen=True, tag="again"):
    number: int  # Of the game that ended, so that many presses make one new game.


class ToLobby(Request, frozen=True, tag="to-lobby"):
    pass


class Pause(Request, frozen=True, tag="pause"):
    pass


class Resume(Request, frozen=True, tag="resume"):
    pass


class Throw(Request, frozen=True, tag="throw"):
    step: int
    seat: Seat


class MakeMove(Request, frozen=True, tag="move"):
    step: int
    seat: Seat
    index: int  # Into that step's `moves`, so that there is no way to ask for an illegal move.


class Press(Request, frozen=True, tag="press"):
    step: int
    seat: Seat
    race: int | None = None  # None for something noticed outside a race.
    ms: Millis = 0
    pick: Pick = field(default_factory=Pick)


class MakePick(Request, frozen=True, tag="pick"):
    seat: Seat
    pick: Pick


class Pass(Request, frozen=True, tag="pass"):
    step: int
    seat: Seat
    race: int
    matches: bool | None = None  # A pupil's answer to "does the number match?".


HostRequest: TypeAlias = AddBot | Remove | Readmit | GiveHeadStart | Arrange | Start | ToLobby
PlayRequest: TypeAlias = Throw | MakeMove | Press | MakePick | Pass
TableRequest: TypeAlias = (
    Hello | Pong | Sit | Dress | Leave | Invite | Again | Pause | Resume | HostRequest | PlayRequest
)
