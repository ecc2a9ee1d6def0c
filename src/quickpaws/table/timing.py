"""How long things take at a table, in milliseconds. A race's own length comes from its game."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace

# `--speed` leaves these alone, since they are about devices and not about the game.
AWAY_GRACE = 5000  # Time to reload a page before the table plays on without it.
HOST_GRACE = 60_000
FINISH_OPEN = 1000  # A press this soon after the verdict still gets into the photo finish.


class Timing(NamedTuple):
    pace: Pace
    speed: float
    choice: Millis | None
    reach: Millis  # To pick after pressing a pad. Any longer, and there is time to search.
    point: Millis  # To name a player, or to point at something noticed late.
    lead: Millis  # Long enough for a cue to cross the slowest link that can be made up for.
    pad: Millis  # The least that is added to a pad's press for the reach that follows it.
    between_picks: Millis  # On one screen, so that a double tap cannot make the next pick.
    second_press: Millis  # After a win, the least time in which pressing again costs nothing.
    class_grace: Millis  # For beaten pupils to answer before the answer is shown.
    countdown: Millis
    restart: Millis  # The countdown of a game just loaded, whose players may have been waiting.


_PACES: dict[Pace, tuple[int | None, int, int]] = {
    # choice, reach, point
    "quick": (15_000, 1200, 2000),
    "normal": (30_000, 1200, 2500),
    "gentle": (60_000, 3000, 4000),
    "untimed": (None, 3000, 4000),
}


@cache
def timing(pace: Pace, speed: float) -> Timing:
    choice, reach, point = _PACES[pace]
    return Timing(
        pace,
        speed,
        choice=None if choice is None else choice / speed,
        reach=reach / speed,
        point=point / speed,
        lead=700 / speed,
        pad=600 / speed,
        between_picks=500 / speed,
        second_press=1000 / speed,
        class_grace=4000 / speed,
        countdown=3000 / speed,
        restart=1000 / speed,
    )
