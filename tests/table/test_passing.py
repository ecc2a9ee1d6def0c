"""Passing a look, a slower press at a real mouse, and the mice that nobody noticed."""

import pytest

from tests.support.table_positions import MISS, WALK, cards, claims, duel, events, look, overlooked
from tools.harness.table import LiveTable


def look_with_bots(*, mouse, seed=0, level="expert"):
    table = LiveTable("eeek", {"mice": 1}, seed=seed, pace="gentle")
    ana = table.seat()
    table.host.send("add-bot", level=level)
    table.start(cards(10 if mouse else 99), *WALK)
    table.cue()
    return table, ana


def test_a_look_ends_when_everyone_has_passed_and_a_pass_is_shown_to_nobody():
    table, ana, ben = look(mouse=False)
    ana.pass_look(400)
    ben.pass_look(900)
    heard = len(ben.stream)
    table.wait(700 + 899)

    assert [m for _, m in ben.stream[heard:] if m["type"] != "ping"] == []
    assert table.settle() == 900


def test_somebody_who_never_passes_gets_the_whole_look():
    table, ana, _ = look(mouse=False)
    ana.pass_look(400)

    assert table.settle() == 2500 + 100


def look_at_one_screen(sizes, *, mouse):
    table = LiveTable("eeek", {"mice": 1}, pace="gentle")
    screen = table.watch()
    for size in sizes:
        screen.sit(size=size)
    table.start(cards(10 if mouse else 99), *WALK)
    table.cue()
    return table, screen


FAMILIES = [
    *(("little", "grown-up"), ("little", "little"), (None, None)),
    ("little", "big", "big", None),
]


@pytest.mark.parametrize("sizes", FAMILIES)
def test_at_one_screen_nobody_can_cut_a_small_one_s_look_short(sizes):
    unhurried, _ = look_at_one_screen(sizes, mouse=True)
    whole = unhurried.settle()
    for grabs in (False, True):
        table, screen = look_at_one_screen(sizes, mouse=True)
        for quick in [*range(1, len(sizes))] * 2:
            screen.pass_look(100, seat=quick)
        if grabs:
            screen.press(whole - 200, seat=0)

        assert (table.settle(), claims(table)) == ((whole - 200, [0]) if grabs else (whole, []))


@pytest.mark.parametrize("sizes", FAMILIES)
@pytest.mark.parametrize("first_to_pass", [0, 1])
def test_at_one_screen_nothing_tells_of_a_mouse_that_nobody_grabs(sizes, first_to_pass):
    def watch(mouse):
        table, screen = look_at_one_screen(sizes, mouse=mouse)
        for seat in range(first_to_pass, len(sizes)):
            screen.pass_look(500 + 100 * seat, seat=seat)
        table.settle()
        return [(at, m["type"] if m["type"] == "pictures" else m) for at, m in screen.stream]

    assert watch(True) == watch(False)


def test_a_pass_gives_up_the_grab():
    table, ana, _ = look(mouse=True)
    ana.pass_look(400)
    ana.press(500)
    table.settle()

    assert (ana.outcomes, claims(table)) == (["repeat"], [])


def test_nobody_waits_for_the_head_start_of_a_seat_that_has_passed():
    table, ana, ben = look(mouse=True, ben={"head_start": 3000})
    ben.pass_look(300)
    ana.press(500)

    assert (table.settle(), claims(table)) == (500, [0])


def test_a_false_grab_counts_as_having_seen_enough():
    table, ana, ben = look(mouse=False)
    ana.press(300)
    ben.pass_look(900)

    assert table.settle() == 900


def test_a_lone_player_can_still_pass_after_a_false_grab():
    table, ana = look_with_bots(mouse=False)
    ana.press(300)
    ana.pass_look(1200)

    assert table.settle() == 1200


def test_a_bot_that_was_going_to_grab_does_so_as_soon_as_the_people_have_passed():
    table, ana = look_with_bots(mouse=True)
    ana.pass_look(200)

    assert (table.settle(), claims(table)) == (200, [1])
    assert table.actions[-1]["ms"] > 400  # Its own reaction time, for the photo finish.


