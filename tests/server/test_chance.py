"""Live games draw from the system's random source."""

import os
from collections import Counter

from quickpaws.server.chance import SystemDice


def test_every_byte_from_the_system_is_used_once_and_evenly(monkeypatch):
    blocks = iter([bytes(range(128)), bytes(range(128, 256))])
    monkeypatch.setattr(os, "urandom", lambda size: next(blocks))
    chance = SystemDice()

    assert Counter(chance.randrange(6) for _ in range(192)) == dict.fromkeys(range(6), 32)


def test_long_numbers_are_not_cut_to_a_byte():
    assert SystemDice().getrandbits(256).bit_length() > 128
