"""Even it out, and whether pressing a pad before finding the tile pays."""

from functools import partial
from math import inf
from random import Random

import msgspec
import pytest

from quickpaws.room.messages import encode
from quickpaws.table.race import estimates
from quickpaws.table.race.even_out import EvenOut, Result
from quickpaws.table.setup import Setup
from tests.support.table_positions import ANA_HAS_THE_COW, SHARK, duel, look
from tools.harness.family import (
    ADULT,
    Hunters,
    Person,
    Spotters,
    child,
    pressing_first_wins,
    shares,
)
from tools.harness.table import LiveTable

SIZES = ["little", "big", "grown-up"]
STEP = 425
QUICKER = 200  # A first answer at 900 ms moves an adult's estimate a third of the way from 1500.


def head_starts(table):
    return [player["head_start"] for player in table.host.table["players"]]


def test_without_it_the_child_hardly_ever_wins():
    people = child(4000)._replace(size=None), ADULT._replace(size=None)

    assert shares(Hunters, people, tables=20, games=1)[0] <= 0.05


@pytest.mark.parametrize("screens", ["boards", "pads"])
def test_with_sizes_the_child_has_a_chance_at_once_and_then_wins_about_half(screens):
    first, later = shares(Hunters, (child(4000), ADULT), tables=30, games=3, screens=screens)

    assert 1 / 3 <= first < 1 and 0.35 <= later <= 0.65


def test_with_sizes_the_child_catches_about_half_of_the_mice():
    assert 0.35 <= shares(Spotters, (child(3000), ADULT), tables=12, games=1)[0] <= 0.65


def test_different_sizes_give_head_starts_and_turn_it_on():
    table = LiveTable()
    table.seat(size="little"), table.seat(size="little")
    assert (head_starts(table), table.host.table["settings"]["even_out"]) == ([0, 0], False)

    table.seat(size="big")
    assert (head_starts(table), table.host.table["settings"]["even_out"]) == ([1700, 1700, 0], True)

    adult = table.seat(size="grown-up")
    assert head_starts(table) == [2800, 2800, 1100, 0]
    table.host.send("arrange", game="eeek")
    assert head_starts(table) == [1500, 1500, 600, 0]
    adult.send("leave", player=adult.player)
    assert head_starts(table) == [900, 900, 0]


def test_a_size_that_was_tapped_by_mistake_can_be_put_right():
    table = LiveTable()
    ana, _ = table.seat(size="little"), table.seat(size="grown-up")
    ana.send("dress", player=ana.player, size="grown-up")
    assert head_starts(table) == [0, 0]

    ana.send("dress", player=ana.player, name="Ana")
    assert ana.shown(ana.player)["size"] == "grown-up"


def test_a_head_start_set_by_hand_outlasts_a_newcomer():
    table = LiveTable()
    (
        table.seat(size="grown-up"),
        table.seat(size="little", head_start=4000),
        table.seat(head_start=500),
    )
    table.seat(size="big")

    assert head_starts(table) == [0, 4000, 500, 1100]


@pytest.mark.parametrize("speed", [1, 10])
def test_what_is_learned_goes_with_a_person_to_the_next_table(speed):
    table, ana, _ = duel(ana={"size": "little"}, ben={"size": "grown-up"}, speed=speed)
    for _ in range(2):
        table.cue()
        ana.press(900 / speed, ana.right())
        table.settle()
    assert head_starts(table) == [2800 - 500 - 500, 0]

    later = LiveTable()
    for shown in table.host.table["players"]:
        later.watch().sit(size=shown["size"], learned=shown["learned"])
    assert head_starts(later) == head_starts(table)


@pytest.mark.parametrize(
    "learned",
    [
        7,
        {"specific": {"need": -1, "races": 0}},
        {"chess": {}},
        {"specific": {"need": 0, "levels": {"blitz": {"ms": 0}}}},
    ],
)
def test_a_damaged_memory_is_ignored(learned):
    table = LiveTable()
    table.seat(size="grown-up")

    assert table.watch().sit(size="little", learned=learned) is None
    assert head_starts(table) == [0, 2800]


def test_what_release_0_2_0_learned_is_the_first_estimate_at_every_level():
    table = LiveTable()
    table.seat(size="grown-up")
    table.watch().sit(size="little", learned={"specific": {"need": 3700, "races": 12}})
    assert head_starts(table) == [0, 3700]

    table.host.send("arrange", options={"variant": "first-steps"})
    assert head_starts(table) == [0, 3700]


def test_a_head_start_that_release_0_2_0_gave_to_the_parent_is_not_kept():
    table = LiveTable()
    table.watch().sit(size="grown-up", learned={"specific": {"need": 1200, "races": 9}})
    table.watch().sit(size="little", learned={"specific": {"need": 0, "races": 9}})

    assert head_starts(table) == [0, 0]


def test_each_level_keeps_its_own_head_start_and_a_new_one_starts_from_the_last():
    table = LiveTable()
    table.seat(size="grown-up")
    ana = table.seat(size="little", head_start=4000)
    table.host.send("arrange", options={"variant": "first-steps"})
    assert head_starts(table) == [0, 4000]

    table.host.send("head-start", player=ana.player, ms=1000)
    table.host.send("arrange", options={})
    assert head_starts(table) == [0, 4000]


@pytest.mark.parametrize("variant", ["first-steps", "intermediate", "standard"])
@pytest.mark.parametrize("lapse", [{"slips_in": (1,)}, {"sits_out": (0,)}])
def test_one_lapse_by_the_parent_leaves_the_child_a_useful_head_start(variant, lapse):
    steady = {"slips": 0, "spread": 0}
    people = child(4000)._replace(**steady), ADULT._replace(**steady, **lapse)
    family = Hunters(people, 0, levels=[(variant, 1)])
    family.score(), family.score()

    shown = [message["players"] for message in family.table.host.received("table")]
    advantages = [ana["head_start"] - ben["head_start"] for ana, ben in shown[3:]]
    assert min(advantages) >= 1500 and len(set(advantages)) > 2


