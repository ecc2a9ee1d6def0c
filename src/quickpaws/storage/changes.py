"""What a write can do besides adding to the log and replacing the setup.

Marks belong to a class. A write by one of its tables changes the marks of the class.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

ALL_LESSONS = -1  # The store keeps running totals under this lesson, so a year is one read.


class SkillMarks(NamedTuple):
    """How one pupil did at one skill in one lesson."""

    lesson: int
    pupil: int
    skill: str
    answers: int
    wrong: int
    times: tuple[int, ...] = ()  # Milliseconds. A median needs them all.


@dataclass(frozen=True)
class AddMarks:
    """Add these to what is stored for the same lesson, pupil and skill."""

    marks: Sequence[SkillMarks]


@dataclass(frozen=True)
class MergePupil:
    """Give all of one pupil's marks to another."""

    pupil: int
    into: int


@dataclass(frozen=True)
class ErasePupil:
    """Delete all of one pupil's marks."""

    pupil: int


@dataclass(frozen=True)
class DropLog:
    """Delete the entries that the room's log held before this write."""


Change: TypeAlias = AddMarks | MergePupil | ErasePupil | DropLog
