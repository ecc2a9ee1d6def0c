"""Per-game settings for races at a live table. Times are in milliseconds."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from quickpaws.games.appearance import Appearance

Pace: TypeAlias = Literal["quick", "normal", "gentle", "untimed"]
Size: TypeAlias = Literal["little", "big", "grown-up"]


class RacePolicy(Struct, frozen=True, kw_only=True):
    lasts: Mapping[Pace, int]
    # The factor by which the table's deck stretches `lasts`, the built-in bots' reactions, a
    # class's grace, and automatic head starts.
    effort: float = 1
    # True if a race may have nothing to find. Such a race is not shortened automatically, since its
    # length would reveal the answer. Players may pass instead.
    may_be_empty: bool = False
    # True if a race that is interrupted by a pause restarts afterwards. Otherwise it is cancelled,
    # since players could find the answer during the pause.
    survives_a_break: bool = False
    # True if a player who presses a pad (their own buzzer button on a shared screen) must then
    # touch the answer on the board. If False, the press alone is the claim.
    pad_picks: bool = False
    # True if, in a classroom, slower pupils may still answer after the winner, and the teacher can
    # run one race for the whole class.
    everyone_answers: bool = False
    # True for an event that clients keep on show until the next race, also after a reload.
    is_mistake: Callable[[Any], bool] = lambda event: False
    # Names the level, given the game's options. Head starts are learned separately for each level.
    level: Callable[[Any, Appearance], str] = lambda options, appearance: ""
    levels: tuple[str, ...] = ("",)  # The names that `level` returns, from easiest to hardest.
    first_head_starts: Mapping[Size, int] = {}
    # How far one win moves the winner's head start. A penalized mistake moves it half as far.
    step: int = 425
