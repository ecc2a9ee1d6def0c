"""End a class's lesson. `timer.py` begins one, and decides when it has been abandoned."""

from copy import deepcopy

from quickpaws.classroom.lesson import class_round, seating, turns
from quickpaws.classroom.register import Register
from quickpaws.classroom.roster import roll_call


def as_if_ended(register: Register) -> Register:
    """Return a copy of the register in which the lesson has ended."""
    ended = deepcopy(register)
    end(ended)
    return ended


def end(register: Register) -> None:
    """End the lesson: clear its tables and unlink the devices. Pupils, stars and marks remain."""
    if register.lesson is None:
        return
    register.lesson.over = True
    class_round.dismiss(register)
    seating.clear(register)
    turns.end_lesson(register)
    register.locked, register.frozen, register.old_tables = True, False, True
    for place in register.seatings:
        place.made = False
    for pupil in register.pupils:
        roll_call.release(pupil)
        pupil.dealt = pupil.newcomer = False