def test_a_mouse_that_nobody_grabs_changes_neither_the_traffic_nor_its_timing():
    def watch(mouse, seed):
        table, ana = look_with_bots(mouse=mouse, seed=seed, level="easy")
        ana.pass_look(600)
        table.settle()
        said = [(at, m["type"] if m["type"] == "pictures" else m) for at, m in ana.stream]
        return None if events(ana, "caught") else said

    pairs = [(watch(True, seed), watch(False, seed)) for seed in range(12)]
    missed = [pair for pair in pairs if pair[0]]

    assert 3 <= len(missed) < len(pairs)
    assert all(with_mouse == without for with_mouse, without in missed)


def test_a_pass_sent_with_the_cue_ends_the_look_no_sooner_than_it_shows():
    table, ana, ben = look(mouse=False)
    ana.pass_look(-600)
    ben.pass_look(-600)

    assert table.settle() == 0


def test_a_pass_for_an_earlier_look_does_nothing_and_a_roll_of_specific_cannot_be_passed():
    table, ana, ben = look(mouse=False)
    for screen in (ana, ben):
        assert screen.refusal("pass", step=0, seat=screen.seat, race=-1) is None
    assert table.settle() == 2600

    table, ana, _ = duel()
    table.cue()
    assert ana.refusal("pass", step=2, seat=0, race=ana.play["race"]["id"]) == "illegal"


def test_a_pupils_tick_or_cross_is_marked_once():
    table, ana, ben = duel("eeek", {"mice": 1}, start=(cards(99), *WALK))
    table.join_a_class()
    table.cue()
    ana.pass_look(400, matches=False)  # The die wants an odd number, and the card is 10.
    ana.pass_look(500, matches=True)
    ben.pass_look(900, matches=True)
    table.settle()

    assert [(row.pupil, row.wrong) for row in table.marks if row.skill == "eeek"] == [
        (0, 0),
        (1, 1),
    ]
    assert [row.times for row in table.marks if row.times] == [(400,), (900,)]


@pytest.mark.parametrize("presser", [0, 1])
@pytest.mark.parametrize("cell", [None, 9])
@pytest.mark.parametrize("later", [300, 2000])
def test_a_slower_press_at_a_mouse_that_was_just_caught_costs_nothing(presser, cell, later):
    table, *screens = look(mouse=True)
    screens[0].press(500)
    table.settle()
    table.wait(later)
    screens[presser].grab(cell)
    table.wait(5000)

    assert screens[presser].outcomes[-1] == "late"
    assert screens[0].view["sitting_out"] == [0, 0]


def test_a_grab_at_nothing_long_after_a_catch_is_still_false():
    table, ana, ben = overlooked()
    ana.grab(9)
    table.wait(4000)
    ben.grab()
    table.wait(5000)

    assert [event["seat"] for event in events(ana, "false-grab")] == [1]


def spots(screen):
    pictures = [picture for sent in screen.received("pictures") for picture in sent["pictures"]]
    return [picture["card"] for picture in pictures if picture.get("spot")]


def test_a_mouse_is_pointed_out_only_once_it_is_caught():
    table, ana, ben = duel("eeek", {"mice": 1}, start=(cards(10), *MISS))
    assert spots(ben) == []
    ana.grab(9)
    table.wait(100)

    assert spots(ben) == [10]


def test_the_mice_that_nobody_grabbed_are_shown_when_the_game_ends_and_not_before():
    table = LiveTable("eeek", {"mice": 40, "target": 4})
    players = [table.seat() for _ in range(4)]
    ana = players[0]
    table.start()
    while not ana.view["winners"]:
        assert (ana.play["unnoticed"], spots(ana)) == ([], [])
        any(player.take_turn() for player in players)
        table.wait(1000)

    deal = table.actions[0]
    assert set(deal["cards"][36:40]) & set(deal["mice"]), "a starting card must hide a mouse"
    in_grid = {card for play in ana.received("play") for card in play["view"]["grid"]}
    unnoticed = sorted(in_grid & set(deal["mice"]))
    assert unnoticed and ana.play["unnoticed"] == spots(ana) == unnoticed
    table.restart()
    table.wait(1000)
    assert ana.play["unnoticed"] == unnoticed
