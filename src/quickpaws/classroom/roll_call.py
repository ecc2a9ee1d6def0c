"""Who joins a class, and what the teacher changes about it. A refusal changes nothing."""

from msgspec.structs import replace

from quickpaws.classroom.register import MAX_PUPILS_A_DEVICE, Register, class_options
from quickpaws.classroom.requests import Plan
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import hashed


def join(register: Register, connection: Connection, token: str) -> None:
    token = hashed(token)
    known = next((pupil for pupil in register.pupils if pupil.token == token), None)
    beside = [pupil for pupil in register.pupils if pupil.token in connection.tokens]
    if known is None or known.gone:
        # A new token must not be a way round being removed.
        if any(pupil and pupil.gone == "removed" for pupil in (known, *beside)):
            raise RefusalError("removed", "the teacher removed a pupil on this device")
        if register.locked:
            raise RefusalError("locked", "the teacher has locked this class")
        if len(connection.players) >= MAX_PUPILS_A_DEVICE:
            raise RefusalError("full", f"{MAX_PUPILS_A_DEVICE} pupils can share a device")
    if known:
        known.gone = None
    else:
        register.enrol(token, beside[0] if beside else None)
    connection.tokens = (*[pupil.token for pupil in beside if pupil is not known], token)


def plan(register: Register, request: Plan) -> None:
    game = register.game if request.game is None else request.game
    options = request.options
    if options is None:
        options = register.options if game == register.game else {}
    register.options, register.game = class_options(game, options), game
    if request.locked is not None:
        register.locked = request.locked
    if request.frozen is not None:
        register.frozen = request.frozen
    given = {"pace": request.pace, "camouflage": request.camouflage, "even_out": request.even_out}
    changes = {name: value for name, value in given.items() if value is not None}
    register.settings = replace(register.settings, **changes)
