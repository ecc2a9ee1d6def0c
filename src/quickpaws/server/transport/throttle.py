"""Rate limits for socket messages and for guessing room codes.

The limits allow for a whole school sharing one IP address.
"""

from cachetools import LRUCache

from quickpaws.room.codes import LENGTH
from quickpaws.server.config import MISS_BURST, MISSES_A_SECOND

_REMEMBERED = 4096  # The number of entries in each LRU cache.


class Bucket:
    """A token bucket rate limiter that holds up to `burst` tokens.

    It gains `rate` tokens per unit of time, in whatever unit the caller uses for `now`.
    """

    __slots__ = ("_at", "_burst", "_level", "_rate")

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst, self._level, self._at = rate, burst, burst, now

    def has_token(self, now: float) -> bool:
        self._level = min(self._burst, self._level + (now - self._at) * self._rate)
        self._at = now
        return self._level >= 1

    def take(self, now: float) -> bool:
        """Remove a token, or return False if there is none."""
        allowed = self.has_token(now)
        self._level -= allowed
        return allowed

    def refund(self) -> None:
        self._level += 1


class BucketsByAddress:
    """A token bucket for each of the most recently seen client addresses."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: LRUCache[str, Bucket] = LRUCache(_REMEMBERED)

    def of(self, address: str, now: float) -> Bucket:
        return self._buckets.setdefault(address, Bucket(self._rate, self._burst, now))


class Guesses:
    """Limits how fast one IP address can guess room codes.

    After too many wrong codes, an address may request only the rooms that it has already opened.
    New codes are refused even if they are right. Otherwise a guesser could still tell right codes
    from wrong ones by the response.
    """

    def __init__(self) -> None:
        self._misses: LRUCache[str, Bucket] = LRUCache(_REMEMBERED)
        self._found: LRUCache[tuple[str, str], None] = LRUCache(_REMEMBERED)

    def may_try(self, address: str, code: str, now: float) -> bool:
        bucket = self._misses.get(address)
        return bucket is None or (address, code[:LENGTH]) in self._found or bucket.has_token(now)

    def hit(self, address: str, code: str) -> None:
        self._found[address, code[:LENGTH]] = None

    def miss(self, address: str, now: float) -> None:
        self._misses.setdefault(address, Bucket(MISSES_A_SECOND, MISS_BURST, now)).take(now)
