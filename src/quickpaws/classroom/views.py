"""Build the "class" message, with only what each device is allowed to see."""

import msgspec
from msgspec.structs import replace

from quickpaws.classroom.messages import ClassView, Picture, PupilView, QuestionView, TurnsView
from quickpaws.classroom.register import LARGEST_TABLE, Register
from quickpaws.classroom.roster.attendance import Attendance
from quickpaws.games import GAMES
from quickpaws.room.connection import Connection


def class_view(
    code: str,
    register: Register,
    attendance: Attendance,
    question: QuestionView | None,
    turns: TurnsView | None,
    *,
    joining: bool,
    speed: float,
) -> ClassView:
    """Return the unfiltered view. Pass it through `for_connection` before sending it."""
    game = GAMES[register.game]
    targets = game.targets(LARGEST_TABLE)
    tables = {p: place.code for place in register.seatings if place.made for p in place.seated}
    answers = register.question.answers if register.question else {}
    here, expected = set(attendance.here), attendance.expected
    pupils = [
        PupilView(
            pupil.id,
            pupil.name,
            pupil.face,
            pupil.colour,
            pupil.device,
            pupil.group,
            away=pupil.id not in here,
            invited=pupil.invited,
            dealt=pupil.dealt,
            called=pupil.called,
            absent=pupil.absent,
            gone=pupil.gone,
            table=None if pupil.gone else tables.get(pupil.id),
            stars=pupil.stars,
            answered=pupil.id in answers,
            answer=answers.get(pupil.id),
        )
        for pupil in register.pupils
        if not pupil.erased
    ]
    pictures = [
        Picture(p.id, p.name, p.face, p.colour, p.id in expected) for p in register.joinable
    ]
    return ClassView(
        code,
        register.title,
        register.game,
        msgspec.to_builtins(game.read_options(register.options)),
        (targets[0], targets[-1]),
        register.settings,
        tuple(register.groups),
        register.lesson,
        len(register.lessons),
        register.phase,
        register.locked,
        joining,
        register.listed,
        register.frozen,
        speed,
        tuple(pupils),
        question,
        tuple(place.code for place in register.seatings),
        tuple(pictures) if joining else None,
        turns,
    )


def for_connection(
    everything: ClassView, register: Register, connection: Connection, *, browsing: bool
) -> ClassView:
    if connection.host:
        pupils = [replace(pupil, answer=None) for pupil in everything.pupils]
        return replace(everything, pupils=tuple(pupils), pictures=None)
    own = {pupil.id for pupil in register.pupils if pupil.token in connection.tokens}
    used = {register.pupils[pupil].token for pupil in connection.players}
    tablet = register.turns.tablet_with(connection.tokens)
    return replace(
        everything,
        turns=None,
        tablet=tablet.number if tablet else None,
        lesson=None,
        tables=(),
        pupils=tuple(pupil for pupil in everything.pupils if pupil.id in own),
        pictures=everything.pictures if browsing or not used else None,
        tokens_in_use=tuple(at for at, token in enumerate(connection.tokens) if token in used),
    )
