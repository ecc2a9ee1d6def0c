"""Manage picks. A pick is a short period after a press, in which the player selects a target.

When players share a screen, there is no way to tell which of them touched it. So only one player on
each screen may pick at a time.
"""

from collections.abc import Sequence
from typing import NamedTuple

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.schedule import AT_ONCE, NEVER
from quickpaws.table.chair import Chair
from quickpaws.table.messages import Picking
from quickpaws.table.race.ranking import Claim
from quickpaws.table.timing import Timing


class Offer(NamedTuple):
    """A pick in progress: the player's claim, the targets to choose from, and the time limit."""

    claim: Claim
    shown: Picking
    opened_at: Millis
    closes_at: Millis


class Picks:
    def __init__(self, chairs: Sequence[Chair], timing: Timing) -> None:
        self.offers: dict[Seat, Offer] = {}
        self._chairs, self._timing = chairs, timing
        self._last_closed: dict[Connection | None, tuple[Claim, Millis]] = {}

    def screen_free_at(self, claim: Claim) -> Millis:
        """Return the earliest time at which a pick can open on this claim's screen."""
        if any(offer.claim.connection is claim.connection for offer in self.offers.values()):
            return NEVER
        last, closed_at = self._last_closed.get(claim.connection, (claim, AT_ONCE))
        return AT_ONCE if last is claim else closed_at + self._timing.between_picks

    def stopped_clock_at(self, connection: Connection) -> Millis:
        """Return when a player on this connection pressed a pad and began to pick a tile.

        The reaction timers of the other players on that screen stop at that time. Return NEVER if
        no such pick is in progress.
        """
        for offer in self.offers.values():
            if offer.claim.connection is connection and offer.claim.reaching:
                return offer.opened_at
        return NEVER

    def open(self, claim: Claim, picks: tuple[Pick, ...], now: Millis) -> None:
        window = self._timing.reach if claim.reaching else self._timing.point
        # Allow for network lag twice: to deliver the offer, and to receive the player's pick.
        chair = self._chairs[claim.seat]
        lag = max([connection.lag.allowance for connection in chair.connections], default=0)
        ends_at = now + lag + window + chair.player.head_start / self._timing.speed
        shown = Picking(claim.seat, picks, ends_at, misty=claim.reaching)
        self.offers[claim.seat] = Offer(claim, shown, now, ends_at + lag)

    def find(self, seat: Seat, pick: Pick) -> Offer:
        if seat not in self.offers:
            raise RefusalError("stale", f"seat {seat} has nothing to pick now")
        if pick not in self.offers[seat].shown.picks:
            raise RefusalError("illegal", "that is not one of the picks on offer")
        return self.offers[seat]

    def close(self, offer: Offer, now: Millis) -> None:
        del self.offers[offer.claim.seat]
        self._last_closed[offer.claim.connection] = offer.claim, now

    def shown_to(self, connection: Connection, *, private: bool) -> Picking | None:
        """Return the pick in progress that this connection should display, or None.

        A pick by one of the connection's own players comes first. Another player's pick is returned
        only if `private` is False.
        """
        for seat, offer in self.offers.items():
            if connection in self._chairs[seat].connections:
                return offer.shown
        return None if private else next((offer.shown for offer in self.offers.values()), None)
