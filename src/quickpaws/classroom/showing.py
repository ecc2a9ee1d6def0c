"""Turn a class into the message that one device sees."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from quickpaws.classroom.messages import ClassShown, PupilShown, QuestionShown
from quickpaws.classroom.register import LARGEST_TABLE, Register
from quickpaws.games import GAMES
from quickpaws.room.connection import Connection
from quickpaws.room.people import PlayerId


def class_shown(
    code: str,
    register: Register,
    away: Collection[PlayerId],
    question: QuestionShown | None,
    speed: float,
) -> ClassShown:
    """Return everything, to be cut down by `for_connection`."""
    game = GAMES[register.game]
    targets = game.targets(LARGEST_TABLE)
    tables = {
        p: seating.code for seating in register.seatings if seating.made for p in seating.pupils
    }
    answers = register.question.answers if register.question else {}
    pupils = [
        PupilShown(
            pupil.id,
            pupil.name,
            pupil.face,
            pupil.colour,
            pupil.device,
            away=pupil.id in away,
            gone=pupil.gone,
            table=None if pupil.gone else tables.get(pupil.id),
            stars=pupil.stars,
            answered=pupil.id in answers,
            answer=answers.get(pupil.id),
        )
        for pupil in register.pupils
    ]
    return ClassShown(
        code,
        register.game,
        msgspec.to_builtins(game.read_options(register.options)),
        (targets[0], targets[-1]),
        register.settings,
        register.phase,
        register.locked,
        register.frozen,
        speed,
        tuple(pupils),
        question,
    )


def for_connection(
    everything: ClassShown, register: Register, connection: Connection
) -> ClassShown:
    if connection.host:
        pupils = [replace(pupil, answer=None) for pupil in everything.pupils]
    else:
        pupils = [everything.pupils[p.id] for p in register.pupils if p.token in connection.tokens]
    return replace(everything, pupils=tuple(pupils))
