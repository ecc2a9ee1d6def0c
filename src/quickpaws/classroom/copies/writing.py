"""Write a copy of a class."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.json import encode

from quickpaws.classroom.copies import envelope
from quickpaws.classroom.copies.lines import (
    LATEST_DATE,
    ClassLine,
    DeckLine,
    GroupEntry,
    HeadStartEntry,
    LessonEntry,
    LessonMarks,
    MarksLine,
    PupilEntry,
    SkillsLine,
)
from quickpaws.classroom.register import Pupil, Register
from quickpaws.decks import BUILT_IN
from quickpaws.games import GAMES
from quickpaws.storage.changes import SkillMarks
from quickpaws.table.play.skills import Skill, read_skill, timed

# These keep every line well below `envelope.MAX_LINE`.
_SKILLS_A_LINE, _LESSONS_A_LINE = 5000, 100
_GAME_TIMED_BY = {timed(game): game for game in GAMES}


class MarksWriter:
    """Collects a class's marks, one lesson at a time.

    They are kept as JSON, which needs a twentieth of the memory of `SkillMarks` rows. The file
    orders them by pupil, because the store adds marks fastest in that order.
    """

    def __init__(self) -> None:
        self._skills: dict[Skill, int] = {}
        self._lessons: dict[int, list[bytes]] = defaultdict(list)  # By pupil.

    def add(self, marks: Iterable[SkillMarks]) -> None:
        """Add rows that are sorted by lesson and then by pupil."""
        for (lesson, pupil), rows in groupby(marks, key=lambda row: row[:2]):
            entry = LessonMarks(lesson, {}, {}, [])
            for row in rows:
                if skill := read_skill(row.skill):
                    number = self._skills.setdefault(skill, len(self._skills))
                    entry.skills.append((number, row.answers, row.wrong))
                elif row.skill in _GAME_TIMED_BY:
                    entry.times[_GAME_TIMED_BY[row.skill]] = list(row.times)
                else:
                    entry.games[row.skill] = row.answers, row.wrong
            self._lessons[pupil].append(encode(entry))

    @property
    def skills(self) -> list[Skill]:
        return list(self._skills)

    def lines(self) -> Iterator[bytes]:
        skills = self.skills
        for start in range(0, len(skills), _SKILLS_A_LINE):
            yield encode(SkillsLine([*skills[start : start + _SKILLS_A_LINE]]))
        for pupil, lessons in sorted(self._lessons.items()):
            for start in range(0, len(lessons), _LESSONS_A_LINE):
                encoded: list[Any] = [Raw(each) for each in lessons[start:][:_LESSONS_A_LINE]]
                yield encode(MarksLine(pupil, encoded))


def own_decks(about: ClassLine, skills: Iterable[Skill]) -> set[str]:
    """Return the ids of the teacher's own decks that the groups or the marks use."""
    used = {skill.material for skill in skills if GAMES[skill.game].material == "deck"}
    return (used | {group.deck for group in about.groups}) - BUILT_IN.keys()


def describe(register: Register, saved: float) -> ClassLine:
    """Return the lasting part of a register: nothing about tokens, devices or tables."""
    options = {
        **register.other_games,
        register.game: [register.options, *(group.options for group in register.groups)],
    }
    groups = [
        GroupEntry(
            {game: dict(each[at]) for game, each in options.items() if at < len(each)},
            group.deck,
            group.camouflage,
            group.numbers,
            group.numbers_language,
        )
        for at, group in enumerate([register.settings, *register.groups])
    ]
    return ClassLine(
        _date(saved),
        register.title,
        register.game,
        register.settings.pace,
        register.settings.even_out,
        register.listed,
        groups,
        [None if pupil.erased else _describe_pupil(pupil) for pupil in register.pupils],
        [LessonEntry(_date(e.began), _date(e.active), e.earlier) for e in register.lessons],
    )


def write(about: ClassLine, marks: MarksWriter, decks: Mapping[str, bytes | None]) -> bytes:
    def lines() -> Iterator[bytes]:
        yield encode(about)
        yield from marks.lines()
        for name in sorted(decks):
            yield encode(DeckLine(name, Raw(decks[name] or b"null")))

    return envelope.pack(lines())


def _date(time: float) -> float:
    """Limit a date to the format's range, so that a wrong clock cannot prevent a copy."""
    return min(max(time, 0), LATEST_DATE)


def _describe_pupil(pupil: Pupil) -> PupilEntry:
    head_starts = msgspec.convert(pupil.learned, dict[str, HeadStartEntry], from_attributes=True)
    return PupilEntry(
        pupil.name, pupil.face, pupil.colour, pupil.group, pupil.stars, head_starts, pupil.gone
    )
