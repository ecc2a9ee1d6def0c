"""Keep the store's clock, end abandoned lessons, and delete expired rooms and decks.

A room that is in use is never deleted. All times are on the store's clock (`StoreClock`).
"""

from __future__ import annotations

import asyncio
import logging
from math import inf
from typing import TYPE_CHECKING

from quickpaws.storage import DiskFullError, StoreError
from quickpaws.storage.clock import DAY

if TYPE_CHECKING:
    from quickpaws.server.rooms.hub import Hub

SWEEP_EVERY = 60.0
BATCH_PAUSE = 0.005  # Seconds between one batch of deletions and the next.
# Seconds to wait before each step of sweeping a shared database. After the store's clock has
# stepped, the wait gives other nodes time to renew the rooms that they are using or have adopted.
OTHER_NODES_RENEW_WITHIN = 3.0

logger = logging.getLogger("quickpaws")


class Sweeper:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._store, config = hub, hub.store, hub.config
        shortest = min(config.keep_for(used=False), config.keep_for(used=True, in_class=True))
        # Seconds between sweeps. This is less than `SWEEP_EVERY` if rooms can expire sooner than
        # that.
        self.period = min(SWEEP_EVERY, max(1, shortest))
        self._renewed_at = self._vacuum_warned_at = -inf
        self._disk_full = False

    async def renew(self) -> None:
        """Store the clock and renew the rooms in use, at most once in each `period`."""
        hub, store = self._hub, self._store
        if store.shared:
            hub.clock.catch_up(await store.read_clock())
        if hub.clock.now() >= self._renewed_at + self.period:
            reading = hub.clock.reading()
            try:
                await store.save_clock(reading)
                await store.renew({code: reading.seconds + s for code, s in hub.in_use().items()})
                await hub.classes.hold_lessons()
                self._disk_full = False
            except DiskFullError as error:  # Expiry must still run, to free space.
                if not self._disk_full:
                    logger.warning("%s", error)
                self._disk_full = True
            self._renewed_at = reading.seconds

    async def sweep_briefly(self) -> None:
        """Delete only the first batch of expired rooms, so that the server starts quickly."""
        if not self._store.shared:
            await self._hub.classes.adopt_lessons(inf)  # No other node can hold them.
            await self._expire_some(self._hub.clock.now())

    async def sweep(self) -> None:
        await self.renew()
        now = self._hub.clock.now()
        await self._wait_for_other_nodes()
        await self._hub.classes.adopt_lessons(now)
        await self._wait_for_other_nodes()
        while await self._expire_some(now):
            await asyncio.sleep(BATCH_PAUSE)
        await self._store.expire_decks(now)
        await self._store.purge()

    async def vacuum(self) -> None:
        """Vacuum the store if that is due. A failure is logged at most once a day."""
        try:
            await self._store.vacuum()
        except StoreError as error:
            if (now := self._hub.clock.now()) > self._vacuum_warned_at + DAY:
                self._vacuum_warned_at = now
                logger.warning("the database file will be compacted later: %s", error)

    async def _wait_for_other_nodes(self) -> None:
        if self._store.shared:
            await asyncio.sleep(OTHER_NODES_RENEW_WITHIN)

    async def _expire_some(self, now: float) -> bool:
        if expired := await self._store.expire(now, spare=self._hub.in_use()):
            self._hub.expired(expired)
        return bool(expired)
