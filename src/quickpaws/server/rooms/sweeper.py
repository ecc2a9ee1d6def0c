"""Delete expired rooms and decks.

A room that is in use is never deleted. Deletion pauses after the system clock jumps far ahead, in
case the clock is wrong.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf

from quickpaws.server.config import DAY, Config
from quickpaws.storage import DiskFullError, StoreError
from quickpaws.storage.store import Store

SWEEP_EVERY = 60.0
# If the system clock advances by more than this between two sweeps for expired rooms, the clock is
# probably wrong. A server is seldom switched off for so long.
CLOCK_JUMP = 500 * DAY
JUMP_GRACE = 30 * DAY  # After a clock jump, nothing expires for this long.
BATCH_PAUSE = 0.005  # Seconds between one batch of deletions and the next.
# Seconds to wait before deleting expired rooms from a shared database. After a clock change, the
# wait gives other nodes time to postpone the expiry of the rooms that they are using.
OTHER_NODES_RENEW_WITHIN = 3.0

logger = logging.getLogger("quickpaws")


class Sweeper:
    def __init__(
        self,
        store: Store,
        config: Config,
        in_use: Callable[[], Mapping[str, float]],
        on_expired: Callable[[list[str]], None],
    ) -> None:
        """Create a sweeper.

        `in_use` returns a mapping from the code of each room in use to the number of seconds for
        which that room is kept after its last use.
        """
        self._store, self._config = store, config
        self._in_use, self._on_expired = in_use, on_expired
        shortest = min(config.keep_for(used=False), config.keep_for(used=True, in_class=True))
        # Seconds between sweeps. This is less than `SWEEP_EVERY` if rooms can expire sooner than
        # that.
        self.period = min(SWEEP_EVERY, max(1, shortest))
        self._renewed_at = -inf
        self._jump_warned = False
        self._vacuum_warned_at = -inf

    async def renew(self) -> None:
        """Postpone the expiry of each room in use, at most once in each `period`."""
        now = self._config.calendar()
        if abs(now - self._renewed_at) >= self.period:
            await self._store.renew({code: now + keep for code, keep in self._in_use().items()})
            self._renewed_at = now

    async def sweep_briefly(self) -> None:
        """Delete only the first batch of expired rooms, so that the server starts quickly."""
        now = self._config.calendar()
        if not self._store.shared and await self._clock_is_trusted(now):
            await self._expire_some(now)

    async def sweep(self) -> None:
        now = self._config.calendar()
        if await self._clock_is_trusted(now):
            if self._store.shared:
                await asyncio.sleep(OTHER_NODES_RENEW_WITHIN)
            while await self._expire_some(now):
                await asyncio.sleep(BATCH_PAUSE)
            await self._store.expire_decks(now)
        await self._store.purge()

    async def vacuum(self) -> None:
        """Vacuum the store if that is due. A failure is logged at most once a day."""
        try:
            await self._store.vacuum()
        except StoreError as error:
            if time.monotonic() > self._vacuum_warned_at + DAY:
                self._vacuum_warned_at = time.monotonic()
                logger.warning("the database file will be compacted later: %s", error)

    async def _expire_some(self, now: float) -> bool:
        if expired := await self._store.expire(now, spare=self._in_use()):
            self._on_expired(expired)
        return bool(expired)

    async def _clock_is_trusted(self, now: float) -> bool:
        """Return False if the system clock has recently jumped far ahead, and so may be wrong.

        The clock is compared with the last trusted date, which is kept in the store. After
        `JUMP_GRACE` has passed, the new date is trusted.
        """
        store = self._store
        trusted, jumped_to = await store.note("calendar"), await store.note("leapt-to")
        if trusted is not None and now > trusted + CLOCK_JUMP:
            if jumped_to is None or not jumped_to <= now <= jumped_to + CLOCK_JUMP:
                await store.set_note("leapt-to", jumped_to := now)
            if now < jumped_to + JUMP_GRACE:
                self._warn_of_jump(now - trusted, jumped_to + JUMP_GRACE)
                return False
        self._jump_warned = False
        with suppress(DiskFullError):  # Expiry must still run on a full disk, to free space.
            if trusted is None or now > trusted + DAY:
                await store.set_note("calendar", now)
            if jumped_to is not None:
                await store.set_note("leapt-to", None)
        return True

    def _warn_of_jump(self, jump: float, until: float) -> None:
        if not self._jump_warned:
            logger.warning(
                "the clock is %d days ahead of the last sweep; in case it is wrong, "
                "nothing expires before %s",
                jump / DAY,
                time.strftime("%Y-%m-%d", time.gmtime(until)),
            )
        self._jump_warned = True
