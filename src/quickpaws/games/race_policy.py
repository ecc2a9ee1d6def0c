"""How a game wants its races to be run at a live table. Times are in milliseconds."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

Pace: TypeAlias = Literal["quick", "normal", "gentle", "untimed"]
Size: TypeAlias = Literal["little", "big", "grown-up"]


class RacePolicy(Struct, frozen=True, kw_only=True):
    lasts: Mapping[Pace, int]
    # There may be nothing to find. Then the race never ends early by itself, since its length
    # would give that away, and people may pass instead.
    may_be_empty: bool = False
    # The race is run again after a break. Otherwise it is called off, as people have had time
    # to find the answer.
    survives_a_break: bool = False
    # A press on a pad only claims the board, and the player must then touch the answer at once.
    pad_picks: bool = False
    # In a class, beaten pupils may still answer, and the teacher can put a race to everyone.
    everyone_answers: bool = False
    first_head_starts: Mapping[Size, int] = {}
    # How far one race moves a head start between two grown-ups: at first, and once it has settled.
    first_step: int = 1200
    settled_step: int = 200
