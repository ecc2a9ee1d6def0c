"""The photo finish: the display of each player's reaction time after a race."""

from collections.abc import Iterable

from quickpaws.games.game import Millis
from quickpaws.room.outbox import Outbox
from quickpaws.table.messages import Finish, Paw, Result
from quickpaws.table.race.ranking import Claim
from quickpaws.table.timing import FINISH_OPEN


class PhotoFinish:
    def __init__(self, race: int) -> None:
        self.decided = False  # True if a claim ended the race, and False if it timed out.
        self._race = race
        self._paws: list[Paw] = []

    def add(self, claim: Claim, result: Result, rivals: Iterable[Claim] = ()) -> None:
        overtook = result == "right" and any(_overtook(claim, rival) for rival in rivals)
        ms, pad, head_start = round(claim.ms), round(claim.pad), round(claim.head_start)
        counted, at = round(claim.counted), claim.pick.at
        self._paws.append(Paw(claim.seat, ms, pad, head_start, counted, at, result, overtook))

    def accepts_late_claim(self, late_claim: Claim, since_verdict: Millis) -> bool:
        """Return whether to show a press that arrived after the race was decided.

        The press is not shown if it arrived too long after the result, if its player is already
        listed, or if its time is faster than that of a claim that was already judged.
        """
        if not self.decided or since_verdict > FINISH_OPEN:
            return False
        return all(
            paw.seat != late_claim.seat
            and (paw.result == "beaten" or paw.counted <= round(late_claim.counted))
            for paw in self._paws
        )

    def show(self, outbox: Outbox) -> None:
        if self._paws:
            paws = sorted(self._paws, key=lambda paw: paw.counted)
            outbox.broadcast(Finish(self._race, tuple(paws)))


def _overtook(winner: Claim, rival: Claim) -> bool:
    """Return whether `rival` pressed sooner for the same target, and lost only to a head start."""
    same_thing = None in (rival.pick.at, winner.pick.at) or rival.pick.at == winner.pick.at
    return same_thing and rival.ms + rival.pad < winner.ms + winner.pad
