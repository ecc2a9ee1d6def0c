"""The lines of JSON inside a copy, in version 1.

These types are separate from `Register` and from the stored marks, so that either can change. The
`ClassLine` comes first, and a `SkillsLine` comes before the marks that refer to it.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Raw, Struct

from quickpaws.classroom.register import MAX_GROUPS
from quickpaws.classroom.roster.roll_call import MAX_EVER
from quickpaws.games.appearance import Camouflage, Numbers, NumbersLanguage
from quickpaws.games.race_policy import Pace, Size
from quickpaws.room.people import Colour, Face, Name

MAX_LESSONS = 20_000
LATEST_DATE = 32_500_000_000  # The year 2999 as Unix time. Windows cannot format much later dates.

Date: TypeAlias = Annotated[float, Meta(ge=0, le=LATEST_DATE)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Word: TypeAlias = Annotated[str, Meta(max_length=40)]
Options: TypeAlias = dict[Word, bool | int | Word | None]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class GroupEntry(_Part, frozen=True):
    # The options for each game. The first group's are the class's, and a later group's override
    # those.
    options: dict[Word, Options]
    deck: Word
    camouflage: Camouflage
    numbers: Numbers
    numbers_language: NumbersLanguage


class EstimateEntry(_Part, frozen=True):
    ms: int
    correction: int
    answers: int
    boost: int
    quicker_than: tuple[Size, ...]


class HeadStartEntry(_Part, frozen=True):
    need: int
    levels: Annotated[dict[Word, EstimateEntry], Meta(max_length=100)]


class PupilEntry(_Part, frozen=True):
    name: Name
    face: Face
    colour: Colour
    group: Count
    stars: Count
    head_starts: dict[Word, HeadStartEntry]  # By game.
    gone: Literal["left", "removed"] | None


class LessonEntry(_Part, frozen=True):
    began: Date
    ended: Date
    earlier: bool  # The lesson holds the undated answers that release 0.1.0 recorded.


class ClassLine(_Part, frozen=True, tag="class"):
    saved: Date
    title: Name
    game: Word
    pace: Pace
    even_out: bool
    listed: bool
    groups: Annotated[list[GroupEntry], Meta(min_length=1, max_length=MAX_GROUPS)]
    # Marks refer to pupils and lessons by index. An erased pupil leaves None.
    pupils: Annotated[list[PupilEntry | None], Meta(max_length=MAX_EVER)]
    lessons: Annotated[list[LessonEntry], Meta(max_length=MAX_LESSONS)]


class SkillsLine(_Part, frozen=True, tag="skills"):
    """Skills, which are numbered from 0 through all such lines.

    Each is a game, a deck or number style, a topic, an item, and the item that it was taken for.
    """

    skills: list[tuple[Word, Word, Word, Word, Word | None]]


class LessonMarks(_Part, frozen=True):
    lesson: Count
    games: dict[Word, tuple[Count, Count]]  # Each game's answers, and how many were wrong.
    times: dict[Word, list[Count]]  # Each game's answer times, in milliseconds.
    skills: list[tuple[Count, Count, Count]]  # A skill's number, its answers, and the wrong ones.


class MarksLine(_Part, frozen=True, tag="marks"):
    """One pupil's marks in some lessons."""

    pupil: Count
    lessons: list[LessonMarks]


class DeckLine(_Part, frozen=True, tag="deck"):
    id: Word
    deck: Raw  # The deck exactly as stored, since its id is its hash. Null if the server lost it.


Line: TypeAlias = ClassLine | SkillsLine | MarksLine | DeckLine
