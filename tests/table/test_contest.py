"""The contest for who starts, between the lobby and the deal."""

import pytest

from quickpaws.table.timing import timing
from tools.harness.table import LiveTable

NORMAL = timing("normal", 1)


@pytest.fixture
def table():
    table = LiveTable()
    table.ana, table.ben = table.seat(), table.seat()
    assert table.host.refusal("contest") is None
    table.catch_up()
    return table


def test_every_screen_is_told_and_the_game_then_starts_with_its_whole_time_limit(table):
    late = table.watch()
    [ends_at] = {one.table["contest_ends_at"] for one in (table.host, table.ana, table.ben, late)}
    table.wait(ends_at - table.now - 1)
    assert table.host.table["status"] == "lobby"

    table.until(lambda: table.host.table["status"] == "playing")

    assert table.host.table["contest_ends_at"] is None
    assert table.host.play["limit_at"] >= ends_at + NORMAL.choice


def test_the_winner_starts_at_once_and_the_contests_end_deals_no_second_game(table):
    table.host.send("arrange", first=table.ben.player)
    assert table.host.refusal("start") is None
    table.wait(NORMAL.contest)

    assert (table.host.table["number"], table.host.play["roller"]) == (1, 1)


def test_a_second_go_does_not_prolong_it_and_a_guest_cannot_call_one(table):
    ends_at = table.host.table["contest_ends_at"]
    table.wait(1000)

    assert table.host.refusal("contest") == "stale"
    assert table.ana.refusal("contest") == "not-host"
    assert table.host.table["contest_ends_at"] == ends_at


@pytest.mark.parametrize("how", ["called off", "too few", "restart"])
def test_it_can_end_in_the_lobby(table, how):
    if how == "called off":
        table.host.send("to-lobby")
    elif how == "too few":
        table.ben.send("leave", player=table.ben.player)
    else:
        table.restart()
    table.wait(2 * NORMAL.contest)

    assert (table.host.table["status"], table.host.table["contest_ends_at"]) == ("lobby", None)


def test_it_needs_enough_players():
    table = LiveTable()
    table.seat()

    assert table.host.refusal("contest") == "too-few"
