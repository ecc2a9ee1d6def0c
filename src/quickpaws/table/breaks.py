"""Stop a game that is paused or deserted, and start it again after a countdown."""

from math import inf

from quickpaws.games.game import Millis
from quickpaws.room.chores import Chore
from quickpaws.table.match import Match
from quickpaws.table.timing import AWAY_GRACE


def next_break(match: Match) -> Chore | None:
    position = match.position
    if position.over:
        return None
    paused, deserted_at = position.setup.paused, _deserted_at(match)
    if match.running:
        at = -inf if paused else deserted_at + AWAY_GRACE
        return None if at == inf else Chore(at, lambda now: match.suspend())
    if paused or deserted_at != inf:
        return None if match.resumes_at is None else Chore(-inf, lambda now: match.suspend())
    if match.resumes_at is None:
        return Chore(-inf, match.count_down)
    return Chore(match.resumes_at, match.resume)


def _deserted_at(match: Match) -> Millis:
    """Return when the last of the game's people left: never, at a table of bots alone."""
    left = []
    for chair in match.position.chairs:
        if not chair.player.level:
            if chair.away_since is None:
                return inf
            left.append(chair.away_since)
    return max(left, default=inf)
