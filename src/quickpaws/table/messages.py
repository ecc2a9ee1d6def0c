"""The messages that a table sends. Fields that end in `_at` are times on the server's clock."""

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
    # The player's automatic head start data, keyed by game name. The player's device saves the
    # data, and sends it back in its next `sit` request. This field is not public API.
    learned: dict[str, Learned] | None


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
    seats: tuple[int, int]  # The minimum and maximum number of players.
    targets: tuple[int, int]
    usual_target: int
    deck: str
    numbers: Numbers
    idle: bool  # True if the game paused because too many turns timed out. Not public API.
    # When the contest for who starts ends, or None if none is running. Not public API.
    contest_ends_at: Millis | None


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
    # True if the client must blur the board while the player picks a tile. Otherwise a player could
    # press their pad (buzzer button) first and search for the answer afterwards.
    misty: bool


class Play(Message, frozen=True, tag="play"):
    number: int
    step: int  # The number of actions played so far in this game.
    view: Any
    # The events since the last `play` message. Empty for a player who has just reconnected.
    events: tuple[Event, ...]
    # The events in which players erred since the latest race began, if the game keeps them on show.
    mistakes: tuple[Event, ...]
    roller: Seat | None
    moves: tuple[Action, ...]
    # The earliest time at which the dice can be thrown. The server delays an earlier request until
    # this time.
    ready_at: Millis | None
    limit_at: Millis | None
    claimers: tuple[Seat, ...]
    race: Cue | None
    picking: Picking | None
    # After the game ends: the cards whose mouse could have been grabbed, but was not.
    unnoticed: tuple[int, ...]


class Heard(Message, frozen=True, tag="heard"):
    """The server's reply to a `press` request. `outcome` says if the press entered the race."""

    race: int | None
    seat: Seat
    outcome: Reception


class Paw(Struct, frozen=True):
    seat: Seat
    ms: int  # The reaction time, after `trusted_time` has corrected an implausible value.
    pad: int
    head_start: int
    counted: int  # The time used for ranking: ms + pad - head_start.
    at: str | int | None
    result: Result
    overtook: bool  # True if this press won only because of its head start.


class Finish(Message, frozen=True, tag="finish"):
    """The photo finish, which lists the presses of one race from fastest to slowest.

    The server sends this message again if another press arrives late.
    """

    race: int
    paws: tuple[Paw, ...]


TableMessage: TypeAlias = Ping | Refused | You | TableView | Pictures | Play | Heard | Finish
