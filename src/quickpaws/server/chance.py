"""The random numbers for the deals and dice of live games."""

import os
from functools import partial
from itertools import chain
from random import SystemRandom


class SystemDice(SystemRandom):
    """The system's random source, read in blocks: a deal would take 150 system calls."""

    def __init__(self) -> None:
        super().__init__()
        self._bytes = chain.from_iterable(iter(partial(os.urandom, 4096), None))

    def getrandbits(self, k: int) -> int:
        return next(self._bytes) >> (8 - k) if 0 < k <= 8 else super().getrandbits(k)
