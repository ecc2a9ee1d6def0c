"""Edit a class's list of pupils, and link pupils to devices. A refused request changes nothing."""

from collections import Counter
from collections.abc import Collection, Sequence

from quickpaws.classroom import requests
from quickpaws.classroom.register import MAX_PUPILS, MAX_PUPILS_A_DEVICE, PICTURES, Pupil, Register
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import Colour, Face, PlayerId, clean_name, hashed
from quickpaws.storage.changes import Change, ErasePupil, MergePupil
from quickpaws.table.requests import Readmit, Remove

MAX_EVER = 2000  # The most pupils that a class can ever have had, including removed ones.
_MAX_TOKENS = 32


def add_names(register: Register, names: Sequence[str], since: int = 0) -> int:
    """Add the names that are not yet on the list, and return how many were added.

    Pupils with an id below `since` do not count as on the list: the teacher saw them in the
    preview, and chose to add a namesake. Later pupils do count, so a repeated request adds nobody.
    """
    there = Counter(pupil.name for pupil in register.roll if pupil.name and pupil.id >= since)
    new = []
    for name in map(clean_name, names):
        there[name] -= 1
        if there[name] < 0:
            new.append(name)
    _check_capacity(register, len(new))
    for name in new:
        _enrol(register).name = name
    register.listed |= any(new)
    return len(new)


def join(
    register: Register, connection: Connection, request: requests.Join, in_use: Collection[PlayerId]
) -> None:
    """Link the connection's device to a pupil for this lesson."""
    token = hashed(request.token)
    tokens = connection.tokens if token in connection.tokens else (*connection.tokens, token)
    beside = [pupil for pupil in register.roll if pupil.token in tokens]
    if not any(pupil.token == token or pupil.id == request.player for pupil in beside):
        if register.locked and all(pupil.id != request.player for pupil in register.joinable):
            raise RefusalError("locked", "the teacher has closed joining")
        device = beside[0].device if beside else unused_device(register)
        if sum(pupil.device == device for pupil in register.roll) >= MAX_PUPILS_A_DEVICE:
            raise RefusalError("full", f"{MAX_PUPILS_A_DEVICE} pupils can share a device")
        chosen = _chosen(register, request.player, in_use)
        # A removed pupil keeps the device, in case of a readmission, until another pupil needs it.
        for pupil in register.pupils:
            if pupil.gone and pupil.token in tokens:
                release(pupil)
        link_device(register, chosen, token, device)
    connection.tokens = tokens[-_MAX_TOKENS:]


def leave(pupil: Pupil) -> None:
    """Unlink a pupil from their device, as when a child has chosen the wrong name.

    A pupil who added themselves to the class and has not yet played is also erased from the list.
    """
    release(pupil)
    if pupil.newcomer:
        pupil.gone, pupil.erased = "left", True


def release(pupil: Pupil) -> None:
    pupil.token = pupil.device = None
    pupil.invited = pupil.called = False


def unused_device(register: Register) -> int:
    return max((pupil.device or 0 for pupil in register.pupils), default=0) + 1


def link_device(register: Register, pupil: Pupil, token: str, device: int | None) -> None:
    pupil.token, pupil.device = token, device
    pupil.invited = pupil.called = pupil.absent = False
    # A device can show only one table. So if another pupil on this device is already at a table,
    # the joining pupil leaves any different table.
    partners = {other.id for other in register.pupils if other.device == device} - {pupil.id}
    theirs = [seating for seating in register.seatings if partners & {*seating.seated}]
    for seating in register.seatings:
        if theirs and seating not in theirs and pupil.id in seating.seated:
            seating.left += (pupil.id,)


def amend(
    register: Register, request: requests.RollRequest, here: Collection[PlayerId] = ()
) -> list[Change]:
    """Apply a teacher's request about one pupil, and return the changes to the stored marks.

    `here` lists the pupils who are connected.
    """
    pupil = register.pupil(request.player)
    match request:
        case requests.Rename():
            pupil.name, pupil.newcomer = clean_name(request.name), False
        case requests.Assign():
            register.check_group(request.group)
            pupil.group = request.group
        case requests.Release():
            release(pupil)
            _invite(register, pupil)
        case Remove():
            pupil.gone, pupil.called = "removed", False
        case Readmit() if pupil.gone:
            _readmit(register, pupil)
            _invite(register, pupil)
        case requests.Merge():
            return [_merge(register, pupil, register.pupil(request.into), here)]
        case requests.Erase():
            return [_erase(register, pupil, None)]
    return []


