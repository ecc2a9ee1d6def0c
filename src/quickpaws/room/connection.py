"""A room's state for one socket: its identity, its lag, and what it has been sent."""

from dataclasses import dataclass, field

from quickpaws.games.game import Millis
from quickpaws.room.lag import Lag
from quickpaws.room.messages import You
from quickpaws.room.people import PlayerId


@dataclass(slots=True, eq=False)
class Connection:
    heard_at: Millis
    lag: Lag = field(default_factory=Lag)
    greeted: bool = False  # The client has sent a valid "hello" message.
    away: bool = False  # The client has stopped answering pings, but its socket is still open.
    closing: bool = False  # The server must close the socket after sending the last messages.
    last_n: int = 0
    over_limit: bool = False  # The room was already at its connection limit when this one opened.
    # Messages waiting to be handled, with their arrival times. The first message names a deck that
    # is being looked up in the store, and the later messages wait behind it. None if no lookup is
    # pending.
    deferred: list[tuple[bytes | str, Millis]] | None = None

    tokens: tuple[str, ...] = ()  # The hashes of the player tokens that the client has presented.
    host: bool = False
    players: tuple[PlayerId, ...] = ()

    fresh: bool = True  # The client has not yet been sent the room's current state.
    last_you: You | None = None  # The last "you" message sent to the client.
    # A bit set of the cards whose pictures the client has been sent in this game.
    pictures_sent: int = 0
