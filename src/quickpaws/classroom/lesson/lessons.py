"""Begin and end a class's lessons. `today` is Unix time."""

from quickpaws.classroom.lesson import class_round, seating
from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.roster import roll_call

LEFT_AFTER = 30 * 60  # Seconds of inactivity after which a lesson ends automatically.


def record_activity(register: Register, today: float) -> None:
    """Record activity in the current lesson, or begin a lesson if none is in progress."""
    if register.lesson:
        register.lesson.active = today
    else:
        register.lessons.append(Lesson(today, today))


def is_abandoned(register: Register, today: float) -> bool:
    return register.lesson is not None and today - register.lesson.active > LEFT_AFTER


def end(register: Register) -> None:
    """End the lesson: clear its tables and unlink the devices. Pupils, stars and marks remain."""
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
