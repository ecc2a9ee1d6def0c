"""Migrate a class that release 0.1.0 stored, the first time that the class is loaded.

That release stored no lessons and no marks (each pupil's totals of answers and mistakes). It kept
each answer as an "attempt" entry in the log of the class or of a table. The migration grades those
answers, and stores the resulting marks as the class's first lesson.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import msgspec
from msgspec import Raw, Struct

from quickpaws.classroom.register import FORMAT, MAX_PUPILS_A_DEVICE, Lesson, Register
from quickpaws.classroom.reports.report import summed
from quickpaws.games import GAMES
from quickpaws.games.appearance import USUAL_APPEARANCE
from quickpaws.record import decode_action, decode_header
from quickpaws.room.messages import encode
from quickpaws.room.people import PlayerId
from quickpaws.server.rooms.runner import READ_ONLY
from quickpaws.storage import DiskFullError, Entry, Stored, StoreError
from quickpaws.storage.changes import AddMarks, Change, DropLog, SkillMarks
from quickpaws.storage.store import Store
from quickpaws.table.play.skills import marks_for


class _MigratingRegister(Register):
    # The pupils whose marks are not yet stored. An interrupted migration resumes from this list.
    unmarked: list[PlayerId] = msgspec.field(default_factory=list)


class _Attempt(Struct, frozen=True):
    player: PlayerId
    step: int  # How many actions had been played when the pupil answered.
    action: Raw
    # The milliseconds that the pupil took over a move. Claim actions have their own `ms` field.
    ms: int | None = None


async def migrate(
    store: Store, code: str, stored: Stored, today: float, expires: float
) -> tuple[Stored, list[SkillMarks]]:
    """Return the class in the current format, and any marks that could not be stored.

    On a full disk the class is returned read-only with those marks, so that the teacher can still
    export and delete it. The next load resumes the migration.
    """
    register = msgspec.json.decode(stored.setup, type=_MigratingRegister)
    if register.format == 1:
        _add_first_lesson(register, today)
    _split_crowded_devices(register)
    marks = await _read_marks(store, code) if register.unmarked else []
    # One write for each pupil keeps each commit short, so that other rooms' writes are not delayed.
    while register.unmarked and stored.epoch != READ_ONLY:
        pupil = register.unmarked.pop(0)
        changes: list[Change] = [AddMarks([row for row in marks if row.pupil == pupil])]
        if not register.unmarked:
            changes.append(DropLog())
        try:
            await store.append(code, stored.epoch, encode(register), [], changes, expires=expires)
        except DiskFullError:
            register.unmarked.append(pupil)
            stored = stored._replace(epoch=READ_ONLY)
    unsaved = [row for row in marks if row.pupil in register.unmarked]
    return stored._replace(setup=encode(register)), unsaved


def marks_in(log: Sequence[Entry]) -> Iterator[SkillMarks]:
    """Replay the games in a log, and yield the marks for each answer that a pupil attempted.

    Each attempt is graded against the state of the game at the time of that attempt.
    """
    for kind, body in log:
        if kind == "header":
            header = decode_header(body)
            game = GAMES[header.game]
            states = [game.start(len(header.players), header.first, header.options)]
        elif kind == "action":
            states.append(game.apply(states[-1], decode_action(game, body))[0])
        elif kind == "attempt":
            attempt = msgspec.json.decode(body, type=_Attempt)
            action = decode_action(game, bytes(attempt.action))
            if mark := game.mark(states[attempt.step], action):
                ms = getattr(action, "ms", attempt.ms)
                yield from marks_for(0, attempt.player, game, USUAL_APPEARANCE, mark, ms)


def _add_first_lesson(register: _MigratingRegister, today: float) -> None:
    register.format = FORMAT
    register.lessons = [Lesson(today, today, over=True, earlier=True)]
    register.unmarked = [pupil.id for pupil in register.pupils]
    for pupil in register.pupils:
        pupil.dealt = True
        if pupil.gone == "left":
            pupil.token = pupil.device = None


def _split_crowded_devices(register: Register) -> None:
    """Give new device ids to the extra pupils on any device that has too many.

    Release 0.1.0 let more than `MAX_PUPILS_A_DEVICE` pupils share a device. Pupils with the same
    device id must sit at one table, and so many cannot be seated together.
    """
    unused = max((pupil.device or 0 for pupil in register.pupils), default=0) + 1
    counts: Counter[int] = Counter()
    for pupil in register.roll:
        if (device := pupil.device) is not None:
            pupil.device = device + counts[device] // MAX_PUPILS_A_DEVICE * unused
            counts[device] += 1


async def _read_marks(store: Store, code: str) -> list[SkillMarks]:
    marks: list[SkillMarks] = []
    for room in [code, *await store.children(code)]:
        if (stored := await store.read(room)) is None:
            raise StoreError("the class has been deleted")
        marks = await asyncio.to_thread(summed, chain(marks, marks_in(stored.log)))
    return [row._replace(lesson=0) for row in marks]
