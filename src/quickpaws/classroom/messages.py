"""Everything that a class sends. Only the bundled pages read it, so it is private."""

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
    device: int | None  # None until they have tapped their picture in this lesson.
    group: int
    away: bool
    dealt: bool  # They have had a game since the tables were dealt.
    gone: Gone | None
    table: str | None  # Its code. None while they wait.
    stars: int
    answered: bool
    answer: str | int | None  # The teacher's screen is projected, so it gets none.


class Picture(Struct, frozen=True):
    """A pupil on the list from which children choose themselves."""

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
    right: tuple[str | int, ...] | None  # None until it is revealed.
    votes: tuple[tuple[str | int, int], ...]


class ClassView(Message, frozen=True, tag="class"):
    code: str
    title: str
    game: str
    options: dict[str, Any]
    targets: tuple[int, int]
    settings: Settings
    groups: tuple[Group, ...]  # After the first, which plays as the class does.
    lesson: Lesson | None  # The one under way.
    lessons: int
    phase: Phase
    locked: bool
    joining: bool
    listed: bool
    frozen: bool
    speed: float
    pupils: tuple[PupilView, ...]  # A pupil's device gets only its own.
    question: QuestionView | None
    tables: tuple[str, ...]  # Their codes, by table number.
    pictures: tuple[Picture, ...] | None  # Only while joining is open, to a device that chooses.
    tokens_in_use: tuple[int, ...] = ()  # By their place in the device's "hello".


class TablesView(Message, frozen=True, tag="tables"):
    """For the teacher alone."""

    tables: tuple[Standing, ...]


ClassMessage: TypeAlias = Ping | Refused | You | ClassView | TablesView
