"""Hand a few tablets from one group of pupils to the next.

The server chooses the pupils and links them to the tablets' own tokens, so nobody has to join. Each
pupil is then *called* until they tap their picture, and a tablet plays once none of its pupils is.
"""

from collections.abc import Iterable, Sequence
from itertools import count

from quickpaws.classroom import requests
from quickpaws.classroom.lesson import class_round, seating
from quickpaws.classroom.messages import TabletView, TurnsView
from quickpaws.classroom.register import MAX_PUPILS_A_DEVICE, Pupil, Register, Tablet, Turns
from quickpaws.classroom.roster import roll_call
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError

MAX_TABLETS = 33  # Enough for every pupil of the largest class.


def view(register: Register, connections: Sequence[Connection]) -> TurnsView | None:
    """Return the state of the turns, or None if the class has no need to take turns."""
    turns = register.turns
    if not _needed(register, connections):
        return None
    awake = _awake(turns.tablets, connections)
    return TurnsView(
        turns.number,
        turns.places,
        len(_find_tablets(register, connections)),
        tuple(
            TabletView(each.number, tuple(p.id for p in _on(register, each)), each in awake)
            for each in turns.tablets
        ),
        tuple(pupil.id for pupil in _queue(register)),
        played=_any_played(register, register.roll),
        again=turns.again,
    )


def handle(
    register: Register, request: requests.TurnRequest, connections: Sequence[Connection]
) -> None:
    turns = register.turns
    match request:
        case requests.Absent():
            _set_absent(register, register.pupil(request.player), absent=request.on)
        case requests.NextGroup() if request.after == turns.number and _needed(
            register, connections
        ):
            begun = turns.tablets or _any_played(register, register.roll)
            turns.tablets = _find_tablets(register, connections)
            if begun or register.phase != "gathering":
                _end_turn(register)
            else:
                turns.number += (
                    1  # Pupils who have already joined stay, as part of the first group.
                )
            _fill(register, connections)
        case requests.SetPlaces():
            turns.places = request.places
            # Change the present group too, but send away no pupil who has come to a tablet.
            if unplayed := _yet_to_play(register):
                _release(p for tablet in unplayed for p in _on(register, tablet) if p.called)
                _fill(register, connections)
        case requests.PutAway() if any(each.number == request.tablet for each in turns.tablets):
            [tablet] = [each for each in turns.tablets if each.number == request.tablet]
            turns.tablets.remove(tablet)
            _release(pupil for pupil in register.pupils if pupil.token in tablet.tokens)
            _fill(register, connections)
        case _:
            raise RefusalError("stale", "the class has moved on")


def end_lesson(register: Register) -> None:
    """Forget the tablets and who was absent. `Pupil.last_turn` orders the next lesson's turns."""
    number = register.turns.number + 1
    register.turns = Turns(number, since=number, places=register.turns.places)
    for pupil in register.pupils:
        pupil.absent = pupil.passed_over = False


def _needed(register: Register, connections: Sequence[Connection]) -> bool:
    if register.turns.tablets:
        return True
    places = len(_find_tablets(register, connections)) * MAX_PUPILS_A_DEVICE
    return 0 < places < len(register.roll)


def _find_tablets(register: Register, connections: Sequence[Connection]) -> list[Tablet]:
    """Return the known tablets, the devices of pupils, and in an open class any other device."""
    found = [Tablet(each.number, list(each.tokens)) for each in register.turns.tablets]
    owners = {token: tablet for tablet in found for token in tablet.tokens}
    taken = {tablet.number for tablet in found}
    numbers = (number for number in count(1) if number not in taken)

    def add(tokens: Sequence[str], *, may_be_new: bool) -> None:
        tablet = next((owners[token] for token in tokens if token in owners), None)
        if tablet is None:
            if not may_be_new:
                return
            found.append(tablet := Tablet(next(numbers), []))
        for token in tokens:
            if token not in owners:
                owners[token] = tablet
                tablet.tokens.append(token)

    devices: dict[int | None, list[str]] = {}
    for pupil in register.roll:
        if pupil.token:
            devices.setdefault(pupil.device, []).append(pupil.token)
    for tokens in devices.values():
        add(tokens, may_be_new=True)
    for connection in connections:
        if connection.tokens and not (connection.host or connection.away):
            welcome = not register.locked and len(found) < MAX_TABLETS
            add(connection.tokens[:MAX_PUPILS_A_DEVICE], may_be_new=welcome)
    return sorted(found, key=lambda tablet: tablet.number)


