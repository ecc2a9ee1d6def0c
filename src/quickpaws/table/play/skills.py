"""Turn a pupil's answer into the rows of marks that a class keeps.

A row's skill is a game's name, for all its answers; `timed(game)`, for how long they took; or a
`Skill`. The times are apart so that a chart of many lessons need not read them.
"""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from quickpaws.games.appearance import Appearance
from quickpaws.games.game import AnyGame, Mark, Millis
from quickpaws.storage import SkillMarks


class Skill(NamedTuple):
    game: str
    material: str  # A deck, or a way of writing numbers.
    topic: str
    item: str
    taken_for: str | None


def timed(game: str) -> str:
    return f"{game} times"


@lru_cache(maxsize=8192)
def read_skill(text: str) -> Skill | None:
    """Return None for the rows that count a whole game."""
    return msgspec.json.decode(text, type=Skill) if text.startswith("[") else None


def marks_for(
    lesson: int, pupil: int, game: AnyGame, appearance: Appearance, mark: Mark, ms: Millis | None
) -> list[SkillMarks]:
    material = getattr(appearance, game.material)
    rows = [SkillMarks(lesson, pupil, game.name, 1, int(not mark.right))]
    if ms is not None:
        rows.append(SkillMarks(lesson, pupil, timed(game.name), 1, 0, (round(ms),)))
    for tally in mark.tallies:
        skill = Skill(game.name, material, tally.topic, tally.item, tally.taken_for)
        text = msgspec.json.encode(skill).decode()
        rows.append(SkillMarks(lesson, pupil, text, 1, int(tally.missed)))
    return rows
