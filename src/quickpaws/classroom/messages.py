"""Everything that a class sends. Only the bundled pages read it, so it is private."""

from typing import Any, TypeAlias

from msgspec import Struct

from quickpaws.classroom.register import Phase
from quickpaws.games.game import Millis
from quickpaws.room.messages import Message, Ping, Refused, You
from quickpaws.room.people import Colour, Face, Gone, PlayerId
from quickpaws.table.lineup import Standing
from quickpaws.table.setup import Settings


class PupilShown(Struct, frozen=True):
    id: PlayerId
    name: str
    face: Face
    colour: Colour
    device: PlayerId
    away: bool
    gone: Gone | None
    table: str | None  # Its code. None while they wait.
    stars: int
    answered: bool
    answer: str | int | None  # The teacher's screen is projected, so it gets none.


class QuestionShown(Struct, frozen=True):
    number: int
    view: Any
    show_at: Millis
    answered: int
    right: tuple[str | int, ...] | None  # None until it is revealed.
    votes: tuple[tuple[str | int, int], ...]


class ClassShown(Message, frozen=True, tag="class"):
    code: str
    game: str
    options: dict[str, Any]
    targets: tuple[int, int]
    settings: Settings
    phase: Phase
    locked: bool
    frozen: bool
    speed: float
    pupils: tuple[PupilShown, ...]  # A pupil's device gets only its own.
    question: QuestionShown | None


class TablesShown(Message, frozen=True, tag="tables"):
    """For the teacher alone."""

    tables: tuple[Standing, ...]


ClassMessage: TypeAlias = Ping | Refused | You | ClassShown | TablesShown
