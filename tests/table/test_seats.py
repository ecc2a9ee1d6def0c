"""Joining a table, and who may do what there."""

import json

import pytest

from quickpaws.games.specific.model import Touch
from quickpaws.record import decode_header
from quickpaws.table.limits import MAX_SPECTATORS
from tests.support.table_positions import COW, SHARK, TILES, duel
from tools.harness.table import HOST, LiveTable

ANA_HAS_WON = (TILES, COW, Touch(0, "cow"), SHARK, Touch(0, "shark"))
HOST_ONLY = [
    ("add-bot", {"level": "easy"}),
    ("remove", {"player": 0}),
    ("readmit", {"player": 0}),
    ("head-start", {"player": 1, "ms": 5000}),
    ("arrange", {"locked": True}),
    ("start", {}),
    ("to-lobby", {}),
]


def test_opening_a_table_takes_no_seat_and_stores_nothing():
    table = LiveTable()
    before = table.stored.setup
    visitor = table.watch()

    assert (visitor.players, visitor.table["players"]) == ([], [])
    assert table.stored.setup == before and not table.room.used


def test_two_emmas_get_two_seats_and_two_pictures_and_a_name_is_no_credential():
    table = LiveTable()
    host, other = table.watch(host=HOST), table.watch()
    for screen in (host, other):
        screen.sit(name="Emma", face="fox", colour="red")
    first, second = other.table["players"]

    assert first["name"] == second["name"] == "Emma"
    assert first["face"] != second["face"] and first["colour"] != second["colour"]
    assert (other.latest["you"]["host"], other.players) == (False, [1])
    assert other.refusal("dress", player=1, face="fox") == "taken"


@pytest.mark.parametrize("name", ["Zoé", "👩‍👧‍👦", "سارة", "<img src=x>", '=SUM(A1;"x")'])
def test_a_name_stays_the_text_that_was_typed(name):
    table = LiveTable(bots=["easy"])
    table.watch().sit(name=name)
    table.start()
    table.restart()

    assert table.watch().shown(1)["name"] == name
    assert decode_header(table.stored.log[0].body).players[1] == name


def test_tokens_are_neither_stored_nor_sent():
    table, ana, ben = duel()
    everything = table.stored.setup.decode() + json.dumps(ana.stream + ben.stream)

    assert ana.tokens[0] not in everything and HOST not in everything
    assert table.room.setup.players[0].token not in json.dumps(ben.stream)


def test_a_locked_table_refuses_newcomers_but_not_its_own_players():
    table, ana, _ = duel()
    table.host.send("arrange", locked=True)
    ana.reload()

    assert (table.watch().sit(), ana.seats) == ("locked", [0])


def test_a_removed_player_stays_out_until_let_back_in():
    table, _, ben = duel()
    table.host.send("remove", player=1)
    assert (ben.players, ben.refusal("sit", token=ben.tokens[0])) == ([], "removed")
    assert ben.refusal("press", step=1, seat=1) == "not-yours"

    table.host.send("readmit", player=1)
    assert ben.seats == [1]


def test_a_latecomer_watches_this_game_and_plays_the_next():
    table, ana, _ = duel(options={"target": 2}, start=ANA_HAS_WON)
    cy = table.seat()
    assert cy.seats == []
    ana.send("again", number=1)

    assert cy.seats == [2]


def test_when_everyone_presses_play_again_there_is_one_new_game():
    table, ana, ben = duel(options={"target": 2}, start=ANA_HAS_WON)
    table.write_takes = 5
    for screen in (ana, ben, table.host):
        screen.send("again", number=1)
    table.wait(50)

    assert (ana.table["number"], ana.seats, ben.seats) == (2, [0], [1])
    assert ana.view["layout"] != list(TILES.tiles) and ana.play["roller"] == 1


def test_a_message_that_arrives_twice_counts_once():
    table = LiveTable()
    ana = table.watch()
    for _ in range(2):
        table.host.send_raw('{"type": "add-bot", "level": "easy", "n": 1000}')
        ana.send("sit", token="the-very-same-token")

    assert len(ana.table["players"]) == 2


def test_a_move_sent_again_under_a_new_number_is_stale():
    table, ana, _ = duel("eeek")
    ana.take_turn()
    move = {"step": ana.play["step"], "seat": 0, "index": 0}

    assert [ana.refusal("move", **move), ana.refusal("move", **move)] == [None, "stale"]
    assert len(table.actions) == 3


@pytest.mark.parametrize(("kind", "keys"), HOST_ONLY)
def test_only_the_hosts_token_has_the_hosts_powers(kind, keys):
    table, _, ben = duel()
    before = table.stored.setup

    assert ben.refusal(kind, **keys) == "not-host"
    assert table.watch(host=ben.tokens[0]).refusal(kind, **keys) == "not-host"
    assert table.stored.setup == before


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("throw", {"step": 1, "seat": 0}),
        ("move", {"step": 1, "seat": 0, "index": 0}),
        ("press", {"step": 1, "seat": 0}),
        ("press", {"step": 1, "seat": -1}),
        ("pick", {"seat": 0, "pick": {}}),
        ("leave", {"player": 0}),
    ],
)
def test_only_a_seats_token_acts_for_it(kind, keys):
    table, _, ben = duel()

    assert ben.refusal(kind, **keys) == table.host.refusal(kind, **keys) == "not-yours"


