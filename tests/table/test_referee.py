"""Who wins a race across slow links, and how soon that is known."""

import pytest

from quickpaws.table.race.silence import PAINT_MARGIN
from tests.support.table_positions import claims, duel, look
from tools.harness.table import LiveTable

NEAR, FAR = {"round_trip": 20}, {"round_trip": 300}


def test_the_faster_hand_wins_though_its_press_arrives_second():
    table, ana, ben = duel(ana=NEAR, ben=FAR)
    table.cue()
    ana.press(1000, ana.right())
    ben.press(970, ben.right())

    assert table.settle() == 970 + 150  # Everyone has pressed, so there is nothing to wait for.
    assert claims(table) == [1]
    assert table.actions[-1]["ms"] == 970
    paws = [(paw["seat"], paw["ms"], paw["result"]) for paw in ana.latest["finish"]["paws"]]
    assert paws == [(1, 970, "right"), (0, 1000, "beaten")]


def test_the_faster_hand_catches_the_mouse_too():
    table, ana, ben = look(mouse=True, ana=NEAR, ben=FAR)
    ana.press(1000)
    ben.press(970)
    table.settle()

    assert claims(table) == [1]


def test_a_slow_spectator_delays_no_verdict():
    table, ana, _ = duel()
    table.watch(round_trip=900)
    table.cue()
    ana.press(1000, ana.right())

    assert table.settle() == 1000 + PAINT_MARGIN


@pytest.mark.parametrize(("claimed", "credited"), [(0, 900), (899, 900), (950, 950), (1e300, 1400)])
def test_a_claimed_time_is_believed_only_within_the_allowance(claimed, credited):
    table, _, ben = duel(ben=FAR)
    table.cue()
    ben.press(1000, ben.right(), claims=claimed)
    table.settle()

    assert table.actions[-1]["ms"] == credited


@pytest.mark.parametrize("claimed", [float("nan"), float("inf"), "soon", None])
def test_a_time_that_is_not_a_number_is_refused(claimed):
    table, ana, _ = duel()
    table.wait(table.cue() + 500 - table.now)
    press = {"step": 2, "seat": 0, "race": ana.play["race"]["id"], "pick": ana.right()}

    assert ana.refusal("press", ms=claimed, **press) == "bad-message"


def test_slowing_ones_pings_in_mid_race_buys_nothing():
    table, ana, _ = duel()
    table.cue()
    ana.round_trip = 800
    ana.press(10_000, ana.right(), claims=9000)
    table.settle()

    assert ana.connection.lag.allowance == 500
    assert table.actions[-1]["ms"] == 10_000 + 400 - 100


def test_a_seat_in_two_tabs_has_one_claim_and_each_tab_its_own_allowance():
    table, ana, _ = duel(ben={"head_start": 200})
    slow_tab = table.watch(tokens=ana.tokens, round_trip=800)
    table.cue()
    ana.press(900, ana.right())
    slow_tab.press(550, ana.wrong())
    table.wait(3000)
    assert (claims(table), ana.outcomes, slow_tab.outcomes) == ([0], ["held"], ["repeat"])

    table.cue()
    ana.press(1000, ana.right(), claims=0)
    table.settle()
    assert table.actions[-1]["ms"] == 900

    slow_tab.close()
    assert table.host.shown(ana.player)["link"] == "good"


def test_an_exact_tie_goes_by_chance():
    winners = []
    for seed in range(40):
        table, ana, ben = duel(seed=seed)
        table.cue()
        ana.press(800, ana.right())
        ben.press(800, ben.right())
        table.settle()
        winners += claims(table)

    assert len(winners) == 40
    assert 12 <= sum(winners) <= 28


def test_when_everyone_touches_at_once_each_gets_a_reply_and_there_is_one_verdict():
    table = LiveTable()
    screens = [table.seat(round_trip=40 * number) for number in range(10)]
    table.start()
    table.write_takes = 5
    table.cue()
    for screen in screens:
        screen.press(800, screen.right())
    table.settle()

    assert len(claims(table)) == 1
    assert [screen.outcomes for screen in screens] == [["held"]] * 10
    assert len(table.host.latest["finish"]["paws"]) == 10


def test_storing_a_cue_takes_nothing_from_its_lead():
    table, ana, _ = duel()
    table.write_takes = 400

    assert table.cue() - ana.stream[-1][0] == 700


def test_a_quick_mover_cannot_spring_a_cue_on_those_still_watching_the_last_verdict():
    table, ana, ben = duel(options={"variant": "intermediate"})
    table.cue()
    ana.press(1000, ana.wrong())
    table.settle()
    ready_at = ben.play["ready_at"]

    assert ready_at > table.now + 3000
    assert table.cue() == ready_at == table.now + 700


@pytest.mark.parametrize(("ms", "claimed"), [(-200, 0), (300, -1)])
def test_a_press_before_the_cue_is_early_and_costs_nothing(ms, claimed):
    table, ana, _ = duel()
    table.cue()
    ana.press(ms, ana.wrong(), claims=claimed)
    ana.press(900, ana.right())
    table.settle()

    assert ana.outcomes == ["early", "held"]
    assert len(ana.view["held"][0]) == 1


