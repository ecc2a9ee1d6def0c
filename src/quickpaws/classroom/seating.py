"""Who plays at which table, as games end and pupils come and go."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from random import Random

from quickpaws.classroom.grouping import Device, groups
from quickpaws.classroom.register import MAX_PUPILS_A_DEVICE, Register, Seating
from quickpaws.room.codes import ALPHABET, SUFFIX
from quickpaws.room.people import PlayerId

_SUFFIXES = ["".join(letters) for letters in product(ALPHABET, repeat=SUFFIX)]
_ENOUGH_FOR_A_TABLE = 3


def deal(
    register: Register,
    code: str,
    here: Collection[PlayerId],
    rng: Random,
    levels: Mapping[PlayerId, tuple[float, float]] | None = None,
) -> None:
    """Seat everyone afresh, by chance or, given their levels, with the nearest."""
    devices = _devices(register, here)
    rng.shuffle(devices)
    if levels is not None:
        devices.sort(key=lambda device: max(levels.get(pupil, (0, 0)) for pupil in device))
    clear(register)
    register.phase = "playing"
    for group in groups(devices):
        _seat(register, _spare(register, code), group)


def clear(register: Register) -> None:
    for seating in register.seatings:
        if seating.pupils:
            _seat(register, seating, ())
    register.phase = "gathering"


def waiting(register: Register, here: Collection[PlayerId]) -> list[PlayerId]:
    seated = {pupil for seating in register.seatings for pupil in seating.pupils}
    # Whoever joined a device that is already at a table waits for that table.
    busy = {register.pupils[pupil].device for pupil in seated}
    return [pupil for pupil in here if register.pupils[pupil].device not in busy]


def latecomers_can_play(register: Register, here: Collection[PlayerId]) -> bool:
    """Whether those who wait are enough for a table, or have no game to wait for."""
    late = len(waiting(register, here))
    playing = any(pupil in here for seating in register.seatings for pupil in seating.pupils)
    return late >= (_ENOUGH_FOR_A_TABLE if playing else 1)


def seat_latecomers(register: Register, code: str, here: Collection[PlayerId]) -> None:
    for group in groups(_devices(register, waiting(register, here))):
        _seat(register, _spare(register, code), group)


def play_again(register: Register, code: str, seating: Seating, here: Collection[PlayerId]) -> None:
    """Start a table's next game, without those who have gone and with those who wait."""
    stayers = [pupil for pupil in seating.pupils if pupil in here]
    _seat(register, seating, ())
    if register.phase == "last-round":
        if not any(other.pupils for other in register.seatings):
            register.phase = "gathering"
        return
    pool = stayers + [pupil for pupil in waiting(register, here) if pupil not in stayers]
    # Someone left alone waits for the next table to finish, like a latecomer.
    if len(pool) > 1:
        first, *others = groups(_devices(register, pool))
        _seat(register, seating, first)
        for group in others:
            _seat(register, _spare(register, code), group)


def _devices(register: Register, pupils: Iterable[PlayerId]) -> list[Device]:
    sharing: dict[PlayerId, list[PlayerId]] = {}
    for pupil in pupils:
        sharing.setdefault(register.pupils[pupil].device, []).append(pupil)
    # Readmitting a pupil whose place was taken can leave more on a device than fit.
    size = MAX_PUPILS_A_DEVICE
    return [tuple(ids[i : i + size]) for ids in sharing.values() for i in range(0, len(ids), size)]


def _spare(register: Register, code: str) -> Seating:
    spare = next((seating for seating in register.seatings if not seating.pupils), None)
    if spare is None:
        spare = Seating(code + _SUFFIXES[len(register.seatings)])
        register.seatings.append(spare)
    return spare


def _seat(register: Register, seating: Seating, pupils: tuple[PlayerId, ...]) -> None:
    seating.number += 1
    seating.pupils, seating.game, seating.options = pupils, register.game, register.options