def test_a_seat_cannot_take_anothers_turn():
    _, ana, ben = duel("eeek")
    assert ben.refusal("throw", step=1, seat=1) == "illegal"
    ana.take_turn()

    assert ben.refusal("move", step=2, seat=1, index=0) == "illegal"
    assert ana.refusal("move", step=2, seat=0, index=-1) == "illegal"


@pytest.mark.parametrize(("kind", "keys"), [("pause", {}), ("again", {"number": 1})])
def test_a_spectator_cannot_steer_the_table(kind, keys):
    assert duel()[0].watch().refusal(kind, **keys) == "not-yours"


def test_a_refused_arrangement_changes_nothing():
    table, _, _ = duel()
    before = table.host.table

    assert table.host.refusal("arrange", game="eeek", pace="quick") == "not-now"
    table.host.send("to-lobby")
    assert table.host.refusal("arrange", options={"target": 99}, locked=True) == "bad-options"
    assert table.host.refusal("arrange", first=7, pace="quick") == "stale"
    table.host.reload()
    for key in ("game", "options", "settings", "locked"):
        assert table.host.table[key] == before[key]


def test_seats_are_limited_by_the_game_and_by_the_device():
    table = LiveTable("specific")
    assert table.host.refusal("start") == "too-few"
    assert table.seat(6).sit() == "full"
    table.seat(4)
    assert table.watch().sit() == "full"
    table.host.send("arrange", game="eeek")

    assert table.host.refusal("start") == "too-many"


def test_a_crowd_of_spectators_never_keeps_a_player_out():
    table, ana, _ = duel()
    ana.close()
    for _ in range(MAX_SPECTATORS):
        table.watch()
    one_more = table.watch()
    ana.open()

    assert (one_more.latest["refused"]["cause"], one_more.connection) == ("crowded", None)
    assert ana.seats == [0]


@pytest.mark.parametrize(
    ("first", "cause"), [('{"type": "hello", "protocol": 2}', "old-protocol"), ("{", "bad-message")]
)
def test_a_connection_that_does_not_greet_properly_is_told_why_and_closed(first, cause):
    table = LiveTable()
    screen = table.watch()
    screen.close()
    screen.silent = True  # So its own hello is not sent.
    screen.open()
    screen.silent = False
    screen.send_raw(first)

    assert (list(screen.latest), screen.latest["refused"]["cause"]) == (["refused"], cause)
    assert screen.connection is None


def test_when_the_host_leaves_a_person_takes_over_until_the_host_is_back():
    table = LiveTable()
    program, ana, ben = table.watch(), table.watch(), table.watch()
    program.sit(program=True)
    ana.sit()
    ben.sit()
    table.host.close()
    table.wait(59_000)
    assert ana.refusal("start") == "not-host"
    table.wait(1000)
    assert ana.refusal("start") is None

    ana.close()
    table.wait(60_000)
    assert ben.latest["you"]["host"]
    table.host.open()
    assert ben.refusal("to-lobby") == "not-host"


@pytest.mark.parametrize("name", ["\u00ad", "\u200b", "\u3164", "\u2800 \u200d", "\ufe0f\u0301"])
def test_a_name_that_cannot_be_seen_is_no_name(name):
    ana = LiveTable().watch()
    ana.sit(name=name)

    assert ana.shown(ana.player)["name"] == ""


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "❤\ufe0f", "نیک\u200cنام", "ශ්\u200dරී"])
def test_a_name_keeps_the_joiners_that_it_needs(name):
    ana = LiveTable().watch()
    ana.sit(name=name)

    assert ana.shown(ana.player)["name"] == name


@pytest.mark.parametrize(
    ("kind", "keys", "allowed"),
    [
        ("arrange", {"pace": "brisk"}, "gentle, normal, quick, untimed"),
        ("add-bot", {"level": "hard"}, "easy, expert, normal, random"),
        ("dress", {"player": 0, "colour": "mauve"}, "blue, brown, green"),
        ("dance", {}, "hello, pong, sit"),
    ],
)
def test_a_refused_value_comes_with_those_that_are_allowed(kind, keys, allowed):
    host = LiveTable().host

    assert host.refusal(kind, **keys) == "bad-message"
    assert f"it may be {allowed}" in host.latest["refused"]["reason"]


@pytest.mark.parametrize("newcomer", ["person", "bot"])
def test_a_target_that_is_too_high_for_one_more_player_comes_down(newcomer):
    table = LiveTable(options={"target": 14})
    table.seat(2)
    table.seat() if newcomer == "person" else table.host.send("add-bot", level="easy")

    assert table.host.table["options"]["target"] == table.host.table["targets"][1] < 14
    assert table.host.refusal("start") is None