def test_a_second_press_is_a_repeat_and_the_first_stands():
    table, ana, _ = duel()
    table.cue()
    ana.press(900, ana.wrong())
    ana.press(920, ana.right(), claims=850)
    table.settle()

    assert ana.outcomes == ["held", "repeat"]
    assert ana.view["held"] == [[], []]


def test_a_press_for_an_earlier_race_is_late_and_never_counts_for_this_one():
    table, ana, ben = duel()
    table.cue()
    old = {"step": ben.play["step"], "seat": 1, "race": ben.play["race"]["id"], "ms": 100}
    ana.press(900, ana.right())
    table.settle()
    table.wait(table.cue() + 200 - table.now)
    ben.send("press", pick=ben.right(), **old)
    table.wait(1000)

    assert (ben.outcomes, claims(table)) == (["late"], [0])


@pytest.mark.parametrize("pick", [{"at": "unicorn"}, {"at": 3}, {"at": "?", "names": 9}])
def test_a_press_on_nothing_is_refused_and_never_reaches_the_photo(pick):
    table, ana, ben = duel()
    table.cue()
    ben.press(500, pick)
    ana.press(900, ana.right())
    ben.press(1200, pick)
    table.wait(3000)

    assert ben.latest["refused"]["cause"] == "illegal"
    assert [paw["seat"] for paw in ana.latest["finish"]["paws"]] == [0]


@pytest.mark.parametrize(("ms", "seats"), [(1500, [0, 1]), (2200, [0])])
def test_a_slower_press_joins_the_photo_for_a_second_after_the_verdict(ms, seats):
    table, ana, ben = duel()
    table.cue()
    ana.press(1000, ana.right())
    ben.press(ms, ben.wrong())
    table.wait(4000)

    assert [paw["seat"] for paw in ana.latest["finish"]["paws"]] == seats
    assert (ben.outcomes, claims(table)) == (["late"], [0])


def test_a_win_once_shown_is_never_taken_back():
    table, ana, ben = duel()
    table.cue()
    ana.press(1000, ana.right())
    ben.press(1150, ben.right(), claims=500)  # It was stalled on the way.
    table.wait(4000)

    assert claims(table) == [0]
    assert {finish["paws"][0]["seat"] for finish in ben.received("finish")} == {0}


def test_a_grab_in_the_last_moment_of_a_look_counts_from_far_away():
    table, _, ben = look(mouse=True, ben={"round_trip": 600})
    ben.press(2499)
    table.settle()

    assert claims(table) == [1]


def test_the_wait_for_claims_in_flight_is_no_extra_time_for_the_nearest_player():
    table, ana, _ = look(mouse=True, ben={"round_trip": 600})
    ana.press(2600)

    assert table.settle() == 2500 + 400
    assert (ana.outcomes, claims(table)) == (["late"], [])


@pytest.mark.parametrize(("child", "winner"), [(3900, 1), (4100, 0)])
def test_a_head_start_is_taken_off_the_time(child, winner):
    table, ana, ben = duel(ben={"head_start": 3000})
    table.cue()
    ana.press(1000, ana.right())
    ben.press(child, ben.right())
    table.wait(6000)

    assert claims(table) == [winner]
    paw = next(paw for paw in ana.latest["finish"]["paws"] if paw["seat"] == 1)
    assert (paw["ms"], paw["head_start"], paw["counted"]) == (child, 3000, child - 3000)


def test_a_head_start_is_shown_to_all_and_lengthens_the_look():
    table, ana, ben = look(mouse=True, ben={"head_start": 3000})
    race = ana.play["race"]
    ana.press(1000)
    ben.press(3900)
    table.settle()

    assert ana.shown(ben.player)["head_start"] == 3000
    assert race["ends_at"] - race["show_at"] == 5500
    assert claims(table) == [1]


def test_a_head_start_changed_in_mid_race_counts_from_the_next():
    table, ana, ben = duel()
    table.cue()
    table.host.send("head-start", player=ben.player, ms=5000)
    ana.press(1000, ana.right())

    assert table.settle() == 1000 + PAINT_MARGIN


def test_speed_divides_the_games_times_but_not_the_allowance_or_a_measured_time():
    table, ana, _ = duel(speed=10, ben={"head_start": 2000, "round_trip": 100})
    show_at, race = table.cue(), ana.play["race"]
    cued_at = next(at for at, message in ana.stream if message.get("race"))
    ana.press(500, ana.right())

    assert (show_at - cued_at, race["ends_at"] - show_at) == (70, 3000 + 200)
    assert table.settle() == 500 + 200 + PAINT_MARGIN + 50
    assert table.actions[-1]["ms"] == 500


@pytest.mark.parametrize("seed", range(10))
def test_in_first_steps_a_slow_bot_keeps_its_time_but_keeps_nobody_waiting(seed):
    def round_with(childs_ms):
        table = LiveTable("specific", {"variant": "first-steps"}, bots=["random"], seed=seed)
        child = table.seat()
        table.start()
        table.cue()
        child.press(childs_ms, child.right())
        took = table.settle()
        touches = [action for action in table.actions if action["do"] == "touch"]
        return took, next(touch["ms"] for touch in touches if touch["seat"] != child.seat)

    (quick, bots_ms), (_, unhurried_ms) = round_with(100), round_with(29_000)

    # The bot takes longer if the child has taken the tile that it wanted.
    assert quick <= 2200 and bots_ms >= unhurried_ms
