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
    # The secret token that proves ownership of the seat. The client generates the token, so that it
    # can still use the seat if the server's reply is lost.
    token: Token
    name: Name = ""
    face: Face | None = None
    colour: Colour | None = None
    program: bool = False
    size: Size | None = None
    # The player's automatic head start data, as the device last received it in
    # `PlayerView.learned`.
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


class Contest(Request, frozen=True, tag="contest"):
    """Ask every screen for the animal noise that decides who starts. Not public API.

    The game begins on `Start`, or by itself when the contest's time is up. `ToLobby` calls it off.
    """


class Again(Request, frozen=True, tag="again"):
    # The table's game counter (`TableView.number`) for the game that just finished. It ensures that
    # duplicate requests start only one new game.
    number: int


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
    # The position of the chosen move in the `moves` list of the server's `play` message. Sending an
    # index means that a client cannot request an illegal move.
    index: int


class Press(Request, frozen=True, tag="press"):
    step: int
    seat: Seat
    race: int | None = None  # The race's id, or None for a claim made outside a race.
    ms: Millis = 0
    pick: Pick = field(default_factory=Pick)


class MakePick(Request, frozen=True, tag="pick"):
    seat: Seat
    pick: Pick


class Stray(Request, frozen=True, tag="stray"):
    """A touch on a shared board that the device refused, while a pad press was waiting."""

    seat: Seat
    race: int
    pick: Pick


class Pass(Request, frozen=True, tag="pass"):
    step: int
    seat: Seat
    race: int
    matches: bool | None = None  # A pupil's answer to "does the number match?".


HostRequest: TypeAlias = (
    AddBot | Remove | Readmit | GiveHeadStart | Arrange | Start | Contest | ToLobby
)
PlayRequest: TypeAlias = Throw | MakeMove | Press | MakePick | Stray | Pass
TableRequest: TypeAlias = (
    Hello | Pong | Sit | Dress | Leave | Invite | Again | Pause | Resume | HostRequest | PlayRequest
)
