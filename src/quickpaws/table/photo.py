"""The photo finish: who pressed when."""

from quickpaws.games.game import Millis
from quickpaws.table.messages import Finish, Paw, Result
from quickpaws.table.referee import Claim
from quickpaws.table.timing import FINISH_OPEN


class Photo:
    def __init__(self) -> None:
        self.paws: list[Paw] = []

    def add(self, claim: Claim, result: Result) -> None:
        ms, pad, head_start = round(claim.ms), round(claim.pad), round(claim.head_start)
        counted = round(claim.counted)
        self.paws.append(Paw(claim.seat, ms, pad, head_start, counted, claim.pick.at, result))

    def add_straggler(self, claim: Claim, since_verdict: Millis) -> bool:
        """Add a press that came after the verdict, unless it would seem to overturn it."""
        if since_verdict > FINISH_OPEN or any(paw.seat == claim.seat for paw in self.paws):
            return False
        winners = [paw.counted for paw in self.paws if paw.result != "beaten"]
        if not winners or claim.counted < max(winners):
            return False
        self.add(claim, "beaten")
        return True

    def finish(self, race: int) -> Finish:
        return Finish(race, tuple(sorted(self.paws, key=lambda paw: paw.counted)))