def changes_of_marks(register: Register) -> list[Change]:
    """Return this lesson's erasures and merges, to be applied to marks that were stored since."""
    return [_change_of_marks(*each) for each in register.struck_off]


def _change_of_marks(pupil: PlayerId, into: PlayerId | None) -> Change:
    return ErasePupil(pupil) if into is None else MergePupil(pupil, into)


def _chosen(register: Register, player: PlayerId | None, in_use: Collection[PlayerId]) -> Pupil:
    if player is None:
        if register.listed:
            raise RefusalError("locked", "only the teacher can add a pupil to this class's list")
        _check_capacity(register, 1)
        pupil = _enrol(register)
        pupil.newcomer = True
        return pupil
    pupil = register.pupil(player)
    if pupil.gone:
        raise RefusalError("removed", "the teacher removed that pupil")
    if player in in_use:
        raise RefusalError("taken", "that pupil is on another device")
    return pupil


def _invite(register: Register, pupil: Pupil) -> None:
    pupil.invited = register.lesson is not None and pupil.token is None


def _check_capacity(register: Register, more: int) -> None:
    if len(register.roll) + more > MAX_PUPILS:
        raise RefusalError("full", f"a class has room for {MAX_PUPILS} pupils")
    if len(register.pupils) + more > MAX_EVER:
        raise RefusalError("full", f"a class can take {MAX_EVER} pupils in all its life")


def _enrol(register: Register) -> Pupil:
    pupil = Pupil(PlayerId(len(register.pupils)), *_free_picture(register))
    register.pupils.append(pupil)
    return pupil


def _free_picture(register: Register) -> tuple[Face, Colour]:
    """Return an unused face and colour, preferring those that no removed pupil has had."""
    taken = {(pupil.face, pupil.colour) for pupil in register.roll}
    known = {(pupil.face, pupil.colour) for pupil in register.pupils if not pupil.erased}
    return min((each for each in PICTURES if each not in taken), key=known.__contains__)


def _readmit(register: Register, pupil: Pupil) -> None:
    _check_capacity(register, 1)
    if any((other.face, other.colour) == (pupil.face, pupil.colour) for other in register.roll):
        pupil.face, pupil.colour = _free_picture(register)
    pupil.gone = None


def _merge(register: Register, pupil: Pupil, into: Pupil, here: Collection[PlayerId]) -> Change:
    if pupil is into or into.gone:
        raise RefusalError("illegal", "a pupil can be merged only into another who is on the list")
    into.name, into.newcomer = into.name or pupil.name, False
    into.stars += pupil.stars
    into.learned = {**pupil.learned, **into.learned}
    into.dealt |= pupil.dealt
    into.last_turn = max(into.last_turn, pupil.last_turn)
    if not pupil.gone:
        _keep_working_device(register, pupil, into, here)
    if register.question and pupil.id in register.question.answers:
        register.question.answers.setdefault(into.id, register.question.answers[pupil.id])
    return _erase(register, pupil, into.id)


def _keep_working_device(
    register: Register, pupil: Pupil, into: Pupil, here: Collection[PlayerId]
) -> None:
    """Give `into` the device that the child is using, with its seat or else the other's seat."""
    # A tablet that has just died may still seem connected, so prefer the device that joined later.
    working, dead = sorted((into, pupil), key=lambda p: (p.id not in here, -(p.device or 0)))
    token, device = working.token, working.device
    seated = {player for seating in register.seatings for player in seating.seated}
    if (working if working.id in seated else dead) is pupil:
        swap = {pupil.id: into.id, into.id: pupil.id}
        for seating in register.seatings:
            if swap.keys() & seating.pupils:
                seating.dealt_as = tuple(seating.players)
                seating.pupils = tuple(swap.get(player, player) for player in seating.pupils)
                seating.left = tuple(swap.get(player, player) for player in seating.left)
    release(pupil)
    if token:
        link_device(register, into, token, device)


def _erase(register: Register, pupil: Pupil, into: PlayerId | None) -> Change:
    register.pupils[pupil.id] = Pupil(
        pupil.id, pupil.face, pupil.colour, gone="removed", erased=True
    )
    if register.question:
        register.question.answers.pop(pupil.id, None)
    if register.lesson or register.old_tables:
        register.struck_off.append((pupil.id, into))
    return _change_of_marks(pupil.id, into)
