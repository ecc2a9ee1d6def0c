"""Decide when a touch on a shared board may not belong to the player who pressed the pad.

The device cannot tell whose finger touched a tile. A claim that is `doubtful` can still win, but it
is dropped with no penalty if it turns out wrong.
"""

from collections.abc import Mapping

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.room.schedule import AT_ONCE
from quickpaws.table.race.picks import Offer
from quickpaws.table.race.ranking import Claim
from quickpaws.table.timing import Timing


class Doubts:
    """Marks the claims of one race as doubtful. `claims` is the race's own, changing mapping."""

    def __init__(self, claims: Mapping[Seat, Claim], timing: Timing) -> None:
        self._claims, self._timing = claims, timing
        # The tiles that have been touched in this race, on each screen.
        self._touched: set[tuple[Connection | None, str | int | None]] = set()

    def on_press(self, claim: Claim) -> None:
        """Doubt two pads that are down together, since the next touch could be either player's."""
        for other in self._claims_on(claim.connection):
            if claim.reaching and other.reaching:
                claim.doubtful = other.doubtful = True

    def on_pick(self, claim: Claim, pick: Pick) -> None:
        """Doubt a pick of a tile that was touched before, since it may be another player's tap."""
        claim.doubtful |= (claim.connection, pick.at) in self._touched
        self._note_touch(claim.connection, pick)

    def on_stray(self, connection: Connection, pick: Pick) -> None:
        """Doubt every pad that is down when the device refuses a touch, which may have been its."""
        for claim in self._claims_on(connection):
            claim.doubtful |= claim.reaching
        self._note_touch(connection, pick)

    def hold(self, offer: Offer, now: Millis) -> None:
        """Delay the verdict on a wrong touch until the player's own touch would have arrived."""
        claim = offer.claim
        lag = claim.connection.lag.round_trip if claim.connection else 0
        usual_touch = offer.opened_at + lag + self._timing.pad
        claim.held_until = max(now, usual_touch) + self._timing.second_touch

    def _note_touch(self, connection: Connection | None, pick: Pick) -> None:
        self._touched.add((connection, pick.at))
        for claim in self._claims_on(connection):
            if claim.held_until is not None and claim.pick.at != pick.at:
                claim.doubtful, claim.held_until = True, AT_ONCE

    def _claims_on(self, connection: Connection | None) -> list[Claim]:
        return [claim for claim in self._claims.values() if claim.connection is connection]
