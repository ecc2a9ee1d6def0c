"""The photo finish: who pressed when."""

from quickpaws.games.game import Millis
from quickpaws.table.messages import Finish, Paw, Result
from quickpaws.table.referee import Claim
from quickpaws.table.timing import FINISH_OPEN


class Photo:
    def __init__(self) -> None:
        self.paws: list[Paw] = []
        self.decided = False  # A claim ended the race, and not the clock.

    def add(self, claim: Claim, result: Result) -> None:
        ms, pad, head_start = round(claim.ms), round(claim.pad), round(claim.head_start)
        counted = round(claim.counted)
        self.paws.append(Paw(claim.seat, ms, pad, head_start, counted, claim.pick.at, result))

    def has_room_for(self, straggler: Claim, since_verdict: Millis) -> bool:
        """Whether to show a press that came after the verdict: not if it would seem to beat it."""
        if not self.decided or since_verdict > FINISH_OPEN:
            return False
        return all(
            paw.seat != straggler.seat
            and (paw.result == "beaten" or paw.counted <= round(straggler.counted))
            for paw in self.paws
        )

    def finish(self, race: int) -> Finish:
        return Finish(race, tuple(sorted(self.paws, key=lambda paw: paw.counted)))
