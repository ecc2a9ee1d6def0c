"""One socket as a room knows it: whose it is, and what it has been sent."""

from dataclasses import dataclass, field

from quickpaws.games.game import Millis
from quickpaws.room.lag import Lag
from quickpaws.room.messages import You
from quickpaws.room.people import PlayerId


@dataclass(slots=True, eq=False)
class Connection:
    heard_at: Millis
    lag: Lag = field(default_factory=Lag)
    greeted: bool = False  # It has said "hello".
    away: bool = False  # It has stopped answering pings, though the socket is still open.
    closing: bool = False  # It is to be closed once its last messages are sent.
    last_n: int = 0
    over_limit: bool = False  # The room was full when it came.
    # Messages and their arrival times, queued while a `LoadDeck` effect for the first is pending.
    deferred: list[tuple[bytes | str, Millis]] | None = None

    tokens: tuple[str, ...] = ()  # Hashed.
    host: bool = False
    players: tuple[PlayerId, ...] = ()

    fresh: bool = True  # It has yet to be sent the present state.
    told: You | None = None  # The last `you` that it was sent.
    pictured: int = 0  # One bit for each picture that it has been sent in this game.
