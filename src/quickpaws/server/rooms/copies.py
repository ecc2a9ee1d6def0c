"""Save a class as a copy, and store a copy as a new class.

Both work in short steps, so that games on the same server carry on meanwhile.
"""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from quickpaws.classroom import keys
from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.copies import reading, writing
from quickpaws.classroom.register import FORMAT, Register
from quickpaws.room.messages import encode
from quickpaws.room.people import hashed
from quickpaws.server.config import DECK_FILE
from quickpaws.server.rooms.hub import Hub
from quickpaws.storage import StoreError
from quickpaws.storage.changes import AddMarks

_ROWS_A_WRITE = 2000
# Seconds after its latest write at which an unfinished class expires. This removes a class that a
# crash or a failing store has left half stored.
UNFINISHED_FOR = 600


async def save(hub: Hub, code: str) -> bytes | None:
    """Return a copy of a class as it is now, or None if the class has been deleted.

    Raise `CopyError` instead of returning a copy that could not be opened again.
    """
    while room := await _load(hub, code):
        erased, marks = _erased(room.register), writing.MarksWriter()
        # Only the newest lesson can gain marks, and it is read last and in one query.
        async for rows in hub.classes.markbooks[room].lessons():
            await asyncio.to_thread(marks.add, [row for row in rows if row.pupil not in erased])
        # Erasing or merging a pupil changes every lesson, so the marks must then be read again. The
        # class is looked up afresh, since it may have been unloaded or deleted meanwhile.
        if not (latest := await _load(hub, code)) or _erased(latest.register) != erased:
            continue
        about = writing.describe(latest.register, hub.config.calendar())
        names = writing.own_decks(about, marks.skills)
        decks = {name: await hub.store.deck_file(name, DECK_FILE) for name in names}
        data = await asyncio.to_thread(writing.write, about, marks, decks)
        await asyncio.to_thread(reading.check, data)
        return data
    return None


async def open_as_class(hub: Hub, data: bytes, key: str, wanted: str) -> str:
    """Store a copy that `reading.check` has accepted, and return the new class's code.

    Until the last write, the class has no pupils and no teacher, so nobody can open it. If a write
    fails, the class is deleted with its marks and its new decks.
    """
    reader = await asyncio.to_thread(reading.Reader, data)
    register = reader.register
    empty = Register(register.game, register.options, teacher="", format=FORMAT)
    code = await hub.create(
        "class", encode(empty), wanted, expires=hub.clock.now() + UNFINISHED_FOR
    )
    try:
        await _store_parts(hub, code, reader)
        setup = encode(replace(register, teacher=hashed(keys.token_for(key, code))))
        expires = hub.expiry(used=True, in_class=True)
        await hub.store.append(code, 0, setup, [], expires=expires)
    except StoreError:
        with suppress(StoreError):
            await hub.delete(code)
            await hub.store.expire_decks(hub.clock.now())
        raise
    return code


async def _store_parts(hub: Hub, code: str, reader: reading.Reader) -> None:
    store, parts = hub.store, reader.parts()
    while part := await asyncio.to_thread(next, parts, None):
        if isinstance(part, reading.StoredDeck):
            # A new deck is stored as already expired, so that it lasts only while this class uses
            # it. The two calls are queued together, so that no sweep comes between them.
            put = store.put_deck(part.id, {DECK_FILE: part.body}, expires=hub.clock.now())
            _, kept = await asyncio.gather(put, store.keep_deck(code, part.id))
            if not kept:
                raise StoreError("a deck expired while it was being stored")
            continue
        for start in range(0, len(part), _ROWS_A_WRITE):
            marks = AddMarks(part[start : start + _ROWS_A_WRITE])
            await store.append(code, 0, None, [], [marks], expires=hub.clock.now() + UNFINISHED_FOR)


async def _load(hub: Hub, code: str) -> Classroom | None:
    runner = await hub.load(code)
    return runner.room if runner and isinstance(runner.room, Classroom) else None


def _erased(register: Register) -> set[int]:
    return {pupil.id for pupil in register.pupils if pupil.erased}
