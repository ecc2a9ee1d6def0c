"""Assign pupils to tables: on the teacher's request, after a game, and when pupils join late."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from random import Random
from typing import TypeAlias

from quickpaws.classroom.lesson.grouping import Device, groups
from quickpaws.classroom.register import MAX_GROUPS, Register, Seating
from quickpaws.room.codes import ALPHABET, SUFFIX
from quickpaws.room.people import PlayerId

Levels: TypeAlias = Mapping[PlayerId, tuple[float, float]]  # A sort key: accuracy, then speed.

_SUFFIXES = ["".join(letters) for letters in product(ALPHABET, repeat=SUFFIX)]
_ENOUGH_FOR_A_TABLE = 3


def deal(
    register: Register,
    code: str,
    here: Collection[PlayerId],
    rng: Random,
    levels: Levels | None = None,
) -> None:
    """Assign all present pupils to tables, keeping each of the class's groups separate.

    Pupils are seated at random, or with others of similar ability if `levels` is given.
    """
    clear(register)
    register.phase = "playing"
    for pupil in register.pupils:
        pupil.dealt = False
    tables = []
    for group in range(MAX_GROUPS):
        devices = _devices(register, _waiting(register, here, group))
        rng.shuffle(devices)
        if levels is not None:
            devices.sort(key=lambda device: max(levels.get(pupil, (0, 0)) for pupil in device))
        tables += [(group, pupils) for pupils in groups(devices)]
    rng.shuffle(tables)  # Otherwise the table numbers would reveal the pupils' levels.
    for group, pupils in tables:
        _seat(register, _spare(register, code), pupils, group)


def clear(register: Register) -> None:
    for seating in register.seatings:
        if seating.pupils:
            _seat(register, seating, ())
    register.phase = "gathering"


def group_of_latecomers(register: Register, here: Collection[PlayerId]) -> int | None:
    """Return the number of a group whose unseated pupils need a new table now, or None.

    A group needs one if enough of its pupils are waiting to fill a table, or if any are waiting and
    the group has no game in progress that they could join later. Pupils who take turns at tablets
    never wait for another table, because their turn is short.
    """
    for group in range(len(register.groups) + 1):
        tables = [seating for seating in register.seatings if seating.group == group]
        playing = any(pupil in here for seating in tables for pupil in seating.seated)
        enough = _ENOUGH_FOR_A_TABLE if playing and not register.turns.tablets else 1
        if len(_waiting(register, here, group)) >= enough:
            return group
    return None


def seat_latecomers(register: Register, code: str, here: Collection[PlayerId], group: int) -> None:
    for pupils in groups(_devices(register, _waiting(register, here, group))):
        _seat(register, _spare(register, code), pupils, group)


def play_again(register: Register, code: str, seating: Seating, here: Collection[PlayerId]) -> None:
    """Start a table's next game, dropping pupils who have left and adding those who are waiting."""
    before, group = seating.seated, seating.group
    _seat(register, seating, ())
    if register.phase == "last-round":
        if not any(other.pupils for other in register.seatings):
            register.phase = "gathering"
        return
    waiting = _waiting(register, here, group)
    pool = [p for p in before if p in waiting] + [p for p in waiting if p not in before]
    # A single remaining pupil waits until another table finishes, as a latecomer does.
    if len(pool) > 1:
        first, *others = groups(_devices(register, pool))
        _seat(register, seating, first, group)
        for pupils in others:
            _seat(register, _spare(register, code), pupils, group)


def _waiting(register: Register, here: Collection[PlayerId], group: int) -> list[PlayerId]:
    # A pupil whose device is already in use at a table waits for that table's next game.
    busy = {register.pupils[p].device for seating in register.seatings for p in seating.seated}
    # The pupils at a tablet that has been handed on wait until all of them have come.
    busy |= {pupil.device for pupil in register.pupils if pupil.called}
    free = [register.pupils[p] for p in here if register.pupils[p].device not in busy]
    # Pupils on one device play together, in the lowest-numbered of their groups.
    shared = {pupil.device: pupil.group for pupil in sorted(free, key=lambda p: -p.group)}
    return [pupil.id for pupil in free if shared[pupil.device] == group]


def _devices(register: Register, pupils: Iterable[PlayerId]) -> list[Device]:
    sharing: dict[int | None, list[PlayerId]] = {}
    for pupil in pupils:
        sharing.setdefault(register.pupils[pupil].device, []).append(pupil)
    return list(map(tuple, sharing.values()))


def _spare(register: Register, code: str) -> Seating:
    spare = next((seating for seating in register.seatings if not seating.pupils), None)
    if spare is None:
        spare = Seating(code + _SUFFIXES[len(register.seatings)])
        register.seatings.append(spare)
    return spare


def _seat(
    register: Register, seating: Seating, pupils: tuple[PlayerId, ...], group: int = 0
) -> None:
    seating.number += 1
    seating.pupils, seating.left, seating.group, seating.game = pupils, (), group, register.game
    seating.dealt_as = ()
    seating.options, seating.appearance = register.level(group)
    for player in pupils:
        register.pupils[player].dealt = True
        register.turns.count(register.pupils[player])
