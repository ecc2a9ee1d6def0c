"""Delete what has expired, but never a room that is in use, and not by a clock that has leapt."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf

from quickpaws.server.config import DAY, Config
from quickpaws.storage import DiskFullError, Store, StoreError

SWEEP_EVERY = 60.0
LEAP = 500 * DAY  # A server is seldom off for this long, so the clock is more likely wrong.
DOUBT_FOR = 30 * DAY  # After a leap, nothing expires until the new date has held for this long.
BREATHER = 0.005  # Seconds between one batch of deletions and the next.
OTHER_NODES_RENEW_WITHIN = 3.0  # Seconds that they get to renew their rooms after a clock change.

logger = logging.getLogger("quickpaws")


class Sweeper:
    def __init__(
        self,
        store: Store,
        config: Config,
        in_use: Callable[[], Mapping[str, float]],
        on_expired: Callable[[list[str]], None],
    ) -> None:
        """`in_use` gives each room that is in use, with the seconds for which it is kept."""
        self._store, self._config = store, config
        self._in_use, self._on_expired = in_use, on_expired
        shortest = min(config.keep_for(used=False), config.keep_for(used=True, in_class=True))
        self.period = min(SWEEP_EVERY, max(1, shortest))  # At least once in each expiry period.
        self._renewed_at = -inf
        self._warned = False
        self._vacuum_warned_at = -inf

    async def renew(self) -> None:
        """Put off the expiry of each room in use, unless that was just done."""
        now = self._config.calendar()
        if abs(now - self._renewed_at) >= self.period:
            await self._store.renew({code: now + keep for code, keep in self._in_use().items()})
            self._renewed_at = now

    async def sweep_briefly(self) -> None:
        """Delete the first few rooms that are due, which is all that a start waits for."""
        now = self._config.calendar()
        if not self._store.shared and await self._believe(now):
            await self._expire_some(now)

    async def sweep(self) -> None:
        now = self._config.calendar()
        if await self._believe(now):
            if self._store.shared:
                await asyncio.sleep(OTHER_NODES_RENEW_WITHIN)
            while await self._expire_some(now):
                await asyncio.sleep(BREATHER)
            await self._store.expire_decks(now)
        await self._store.tidy()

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

    async def _believe(self, now: float) -> bool:
        """Compare the clock with the latest date that the store has believed."""
        store = self._store
        believed, leapt_to = await store.note("calendar"), await store.note("leapt-to")
        if believed is not None and now > believed + LEAP:
            if leapt_to is None or not leapt_to <= now <= leapt_to + LEAP:
                await store.set_note("leapt-to", leapt_to := now)
            if now < leapt_to + DOUBT_FOR:
                self._warn(now - believed, leapt_to + DOUBT_FOR)
                return False
        self._warned = False
        with suppress(DiskFullError):  # Deleting is the way to get room back.
            if believed is None or now > believed + DAY:
                await store.set_note("calendar", now)
            if leapt_to is not None:
                await store.set_note("leapt-to", None)
        return True

    def _warn(self, leap: float, until: float) -> None:
        if not self._warned:
            logger.warning(
                "the clock is %d days ahead of the last sweep; in case it is wrong, "
                "nothing expires before %s",
                leap / DAY,
                time.strftime("%Y-%m-%d", time.gmtime(until)),
            )
        self._warned = True
