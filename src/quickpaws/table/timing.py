"""The delays and time limits of a table, in ms. Race lengths are in each game's `RacePolicy`."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.game import Millis
from quickpaws.games.race_policy import Pace

# The time allowed for a page reload before the game continues without the player. The `--speed`
# option does not scale this constant or the next two, since they depend on devices and networks.
AWAY_GRACE = 5000
HOST_GRACE = 60_000
# How long after a race is decided a late press is still added to the list of reaction times.
FINISH_OPEN = 1000


class Timing(NamedTuple):
    pace: Pace
    speed: float
    choice: Millis | None
    # The time limit for touching a tile after pressing a pad (buzzer button). The limit is
    # deliberately too short to search the board.
    reach: Millis
    # The time limit for naming a player, or for pointing at a face-up card, after a press.
    point: Millis
    # The delay between sending a race's cue (a roll or flipped card) and showing it. The delay lets
    # the cue reach even the slowest supported connection in time.
    lead: Millis
    # The minimum time added to the reaction time of a player who presses a pad (buzzer button). It
    # accounts for moving the hand from the pad to the board.
    pad: Millis
    # The delay between one player's pick and the next player's pick on a shared screen. Without the
    # delay, a double tap could pick for both players.
    between_picks: Millis
    # How long a wrong touch on a shared board waits. If another tile is touched meanwhile, the two
    # touches may be different players', and neither is penalized.
    second_touch: Millis
    # The minimum time after a race is won during which a further press is not penalized.
    second_press: Millis
    class_grace: Millis  # The extra time for slower pupils to answer before the result is shown.
    # The longest wait for a bot once every person has answered: time to enjoy one's own find.
    bot_wait: Millis
    countdown: Millis
    # The countdown before a game resumes after being loaded from storage. It is shorter than
    # `countdown`, since the players may already have been waiting.
    restart: Millis
    contest: Millis  # How long the contest for who starts lasts, unless the host ends it.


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
        second_touch=400 / speed,
        second_press=1000 / speed,
        class_grace=4000 / speed,
        bot_wait=2000 / speed,
        countdown=3000 / speed,
        restart=1000 / speed,
        contest=8000 / speed,
    )