def test_in_first_steps_times_correct_a_head_start_although_both_score():
    people = child(6000)._replace(slips=0, spread=0), ADULT._replace(slips=0, spread=0)
    family = Hunters(people, 0, levels=[("first-steps", 1)])
    family.score(), family.score()

    assert head_starts(family.table) == [pytest.approx(4500, abs=400), 0]


def test_a_quick_little_player_gets_less_than_a_slow_adult_only_after_a_whole_game():
    people = child(1000)._replace(slips=0, spread=0), Person(3000, 0, "grown-up", spread=0)
    family = Hunters(people, 0, levels=[("first-steps", 1)], head_starts=(500, 0))
    family.score()
    assert head_starts(family.table) == [0, 0]

    family.score()
    assert head_starts(family.table)[1] > 0


@pytest.mark.parametrize("seed", range(30))
def test_no_race_takes_more_than_half_a_second_from_a_smaller_player(seed):
    rng = Random(seed)
    table = LiveTable(bots=["easy"] * rng.randrange(2))
    for _ in range(rng.randint(2, 5)):
        table.seat(size=rng.choice(SIZES))
    setup = table.room.setup
    even_out = EvenOut(setup)
    people = [player for player in setup.players if player.person]
    pairs = [(a, b) for a in people for b in people if SIZES.index(a.size) < SIZES.index(b.size)]
    for _ in range(40):
        before = [a.head_start - b.head_start for a, b in pairs]
        results = []
        for player in setup.players:
            ms = rng.uniform(200, 30_000)
            outcomes = [(1, True, ms), (0, True, ms), (-1, True, None), (0, False, None)]
            results.append(Result(player, *rng.choice(outcomes)))
        times = [estimates.read(setup, player).ms for player in setup.players]

        even_out.after_race(results)

        for (a, b), advantage in zip(pairs, before, strict=True):
            assert a.head_start - b.head_start >= max(advantage - 500, 0)
        for result, ms in zip(results, times, strict=True):
            assert 0 <= result.player.head_start <= 5000
            assert result.right_after or estimates.read(setup, result.player).ms == ms
    assert msgspec.json.decode(encode(setup), type=Setup) == setup


def test_a_win_gives_the_others_a_step_and_that_outlives_a_rematch_and_a_restart():
    table, ana, _ = duel(options={"target": 2}, start=ANA_HAS_THE_COW, even_out=True)
    table.cue(SHARK)
    ana.press(900, ana.right())
    table.settle()
    ana.send("again", number=1)
    table.restart()
    table.wait(1000)

    assert (ana.table["number"], head_starts(table)) == (2, [0, STEP + QUICKER])


def test_a_slip_that_costs_a_tile_earns_half_a_step():
    table, ana, _ = duel(start=ANA_HAS_THE_COW, even_out=True)
    table.cue(SHARK)
    ana.press(900, ana.wrong())
    table.settle()

    assert head_starts(table) == [STEP // 2, 0]


@pytest.mark.parametrize(("mouse", "after"), [(True, [0, 5000]), (False, [0, 4900])])
def test_a_caught_mouse_moves_head_starts_up_to_five_seconds_and_a_false_grab_not(mouse, after):
    table, ana, _ = look(mouse=mouse, ben={"head_start": 4900}, even_out=True)
    ana.press(900)
    table.settle()

    assert head_starts(table) == after


def test_an_empty_seat_gains_no_head_start():
    table = LiveTable(even_out=True)
    ana, _, cy = table.seat(), table.seat(), table.seat()
    table.start()
    cy.close()
    table.cue()
    ana.press(900, ana.right())
    table.settle()

    assert head_starts(table) == [0, STEP + QUICKER, 0]


def test_a_win_stands_when_the_only_screen_goes_while_it_waits_out_a_head_start():
    table = LiveTable(even_out=True)
    tablet = table.seat(2, head_start=3000)
    table.start()
    table.cue()
    tablet.press(900, tablet.right(), seat=1)
    table.until(lambda: tablet.outcomes == ["held"])
    tablet.close()

    assert [len(tiles) for tiles in table.host.view["held"]] == [0, 1]
    assert head_starts(table) == [3000, 0]


@pytest.mark.parametrize("change", ["remove", "program"])
def test_a_head_start_over_bots_outlasts_changes_that_leave_the_same_people(change):
    table = LiveTable(bots=["easy", "normal"])
    ana = table.seat(size="little", head_start=2000)
    if change == "remove":
        table.host.send("remove", player=0)
    else:
        table.watch().sit(program=True)

    assert ana.shown(ana.player)["head_start"] == 2000


def test_a_program_that_gives_a_size_gets_no_head_start_below_zero():
    table = LiveTable()
    table.seat(size="little")
    table.watch().sit(program=True, size="grown-up")

    assert head_starts(table) == [0, 0]


@pytest.mark.parametrize(("rival", "head_start"), [(ADULT, 0), (child(4000), 2500)])
def test_pressing_first_and_searching_afterwards_does_not_pay_even_with_no_mist(rival, head_start):
    wins = partial(pressing_first_wins, 20, ADULT, rival, head_starts=(0, head_start))

    assert wins(presses_by=200) < wins(presses_by=inf)


def test_guessing_and_then_touching_a_second_tile_does_not_pay():
    guesser = ADULT._replace(trick="one guess")

    assert pressing_first_wins(15, guesser, ADULT, 0, levels=[("intermediate", 1)]) < 0.25
