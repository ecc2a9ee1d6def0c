"""The changes that `Store.append` can make besides adding to the log and replacing the setup.

Marks are pupils' answer counts and times. They are stored under the class, even when one of the
class's tables writes them.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

# A special lesson number for the rows that hold running totals over all lessons. With these rows, a
# whole year's report needs only one query.
ALL_LESSONS = -1


class SkillMarks(NamedTuple):
    """One pupil's answer counts and times for one skill in one lesson."""

    lesson: int
    pupil: int
    skill: str
    answers: int
    wrong: int
    times: tuple[int, ...] = ()  # Answer times in milliseconds, all kept to compute a median.


class MarksQuery(NamedTuple):
    """Selects a class's marks in some lessons, for one skill or for all."""

    lessons: Collection[int]
    skill: str | None = None


@dataclass(frozen=True)
class AddMarks:
    """Add `marks` to the stored marks for the same lesson, pupil and skill."""

    marks: Sequence[SkillMarks]


@dataclass(frozen=True)
class MergePupil:
    """Move all the marks of `pupil` to the pupil `into`."""

    pupil: int
    into: int


@dataclass(frozen=True)
class ErasePupil:
    """Delete all of one pupil's marks."""

    pupil: int


@dataclass(frozen=True)
class DropLog:
    """Delete the entries that the room's log held before this write."""


@dataclass(frozen=True)
class Hold:
    """Record that the room has unfinished work, which `Store.adopt` hands out after `until`."""

    until: float


Change: TypeAlias = AddMarks | MergePupil | ErasePupil | DropLog | Hold
