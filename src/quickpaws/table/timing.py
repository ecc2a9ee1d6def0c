"""How long things take at a table, in milliseconds."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.game import Millis
from quickpaws.table.setup import Pace

# `--speed` leaves these alone: they are about people's devices, not about the game.
AWAY_GRACE = 5000  # Time to reload a page before the table plays on without it.
HOST_GRACE = 60_000
FINISH_OPEN = 1000  # A press this soon after the verdict still gets into the photo.


class Timing(NamedTuple):
    speed: float
    hunt: Millis
    look: Millis
    choice: Millis | None
    reach: Millis  # To pick after pressing a pad. Any longer, and there is time to search.
    point: Millis  # To name a player, or point at a mouse noticed late.
    lead: Millis  # Long enough for a cue to cross the slowest connection that can be compensated.
    pad: Millis  # A pad skips the reach that a player on another device makes.
    class_grace: Millis  # For beaten pupils to answer before the tile is shown.
    countdown: Millis
    restart: Millis  # The countdown of a game just loaded, whose players may have been waiting.


_PACES: dict[Pace, tuple[int, int, int | None, int, int]] = {
    # hunt, look, choice, reach, point
    "quick": (15_000, 1800, 15_000, 1200, 2000),
    "normal": (30_000, 2500, 30_000, 1200, 2500),
    "gentle": (60_000, 4000, 60_000, 3000, 4000),
    "untimed": (60_000, 4000, None, 3000, 4000),
}


@cache
def timing(pace: Pace, speed: float) -> Timing:
    hunt, look, choice, reach, point = _PACES[pace]
    return Timing(
        speed,
        hunt=hunt / speed,
        look=look / speed,
        choice=None if choice is None else choice / speed,
        reach=reach / speed,
        point=point / speed,
        lead=700 / speed,
        pad=600 / speed,
        class_grace=4000 / speed,
        countdown=3000 / speed,
        restart=1000 / speed,
    )
