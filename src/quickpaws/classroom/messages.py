"""The messages that a class sends. They are private: only the bundled pages read them."""

from typing import Any, TypeAlias

from msgspec import Struct

from quickpaws.classroom.register import Group, Lesson, Phase
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Millis
from quickpaws.room.messages import Message, Ping, Refused, You
from quickpaws.room.people import Colour, Face, Gone, PlayerId
from quickpaws.table.lineup import Standing
from quickpaws.table.setup import Settings


class PupilView(Struct, frozen=True):
    id: PlayerId
    name: str
    face: Face
    colour: Colour
    device: int | None  # The pupil's device number. None until they join the current lesson.
    group: int
    away: bool
    dealt: bool  # True if the pupil has been seated since the teacher last dealt the tables.
    gone: Gone | None
    table: str | None  # The code of the pupil's table. None while the pupil waits for one.
    stars: int
    answered: bool
    # The pupil's answer in the whole-class round. Hidden from the teacher, whose screen is
    # projected.
    answer: str | int | None


class Picture(Struct, frozen=True):
    """One entry in the list of pupils from which a child picks their own picture."""

    id: PlayerId
    name: str
    face: Face
    colour: Colour
    in_use: bool


class QuestionView(Struct, frozen=True):
    number: int
    game: str
    group: int
    appearance: Appearance
    view: Any
    show_at: Millis
    answered: int
    right: tuple[str | int, ...] | None  # The right answers. None until the teacher reveals them.
    votes: tuple[tuple[str | int, int], ...]


class ClassView(Message, frozen=True, tag="class"):
    code: str
    title: str
    game: str
    options: dict[str, Any]
    targets: tuple[int, int]
    settings: Settings
    groups: tuple[Group, ...]  # Every group but the first, which uses `options` and `settings`.
    lesson: Lesson | None  # The lesson in progress.
    lessons: int
    phase: Phase
    locked: bool
    joining: bool
    listed: bool
    frozen: bool
    speed: float
    pupils: tuple[PupilView, ...]  # A pupil's device is sent only the pupils who use that device.
    question: QuestionView | None
    tables: tuple[str, ...]  # The tables' codes, in order of table number.
    # The list to pick from. Sent only while joining is open, to a device on which a child is
    # picking.
    pictures: tuple[Picture, ...] | None
    # The indexes of the tokens in the device's "hello" that still belong to a pupil.
    tokens_in_use: tuple[int, ...] = ()


class TablesView(Message, frozen=True, tag="tables"):
    """The standing of each table in play. Only the teacher is sent it."""

    tables: tuple[Standing, ...]


ClassMessage: TypeAlias = Ping | Refused | You | ClassView | TablesView
