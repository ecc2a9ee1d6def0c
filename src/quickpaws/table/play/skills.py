"""Convert a pupil's graded answer into the `SkillMarks` rows that a class stores.

A row's skill key is one of three things: a game's name (totals for that game), `timed(game)`
(response times), or a JSON-encoded `Skill`. Times have their own rows so that a chart of many
lessons need not read them.
"""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from quickpaws.games.appearance import Appearance
from quickpaws.games.game import AnyGame, Mark, Millis
from quickpaws.storage import SkillMarks


class Skill(NamedTuple):
    game: str
    material: str  # The deck (Specific) or the number format (Hide and Eeek!).
    topic: str
    item: str
    taken_for: str | None


def timed(game: str) -> str:
    return f"{game} times"


@lru_cache(maxsize=8192)
def read_skill(text: str) -> Skill | None:
    """Decode a row's skill key. Return None for the keys of a game's totals and times."""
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
