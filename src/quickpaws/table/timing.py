"""The delays and time limits of a table, in ms. Race lengths are in each game's `RacePolicy`."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace

# `--speed` does not scale these three constants, since they depend on devices and networks.
# The time allowed for a page reload before the game continues without the player.
AWAY_GRACE = 5000
HOST_GRACE = 60_000
FINISH_OPEN = 1000  # A press within this time of a race's result still appears in the photo finish.


class Timing(NamedTuple):
    pace: Pace
    speed: float
    choice: Millis | None
    # The limit for touching a tile after pressing a pad. It is too short to search the board.
    reach: Millis
    point: Millis  # The limit for any other pick: naming a player, or pointing at a face-up card.
    # The delay between sending a cue and showing it. It covers the slowest supported connection.
    lead: Millis
    pad: Millis  # The minimum time added to a pad press for moving the hand to the board.
    # The gap between two players' picks on one screen, so that a double tap cannot make both.
    between_picks: Millis
    # The minimum time after a race is won during which a further press is not penalized.
    second_press: Millis
    class_grace: Millis  # The extra time for slower pupils to answer before the result is shown.
    countdown: Millis
    # The shorter countdown used after a game is loaded, since its players may have been waiting.
    restart: Millis


_PACES: dict[Pace, tuple[int | None, int, int]] = {
    # The values of `Timing.choice`, `Timing.reach` and `Timing.point` for each pace.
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
