"""Claims made first and completed afterwards, and races that go on after a verdict."""

import pytest

from quickpaws.games.eeek.model import Roll
from tests.support.table_positions import (
    ANA_HAS_THE_COW,
    COW,
    LAND,
    SHARK,
    claims,
    duel,
    events,
    look,
    overlooked,
    picking,
    tablet,
)


def test_a_hand_resting_on_a_pad_costs_nothing():
    table, screen = tablet(*ANA_HAS_THE_COW)
    screen.send("press", step=screen.play["step"], seat=0)
    table.cue(SHARK)
    screen.send("press", step=screen.play["step"], seat=0)
    screen.press(-100, seat=0)
    table.settle()

    assert screen.outcomes == ["late", "early", "early"]
    assert (screen.view["held"], screen.view["owing"]) == ([["cow"], []], [])


def test_in_a_look_a_pad_is_the_whole_grab():
    table, ana, ben = look(mouse=True)
    both = table.watch(tokens=ana.tokens + ben.tokens)
    both.press(700, seat=1)
    table.settle()

    assert table.actions[-1] == {"do": "grab", "seat": 1, "cell": 9, "ms": 700}
    assert both.latest["finish"]["paws"][0]["pad"] == 0


def test_the_question_mark_is_pressed_first_and_the_holder_named_afterwards():
    table, ana, ben = duel(start=ANA_HAS_THE_COW)
    table.cue(COW)
    ben.press(800, {"at": "?"})
    ana.press(850, {"at": "?", "names": 0})
    offer = picking(table)
    table.wait(2000)
    ben.send("pick", seat=1, pick=offer["picks"][0])

    assert (offer["picks"], offer["misty"]) == ([{"at": "?", "names": 0}], False)
    assert ben.view["held"] == [[], ["cow"]]


@pytest.mark.parametrize(("seat", "outcome"), [(0, "protected"), (1, "wrong-name")])
def test_naming_nobody_in_time_still_protects_ones_own_tile(seat, outcome):
    table, *screens = duel(start=ANA_HAS_THE_COW)
    table.cue(COW)
    screens[seat].press(800, {"at": "?"})
    table.settle()

    assert events(screens[seat], "touched")[-1]["outcome"] == outcome


def test_a_pad_can_lead_to_the_question_mark_and_on_to_a_name():
    table, screen = tablet(*ANA_HAS_THE_COW)
    table.cue(COW)
    screen.press(800, seat=1)
    picking(table)
    screen.send("pick", seat=1, pick={"at": "?"})
    assert not picking(table)["misty"]
    screen.send("pick", seat=1, pick={"at": "?", "names": 0})

    assert screen.view["held"] == [[], ["cow"]]


def test_in_first_steps_a_seat_beaten_to_its_tile_may_pick_again():
    table, ana, ben = duel(options={"variant": "first-steps"})
    table.dice.loaded.append(LAND)
    ana.take_turn(dice=["environment"])
    ana.press(800, {"at": "cow"})
    ben.press(820, {"at": "cow"})
    ben.press(1500, {"at": "cow"})
    ben.press(2000, {"at": "tiger"})
    table.settle()

    assert ben.outcomes == ["held", "beaten", "beaten", "held"]
    assert ben.view["held"] == [["cow"], ["tiger"]]


def test_with_keep_hunting_an_empty_handed_slip_leaves_the_race_open():
    table, ana, ben = duel(options={"keep_hunting": True})
    table.cue(COW)
    ana.press(300, ana.wrong())
    ana.press(900, ana.right())
    ben.press(5000, ben.right())
    table.settle()

    assert (ana.outcomes, ben.view["held"]) == (["held", "repeat"], [[], ["cow"]])


def test_a_false_grab_sits_one_seat_out_and_the_look_keeps_its_length():
    table, ana, ben = look(mouse=False)
    ben.press(400)
    ben.press(1500)
    ana.press(2610, claims=2500)

    assert table.settle() == 2600
    table.wait(500)
    assert (ben.outcomes, ana.outcomes) == (["held", "repeat"], ["late"])
    assert ben.play["claimers"] == [0]
    assert [paw["seat"] for paw in ben.latest["finish"]["paws"]] == [1]


def test_late_grabs_rank_by_arrival_less_half_the_round_trip_with_no_head_start():
    table, ana, ben = overlooked(ana={"head_start": 5000}, ben={"round_trip": 300})
    ben.grab(9)
    table.wait(30)
    ana.grab(9)
    table.wait(500)

    assert table.actions[-1] == {"do": "grab", "seat": 1, "cell": 9}
    assert ana.outcomes == ben.outcomes == ["held"]


def test_play_waits_while_a_late_grabber_points():
    table, ana, ben = overlooked()
    ana.grab()

    assert picking(table)["picks"] == [{"at": 9}]
    assert ben.refusal("throw", step=ben.play["step"], seat=1) == "stale"
    ana.send("pick", seat=0, pick={"at": 9})
    assert (ana.view["piles"][0]["top"], ana.play["roller"]) == (10, 0)


def test_pointing_at_nothing_in_time_is_a_false_grab():
    table, ana, _ = overlooked()
    ana.grab()
    table.wait(3000)

    assert table.actions[-1] == {"do": "grab", "seat": 0}
    assert (ana.play["roller"], ana.play["claimers"]) == (1, [1])


def test_a_false_late_grab_does_not_void_a_grab_still_on_its_way():
    table, ana, ben = overlooked(mouse=False, ben={"round_trip": 300})
    ana.grab(9)
    table.wait(100)
    ben.grab(9)
    table.wait(500)

    assert claims(table) == [0, 1]


def test_a_grab_for_a_mouse_that_has_just_been_caught_is_late_and_free():
    table, ana, ben = overlooked(ben={"round_trip": 300})
    ana.grab(9)
    table.wait(100)
    ben.grab()
    table.wait(500)

    assert (ben.outcomes, claims(table)) == (["late"], [0])


def test_a_face_down_card_cannot_be_grabbed():
    _, ana, _ = overlooked()
    ana.grab(0)

    assert ana.latest["refused"]["cause"] == "illegal"
    assert ana.play["claimers"] == [0, 1]


def test_a_grab_pressed_before_a_card_was_painted_never_counts_for_its_look():
    table, ana, _ = overlooked()
    step = ana.play["step"]
    table.wait(table.cue(Roll(1, "up", "odd")) + 50 - table.now)
    ana.send("press", step=step, seat=0)
    table.settle()
    ana.send("press", step=step, seat=0)

    assert (ana.outcomes, claims(table)) == (["early", "late"], [])