def _end_turn(register: Register) -> None:
    turns, leaving = register.turns, [pupil for pupil in register.roll if pupil.token]
    playing = register.phase != "gathering" or any(pupil.dealt for pupil in leaving)
    class_round.dismiss(register)
    seating.clear(register)
    # If this group played at tables, the next group's games start with no further request.
    register.phase, register.frozen = "playing" if playing else "gathering", False
    for pupil in leaving:
        pupil.passed_over = pupil.last_turn < turns.since
    for pupil in register.pupils:
        pupil.dealt = pupil.newcomer = False
    _release(register.pupils)
    turns.number += 1
    if not _queue(register):
        turns.since, turns.again = turns.number, True


def _queue(register: Register) -> list[Pupil]:
    """Return the pupils who are waiting for a turn, starting with the one who is next."""
    waiting = [
        pupil
        for pupil in register.roll
        if pupil.last_turn < register.turns.since and not (pupil.token or pupil.absent)
    ]
    return sorted(waiting, key=lambda pupil: (pupil.passed_over, pupil.last_turn))


def _any_played(register: Register, pupils: Iterable[Pupil]) -> bool:
    return any(pupil.token and pupil.last_turn == register.turns.number for pupil in pupils)


def _yet_to_play(register: Register) -> list[Tablet]:
    tablets = register.turns.tablets
    return [tablet for tablet in tablets if not _any_played(register, _on(register, tablet))]


def _candidates(register: Register, tablet: Tablet) -> list[Pupil]:
    """Return the waiting pupils who may be called to a tablet, which has pupils of one group."""
    queue = _queue(register)
    group = min((pupil.group for pupil in _on(register, tablet) or queue[:1]), default=0)
    return [pupil for pupil in queue if pupil.group == group]


def _fill(register: Register, connections: Sequence[Connection]) -> None:
    """Call pupils to the free places at each tablet whose pupils have not played yet."""
    tablets, places = _yet_to_play(register), register.turns.places
    awake = _awake(tablets, connections)
    # A sleeping tablet is filled too, because its pupils will wake it. It is only filled last.
    for tablet in sorted(tablets, key=lambda tablet: tablet not in awake):
        if (free := places - len(_on(register, tablet))) > 0:
            pupils = _candidates(register, tablet)
            leaves_one_alone = len(pupils) == free + 1 and places > 2
            _call(register, tablet, pupils[: free - leaves_one_alone])


def _set_absent(register: Register, pupil: Pupil, *, absent: bool) -> None:
    pupil.absent = absent
    if not absent:
        return
    tablet = register.turns.tablet_with([pupil.token]) if pupil.called else None
    roll_call.release(pupil)
    if tablet:
        _call(register, tablet, _candidates(register, tablet)[:1])


def _call(register: Register, tablet: Tablet, pupils: Sequence[Pupil]) -> None:
    _release(pupil for pupil in register.pupils if pupil.gone and pupil.token in tablet.tokens)
    beside = _on(register, tablet)
    device = beside[0].device if beside else roll_call.unused_device(register)
    free = [token for token in tablet.tokens if all(token != pupil.token for pupil in beside)]
    # A tablet that has been asleep since before the first turn may have too few known tokens.
    for pupil, token in zip(pupils, free, strict=False):
        roll_call.link_device(register, pupil, token, device)
        pupil.called = True


def _release(pupils: Iterable[Pupil]) -> None:
    for pupil in pupils:
        roll_call.release(pupil)


def _on(register: Register, tablet: Tablet) -> list[Pupil]:
    return [pupil for pupil in register.roll if pupil.token in tablet.tokens]


def _awake(tablets: Sequence[Tablet], connections: Sequence[Connection]) -> list[Tablet]:
    tokens = {token for each in connections if not each.away for token in each.tokens}
    return [tablet for tablet in tablets if not tokens.isdisjoint(tablet.tokens)]
