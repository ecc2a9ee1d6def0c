"""The terms of one race: each seat's head start, and each connection's allowance for lag."""

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.table.link import Link
from quickpaws.table.position import Position
from quickpaws.table.referee import MAX_ALLOWANCE, Claim, believed


class Terms:
    """They are fixed as the race opens, so that slowing one's pings in mid-race buys nothing."""

    def __init__(self, position: Position, *, cued: bool) -> None:
        self._chairs, self._cued = position.chairs, cued
        self._pad = position.timing.pad if cued and position.game.race == "hunt" else 0
        self.head_starts = [
            chair.player.head_start / position.speed if cued else 0 for chair in self._chairs
        ]
        self._allowances: dict[Link, Millis] = {}
        self.longest_allowance = max(
            [self._allowance(link) for chair in self._chairs for link in chair.links], default=0
        )

    def claim(
        self, link: Link | None, seat: Seat, pick: Pick, ms: Millis, elapsed: Millis
    ) -> Claim:
        """Time a press that arrived `elapsed` after the cue. The table's own bots have no link."""
        allowance = 0 if link is None else self._allowance(link)
        return Claim(
            seat,
            pick,
            believed(ms, elapsed=elapsed, allowance=allowance),
            pad=self._pad if pick.at is None or self._shared(link) else 0,
            head_start=self.head_starts[seat],
            elapsed=elapsed,
        )

    def slacks(self, seat: Seat) -> list[Millis]:
        """Return, for each way that this seat can press, how much earlier that could count."""
        chair, head_start = self._chairs[seat], self.head_starts[seat]
        slacks = [
            head_start + self._allowance(link) - self._pad * self._shared(link)
            for link in chair.links
        ]
        # Whether or not the bot means to press: that would tell of a mouse.
        return [*slacks, head_start] if chair.racer else slacks

    def _allowance(self, link: Link) -> Millis:
        if link not in self._allowances:
            one_way = min(link.round_trip / 2, MAX_ALLOWANCE)
            self._allowances[link] = link.allowance if self._cued else one_way
        return self._allowances[link]

    def _shared(self, link: Link | None) -> bool:
        return link is not None and sum([link in chair.links for chair in self._chairs]) > 1
