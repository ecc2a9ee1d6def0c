"""The photo finish: who pressed when."""

from collections.abc import Iterable

from quickpaws.games.game import Millis
from quickpaws.room.outbox import Outbox
from quickpaws.table.messages import Finish, Paw, Result
from quickpaws.table.race.ranking import Claim
from quickpaws.table.timing import FINISH_OPEN


class PhotoFinish:
    def __init__(self, race: int) -> None:
        self.decided = False  # A claim ended the race, and not the clock.
        self._race = race
        self._paws: list[Paw] = []

    def add(self, claim: Claim, result: Result, rivals: Iterable[Claim] = ()) -> None:
        overtook = result == "right" and any(_overtook(claim, rival) for rival in rivals)
        ms, pad, head_start = round(claim.ms), round(claim.pad), round(claim.head_start)
        counted, at = round(claim.counted), claim.pick.at
        self._paws.append(Paw(claim.seat, ms, pad, head_start, counted, at, result, overtook))

    def accepts_late_claim(self, late_claim: Claim, since_verdict: Millis) -> bool:
        """Whether to show a press that came after the verdict: not if it would seem to beat it."""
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
            outbox.tell_everyone(Finish(self._race, tuple(paws)))


def _overtook(winner: Claim, rival: Claim) -> bool:
    """Whether the rival went for the same thing sooner, and lost only to a head start."""
    same_thing = None in (rival.pick.at, winner.pick.at) or rival.pick.at == winner.pick.at
    return same_thing and rival.ms + rival.pad < winner.ms + winner.pad
