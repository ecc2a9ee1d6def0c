"""How a lesson begins and ends. `today` is in seconds since 1970."""

from quickpaws.classroom.lesson import class_round, seating
from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.roster import roll_call

LEFT_AFTER = 30 * 60  # A lesson in which nothing has happened for this long is over.


def go_on(register: Register, today: float) -> None:
    """Note that something is happening, which begins a lesson if none is under way."""
    if register.lesson:
        register.lesson.active = today
    else:
        register.lessons.append(Lesson(today, today))


def is_left(register: Register, today: float) -> bool:
    return register.lesson is not None and today - register.lesson.active > LEFT_AFTER


def end(register: Register) -> None:
    """Give up the tables and the devices. The pupils, their stars and their marks stay."""
    if register.lesson is None:
        return
    register.lesson.over = True
    class_round.dismiss(register)
    seating.clear(register)
    register.locked, register.frozen, register.old_tables = True, False, True
    for place in register.seatings:
        place.made = False
    for pupil in register.pupils:
        roll_call.release(pupil)
        pupil.dealt = pupil.newcomer = False
