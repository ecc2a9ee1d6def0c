"""Carry a class's lineups to its tables, and their standings back."""

import asyncio
import logging
from contextlib import suppress

from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.lesson.lineups import empty_table
from quickpaws.room.messages import encode
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.rooms.markbook import markbook
from quickpaws.server.rooms.runner import Runner
from quickpaws.storage import StoreError
from quickpaws.table.lineup import Lineup, Standing

# Seconds. Polling is simpler than events, and recovers by itself from a restart or failed write.
ROUND_EVERY = 0.2

logger = logging.getLogger("quickpaws")
_running: set[asyncio.Task[None]] = set()  # The loop itself keeps no hold on a task.


def conduct(hub: Hub, room: Classroom) -> None:
    """Keep a class's tables in step with it for as long as it is in memory."""
    task = asyncio.create_task(_conduct(hub, room))
    _running.add(task)
    task.add_done_callback(_running.discard)


async def _conduct(hub: Hub, room: Classroom) -> None:
    held: dict[str, int] = {}  # The epoch at which each table was last on this node.
    while (runner := hub.runners.get(room.code)) and runner.room is room:
        try:
            with suppress(StoreError):  # Its runner has logged it, and the next round tries again.
                await _go_round(hub, runner, held)
        except Exception:
            logger.exception("class %s failed, and will be loaded again", room.code)
            hub.metrics.faults.inc()
            runner.stop()
        await asyncio.sleep(ROUND_EVERY)


async def _go_round(hub: Hub, runner: Runner[Classroom], held: dict[str, int]) -> None:
    register = runner.room.register
    if register.unmarked:
        await markbook(hub, runner.room).carry_over(runner)
    if register.old_tables:
        await _delete_tables(hub, runner)
        held.clear()
    if runner.room.wants_levels:
        ranks = await markbook(hub, runner.room).levels()
        await runner.ask(lambda room, now: room.deal(ranks, now) if room.wants_levels else None)
    given = await runner.ask(lambda room, now: room.lineups())
    heard = await asyncio.gather(*[_deliver(hub, runner, lineup, held) for lineup in given])
    if reports := [progress for progress in heard if progress]:
        await runner.ask(lambda room, now: room.hear(reports, now))


async def _delete_tables(hub: Hub, runner: Runner[Classroom]) -> None:
    code = await runner.ask(lambda room, now: room.code)  # It waits until the ending is stored.
    if hub.store.shared and (await hub.store.epochs([code])).get(code) != runner.epoch:
        return  # Another node has the class, and may have begun the next lesson.
    await asyncio.gather(*map(hub.delete, await hub.store.children(code)))
    await runner.ask(lambda room, now: room.old_tables_are_gone())


async def _deliver(
    hub: Hub, runner: Runner[Classroom], lineup: Lineup, held: dict[str, int]
) -> Standing | None:
    # A class that has moved to another node must not take its tables back.
    with suppress(StoreError):
        if await _has_moved(hub, runner, lineup.code, held):
            runner.stop()
        table = None if runner.stopped else await hub.wake(lineup.code)
        if table is None and not runner.stopped:
            setup, parent = encode(empty_table(lineup)), runner.room.code
            expires = hub.config.expiry(used=True, in_class=True)
            await hub.store.create(lineup.code, "table", setup, expires=expires, parent=parent)
            table = await hub.wake(lineup.code)
        if table:
            held[lineup.code] = table.epoch
            standing: Standing = await table.ask(lambda room, now: room.follow(lineup, now))
            return standing
    return None


async def _has_moved(hub: Hub, runner: Runner[Classroom], table: str, held: dict[str, int]) -> bool:
    """Whether another node has the class, or this table of it.

    The proxy sends a class wherever it sends its tables. If the class stayed here and took the
    table back, the pupils would take it away again, without end.
    """
    if not hub.store.shared or table in hub.runners:
        return False
    epochs = await hub.store.epochs([runner.room.code, table])
    taken = table in held and table not in hub.runners and epochs.get(table) != held[table]
    return taken or epochs.get(runner.room.code) != runner.epoch
