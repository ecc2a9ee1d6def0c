"""The server skips a room that says it is at rest, so a room must never say so wrongly."""

import pytest

from quickpaws.table.table import Table
from tools.harness.table import LiveTable


@pytest.mark.parametrize("game", ["specific", "eeek"])
def test_a_table_at_rest_has_nothing_to_store_or_send(game, monkeypatch):
    receive, rests = Table.receive, []

    def receive_and_check(room, link, data, now):
        receive(room, link, data, now)
        if room.at_rest(now):
            rests.append(now)
            room.tick(now)
            assert room.take_write() is None
            room.start_clocks(now)
            assert not any(room.publish().values())

    monkeypatch.setattr(Table, "receive", receive_and_check)
    table = LiveTable(game, bots=["easy"])
    ana, ben = table.seat(), table.seat(round_trip=300)
    table.start()
    table.cue()
    ana.press(400)
    assert ben.refusal("start") is not None
    ben.round_trip = 900
    table.wait(60_000)

    assert table.host.shown(ben.player)["link"] == "too-slow"
    assert len(rests) > 20
