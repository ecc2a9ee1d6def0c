"""Slow down floods and guesses without slowing down a school behind one address."""

from collections import OrderedDict
from typing import TypeVar

from quickpaws.room.codes import LENGTH
from quickpaws.server.config import MISS_BURST, MISSES_A_SECOND

_REMEMBERED = 4096
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Bucket:
    """Allows `burst` at once, and then `rate` a second."""

    __slots__ = ("_at", "_burst", "_level", "_rate")

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst, self._level, self._at = rate, burst, burst, now

    def has_some(self, now: float) -> bool:
        self._level = min(self._burst, self._level + (now - self._at) * self._rate)
        self._at = now
        return self._level >= 1

    def take(self, now: float) -> bool:
        allowed = self.has_some(now)
        self._level -= allowed
        return allowed

    def give_back(self) -> None:
        self._level += 1


class BucketsByAddress:
    """A bucket for each address that was seen lately."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def of(self, address: str, now: float) -> Bucket:
        bucket = self._buckets.get(address) or Bucket(self._rate, self._burst, now)
        _remember(self._buckets, address, bucket)
        return bucket


class Guesses:
    """An address that misses too often may ask only for codes that it has already found.

    Refusing only its wrong guesses would not slow it: it would still learn which are right.
    """

    def __init__(self) -> None:
        self._misses: OrderedDict[str, Bucket] = OrderedDict()
        self._found: OrderedDict[tuple[str, str], None] = OrderedDict()

    def may_try(self, address: str, code: str, now: float) -> bool:
        bucket = self._misses.get(address)
        return bucket is None or (address, code[:LENGTH]) in self._found or bucket.has_some(now)

    def hit(self, address: str, code: str) -> None:
        _remember(self._found, (address, code[:LENGTH]), None)

    def miss(self, address: str, now: float) -> None:
        bucket = self._misses.get(address) or Bucket(MISSES_A_SECOND, MISS_BURST, now)
        bucket.take(now)
        _remember(self._misses, address, bucket)


def _remember(recent: OrderedDict[_Key, _Value], key: _Key, value: _Value) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > _REMEMBERED:
        recent.popitem(last=False)
