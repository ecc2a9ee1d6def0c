"""The in-memory state of a player at a table: connections, absence and any stand-in bot."""

from dataclasses import dataclass

from quickpaws.bots import Seated
from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.lag import Grade
from quickpaws.table.setup import Player
from quickpaws.table.timing import AWAY_GRACE

_BEST_FIRST: tuple[Grade, ...] = ("good", "slow", "too-slow")


@dataclass(slots=True)
class Chair:
    player: Player
    away_since: Millis | None = None
    connections: tuple[Connection, ...] = ()  # The player's connections that still answer pings.
    # The built-in bot that plays this seat, including a stand-in for an absent player. If a user's
    # own remote bot has the seat, this object only simulates spotting mice for that bot.
    bot: Seated | None = None
    stand_in: bool = False

    @property
    def automatic(self) -> bool:
        return self.stand_in or (self.player.level is not None and self.away_since is None)

    @property
    def active_bot(self) -> Seated | None:
        """The bot that races for this seat, or None.

        While the seat's player is away, the result is None unless a stand-in bot has taken over.
        """
        return self.bot if self.stand_in or self.away_since is None else None

    @property
    def grace_ends_at(self) -> Millis | None:
        """The time at which the game stops waiting for this absent player, or None if present."""
        if self.away_since is None:
            return None
        return self.away_since + (0 if self.player.gone else AWAY_GRACE)

    @property
    def grade(self) -> Grade:
        if self.away_since is not None:
            return "away"
        return min(
            (connection.lag.grade for connection in self.connections),
            key=_BEST_FIRST.index,
            default="good",
        )
