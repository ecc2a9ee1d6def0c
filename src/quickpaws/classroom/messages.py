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
    # An id for the tablet or computer that the pupil is using. Pupils who share a device have the
    # same id. None until the pupil joins the current lesson.
    device: int | None
    group: int
    away: bool
    invited: bool  # True if the pupil may join although the class is locked.
    # True if the pupil has had a seat since the teacher last reassigned everyone to tables.
    dealt: bool
    called: bool  # True if the pupil has a place at a tablet, and has not yet come to it.
    absent: bool  # True if the teacher has left the pupil out of this lesson's turns.
    gone: Gone | None
    table: str | None  # The code of the pupil's table. None while the pupil waits for one.
    stars: int
    answered: bool
    # The pupil's answer to the question put to the whole class. It is not sent to the teacher,
    # because the teacher's screen may be projected for everyone to see.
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


class TabletView(Struct, frozen=True):
    number: int
    pupils: tuple[PlayerId, ...]
    awake: bool


class TurnsView(Struct, frozen=True):
    """The turns of a class that has fewer places at tablets than pupils."""

    number: int
    places: int
    devices: int  # How many tablets the next group would have.
    tablets: tuple[TabletView, ...]  # Empty until the teacher first hands the tablets on.
    waiting: tuple[PlayerId, ...]  # The pupils who are waiting for a turn, the next one first.
    played: bool  # True if any of the pupils who now have the tablets has played.
    again: bool  # True if everyone has had a turn, and the turns have started over.


class ClassView(Message, frozen=True, tag="class"):
    code: str
    title: str
    game: str
    options: dict[str, Any]
    targets: tuple[int, int]
    settings: Settings
    # The settings of the second and later groups of pupils. The first group has no entry here, and
    # uses the `options` and `settings` above.
    groups: tuple[Group, ...]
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
    # The list of pupils in which a child finds their own picture in order to join. It is sent only
    # while joining is open, and only to a device on which a child is choosing.
    pictures: tuple[Picture, ...] | None
    turns: TurnsView | None  # Sent only to the teacher.
    tablet: int | None = None  # This device's number, if it is handed from group to group.
    # The device listed its tokens in its "hello" message. These are the indexes in that list of the
    # tokens that belong to a pupil who is still in the class.
    tokens_in_use: tuple[int, ...] = ()


class TablesView(Message, frozen=True, tag="tables"):
    """The current state of the game at each occupied table. It is sent only to the teacher."""

    tables: tuple[Standing, ...]


ClassMessage: TypeAlias = Ping | Refused | You | ClassView | TablesView
