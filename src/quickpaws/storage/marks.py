"""Serialize a class's marks as one JSON array, so one query can handle many rows."""

from collections.abc import Iterable

import msgspec

from quickpaws.storage.changes import ALL_LESSONS, SkillMarks

# A row's `times` is a string with a space before each number, so SQL can concatenate two of them.
_ROWS = msgspec.json.Decoder(list[tuple[int, int, str, int, int, str]])

ADD_ON_CONFLICT = """
ON CONFLICT (room, pupil, lesson, skill) DO UPDATE SET answers = marks.answers + excluded.answers,
    wrong = marks.wrong + excluded.wrong, times = marks.times || excluded.times
"""


def with_totals(marks: Iterable[SkillMarks]) -> list[SkillMarks]:
    """Sum `marks` by lesson, pupil and skill, and add rows of totals under `ALL_LESSONS`."""
    sums: dict[tuple[int, int, str], tuple[int, int, tuple[int, ...]]] = {}
    for mark in marks:
        for lesson in {mark.lesson, ALL_LESSONS}:
            key = lesson, mark.pupil, mark.skill
            answers, wrong, times = sums.get(key, (0, 0, ()))
            sums[key] = answers + mark.answers, wrong + mark.wrong, (*times, *mark.times)
    return [SkillMarks(*key, *totals) for key, totals in sums.items()]


def to_json(marks: Iterable[SkillMarks]) -> str:
    rows = [(*mark[:-1], "".join(f" {ms:d}" for ms in mark.times)) for mark in marks]
    return msgspec.json.encode(rows).decode()


def from_json(text: str | None) -> list[SkillMarks]:
    rows = sorted(_ROWS.decode(text or "[]"))
    return [SkillMarks(*row[:-1], tuple(map(int, row[-1].split()))) for row in rows]
