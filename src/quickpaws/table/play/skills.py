"""Convert a pupil's graded answer into `SkillMarks` rows, the statistics that a class stores.

Each row has a skill key that says what the row counts. The key is a game's name for that game's
totals, `timed(game)` for response times, or a JSON-encoded `Skill` for one skill. Response times
are in separate rows, so that a chart of many lessons can be drawn without loading them.
"""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from quickpaws.games.appearance import Appearance
from quickpaws.games.game import AnyGame, Mark, Millis
from quickpaws.storage.changes import SkillMarks


class Skill(NamedTuple):
    game: str
    # The learning material: the deck's id in the game Specific, or the number format and any
    # smaller range (such as "words" or "words-to-10") in Hide and Eeek!
    material: str
    topic: str
    item: str
    taken_for: str | None


def timed(game: str) -> str:
    return f"{game} times"


@lru_cache(maxsize=8192)
def read_skill(text: str) -> Skill | None:
    """Decode the skill key of a row of pupil statistics.

    Return None if the row holds a game's totals or response times instead of one skill.
    """
    return msgspec.json.decode(text, type=Skill) if text.startswith("[") else None


def marks_for(
    lesson: int, pupil: int, game: AnyGame, appearance: Appearance, mark: Mark, ms: Millis | None
) -> list[SkillMarks]:
    material = getattr(appearance, game.material) + mark.scope
    rows = [SkillMarks(lesson, pupil, game.name, 1, int(not mark.right))]
    if ms is not None:
        rows.append(SkillMarks(lesson, pupil, timed(game.name), 1, 0, (round(ms),)))
    for tally in mark.tallies:
        skill = Skill(game.name, material, tally.topic, tally.item, tally.taken_for)
        text = msgspec.json.encode(skill).decode()
        rows.append(SkillMarks(lesson, pupil, text, 1, int(tally.missed)))
    return rows
