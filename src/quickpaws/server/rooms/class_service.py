"""Load school classes, and carry out the I/O requests (effects) of a class and its tables."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from random import SystemRandom
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.effects import DeleteTables, RankPupils, SendLineups
from quickpaws.classroom.lesson.lineups import empty_table
from quickpaws.room.codes import LENGTH
from quickpaws.room.effects import Effect
from quickpaws.room.messages import encode
from quickpaws.server.rooms.class_migration import migrate
from quickpaws.server.rooms.markbook import Markbook
from quickpaws.server.rooms.runner import HOLD_FOR, AnyRunner, Runner, clock
from quickpaws.storage import DiskFullError, Stored, StoreError
from quickpaws.table.lineup import Lineup, ReportStanding

if TYPE_CHECKING:
    from quickpaws.server.rooms.hub import Hub

RETRY_AFTER = 1.0  # Seconds between attempts at an effect that fails with `StoreError`.

logger = logging.getLogger("quickpaws")


class ClassService:
    """Runs each class's effects (I/O requests) one at a time, and retries after a store error."""

    def __init__(self, hub: Hub) -> None:
        self.markbooks: WeakKeyDictionary[Classroom, Markbook] = WeakKeyDictionary()
        self._hub = hub
        # Each class's queue holds only the newest effect of each type, so it stays bounded.
        self._queues: dict[Runner[Classroom], dict[type[Effect], Effect]] = {}
        self._workers: set[asyncio.Task[None]] = set()

    async def load(self, code: str, stored: Stored) -> tuple[Classroom, int]:
        """Return the class, and the epoch (ownership counter) that its writes must carry."""
        store, config = self._hub.store, self._hub.config
        expires = self._hub.expiry(used=True, in_class=True)
        stored, unsaved_marks = await migrate(store, code, stored, config.calendar(), expires)
        room = Classroom(code, stored, clock(), SystemRandom(), config.calendar, config.speed)
        self.markbooks[room] = Markbook(store, code, room.register, unsaved_marks)
        return room, stored.epoch

    def perform(self, runner: AnyRunner, effect: Effect) -> None:
        """Start an effect that a class, or one of its tables, has requested."""
        if isinstance(effect, ReportStanding):
            # If the table's class is not in memory, drop the report. Loading the class sends each
            # table its lineup (its players and game) again, and the table then reports again.
            if parent := self._hub.runners.get(runner.room.code[:LENGTH]):
                parent.update(lambda room, now: room.set_standing(effect.standing, now))
            return
        if runner not in self._queues:
            self._queues[runner] = {}
            worker = asyncio.create_task(self._work(runner))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._queues[runner][type(effect)] = effect

    async def hold_lessons(self) -> None:
        """Keep other nodes from adopting the lessons that are running on this node."""
        rooms = [runner.room for runner in self._hub.runners.values()]
        codes = [room.code for room in rooms if isinstance(room, Classroom) and room.unfinished]
        await self._hub.store.hold(codes, self._hub.clock.now() + HOLD_FOR)

    async def adopt_lessons(self, now: float) -> None:
        """Load each class whose lesson was left unfinished by a server that has stopped.

        A class stays in memory while it has a lesson, and ends the lesson if nobody returns.
        """
        hub = self._hub
        # Ending a lesson needs a write, and a full disk must not prevent the rest of the sweep.
        with suppress(DiskFullError):
            for code in await hub.store.adopt(now, hub.clock.now() + HOLD_FOR):
                with suppress(StoreError):  # `load` logs the error, and a later sweep tries again.
                    runner = await hub.load(code)
                    if runner and runner.room.unfinished:
                        await hub.store.renew({code: hub.clock.now() + runner.renewed_for})
                    else:
                        await hub.store.hold([code], None)

    async def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)

    async def _work(self, runner: Runner[Classroom]) -> None:
        queue = self._queues[runner]
        while queue and not runner.stopped:
            effect = queue.pop(next(iter(queue)))
            try:
                await self._carry_out(runner, effect)
            except StoreError:
                queue.setdefault(type(effect), effect)
                await asyncio.sleep(RETRY_AFTER)
            except Exception:
                runner.stop_after_bug()
        del self._queues[runner]

    async def _carry_out(self, runner: Runner[Classroom], effect: Effect) -> None:
        hub = self._hub
        match effect:
            case SendLineups(lineups):
                # Wait for all the sends before raising any error. A send that was still running
                # could otherwise create its table after a later `DeleteTables` effect.
                sends = [self._send_lineup(runner, lineup) for lineup in lineups]
                for error in await asyncio.gather(*sends, return_exceptions=True):
                    if error:
                        raise error
            case DeleteTables():
                await self._check_owner(runner)
                await asyncio.gather(*map(hub.delete, await hub.store.children(runner.room.code)))
                runner.update(Classroom.tables_deleted)
                if runner.room.register.lesson is None:
                    with suppress(StoreError):  # The class is then adopted once more.
                        await hub.store.hold([runner.room.code], None)
            case RankPupils():
                levels = await self.markbooks[runner.room].levels()
                runner.update(lambda room, now: room.deal_by_level(levels, now))

    async def _send_lineup(self, runner: Runner[Classroom], lineup: Lineup) -> None:
        hub = self._hub
        if lineup.code not in hub.runners:
            await self._check_owner(runner)
        table = await hub.load(lineup.code)
        if table is None:
            setup, parent = encode(empty_table(lineup)), runner.room.code
            expires = hub.expiry(used=True, in_class=True)
            await hub.store.create(lineup.code, "table", setup, expires=expires, parent=parent)
            table = await hub.load(lineup.code)
        if table:
            await table.ask(lambda room, now: room.follow(lineup, now))

    async def _check_owner(self, runner: Runner[Classroom]) -> None:
        """Raise `StoreError` if another node has taken over the class.

        A class's tables must run on the same node as the class, so this node must not use them.
        """
        store, code = self._hub.store, runner.room.code
        if store.shared and (await store.epochs([code])).get(code) != runner.epoch:
            runner.stop()
        if runner.stopped:
            raise StoreError("the class is no longer on this node")
