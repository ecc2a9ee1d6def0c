"""The requests that a client may send to a table. Clients never supply dice rolls or deals."""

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
    token: Token  # The seat's secret. The client generates it, so the seat survives a lost reply.
    name: Name = ""
    face: Face | None = None
    colour: Colour | None = None
    program: bool = False
    size: Size | None = None
    # The `learned` head start data that the device last received for this player.
    learned: Any = None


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
    """Change the table's game, options or settings. Omitted fields keep their values."""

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
    number: int  # The finished game's number, so that duplicate requests start only one new game.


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
    index: int  # An index into that step's `moves`, so that an illegal move cannot be expressed.


class Press(Request, frozen=True, tag="press"):
    step: int
    seat: Seat
    race: int | None = None  # The race's id, or None for a claim made outside a race.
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
