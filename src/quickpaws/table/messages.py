"""Everything that a table sends. Times that end in `_at` are on the server's clock."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from quickpaws.bots import Level
from quickpaws.galleries import Picture
from quickpaws.games.appearance import Numbers
from quickpaws.games.game import Action, Event, Millis, Pick, Seat
from quickpaws.games.race_policy import Size
from quickpaws.room.lag import Grade
from quickpaws.room.messages import Message, Ping, Refused, You
from quickpaws.room.people import Colour, Face, Gone, PlayerId
from quickpaws.table.setup import Learned, Settings

Status: TypeAlias = Literal["lobby", "playing", "over"]
Reception: TypeAlias = Literal["held", "early", "late", "repeat", "beaten", "unclear"]
Result: TypeAlias = Literal["right", "wrong", "beaten"]


class PlayerView(Struct, frozen=True):
    id: PlayerId
    seat: Seat | None  # None until a game begins with this player in it.
    name: str
    face: Face
    colour: Colour
    level: Level | None
    bot: bool
    head_start: int
    link: Grade
    stand_in: bool
    host: bool
    gone: Gone | None
    size: Size | None
    learned: dict[str, Learned] | None  # Not public API. A device gives it back in `sit`.


class TableView(Message, frozen=True, tag="table"):
    code: str
    game: str
    status: Status
    number: int
    options: dict[str, Any]
    settings: Settings
    players: tuple[PlayerView, ...]
    first: PlayerId | None
    locked: bool
    paused: bool
    resumes_at: Millis | None
    in_class: bool
    speed: float
    seats: tuple[int, int]  # Fewest and most.
    targets: tuple[int, int]
    usual_target: int
    deck: str
    numbers: Numbers
    idle: bool  # Private: it stopped because nobody was taking their turns.


class Pictures(Message, frozen=True, tag="pictures"):
    number: int
    pictures: tuple[Picture, ...]


class Cue(Struct, frozen=True):
    id: int
    show_at: Millis
    ends_at: Millis


class Picking(Struct, frozen=True):
    seat: Seat
    picks: tuple[Pick, ...]
    ends_at: Millis
    misty: bool  # The board blurs, so that pressing first and searching afterwards does not pay.


class Play(Message, frozen=True, tag="play"):
    number: int
    step: int  # Actions stored in this game.
    view: Any
    events: tuple[Event, ...]  # Since the last `play`. A returning player gets none.
    roller: Seat | None
    moves: tuple[Action, ...]
    ready_at: Millis | None  # A throw made sooner waits until then.
    limit_at: Millis | None
    claimers: tuple[Seat, ...]
    race: Cue | None
    picking: Picking | None
    unnoticed: tuple[int, ...]  # Once the game is over: the pictures whose secret nobody found.


class Heard(Message, frozen=True, tag="heard"):
    """The reply to a press."""

    race: int | None
    seat: Seat
    outcome: Reception


class Paw(Struct, frozen=True):
    seat: Seat
    ms: int  # The reaction time, as far as it is believed.
    pad: int
    head_start: int
    counted: int  # ms + pad - head_start
    at: str | int | None
    result: Result
    overtook: bool  # It won only because of its head start.


class Finish(Message, frozen=True, tag="finish"):
    """The photo finish. It is sent again if a slower press comes in."""

    race: int
    paws: tuple[Paw, ...]


TableMessage: TypeAlias = Ping | Refused | You | TableView | Pictures | Play | Heard | Finish
