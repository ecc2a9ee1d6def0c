"""Paces, pauses, restarts and absent players."""

import pytest

from tests.support.table_positions import (
    ANA_HAS_THE_COW,
    COW,
    SHARK,
    claims,
    duel,
    events,
    look,
    overlooked,
)
from tools.harness.table import LiveTable

MINUTE = 60_000


def verbs(table):
    return [action["do"] for action in table.actions]


@pytest.mark.parametrize(
    ("pace", "hunt", "looking", "choice"),
    [
        ("quick", 15_000, 1800, 15_000),
        ("normal", 30_000, 2500, 30_000),
        ("gentle", 60_000, 4000, 60_000),
    ],
)
def test_a_pace_sets_the_hunt_the_look_and_the_time_for_a_choice(pace, hunt, looking, choice):
    table, ana, _ = duel(pace=pace)
    table.until(lambda: ana.play["race"])
    assert table.now == choice
    assert table.settle() == hunt + 100
    assert verbs(table) == ["deal", "roll", "time-up"]

    assert look(mouse=False, pace=pace)[0].settle() == looking + 100


@pytest.mark.parametrize("settings", [{"pace": "untimed"}, {"absent": "wait"}])
def test_choices_can_have_no_time_limit(settings):
    table, ana, _ = duel(**settings)
    table.wait(10 * MINUTE)

    assert (ana.play["limit_at"], verbs(table)) == (None, ["deal"])


def test_a_throw_waits_until_everyone_has_seen_the_last_verdict():
    table, ana, ben = duel()
    table.cue()
    ana.press(900, ana.right())
    table.settle()
    ready_at = ben.play["ready_at"]
    ben.take_turn()
    assert ben.refusal("throw", step=ben.play["step"], seat=1) == "stale"
    table.until(lambda: ben.play["race"])

    assert table.now == ready_at


def test_a_move_that_is_waiting_its_moment_is_dropped_by_a_pause():
    table, ana, ben = duel(options={"variant": "first-steps"})
    table.cue()
    ana.press(500, ana.wrong())
    ben.press(600, ben.wrong())
    table.settle()
    assert ben.take_turn()
    pause_and_resume(table)
    table.wait(8000)

    assert verbs(table)[-1] == "touch"
    assert ben.play["moves"][0]["do"] == "choose"


def test_a_pause_stops_every_clock_and_play_resumes_after_a_countdown():
    table, ana, ben = duel()
    ben.send("pause")
    table.wait(5 * MINUTE)
    assert (ana.table["paused"], ana.play["roller"], verbs(table)) == (True, None, ["deal"])
    assert ana.refusal("throw", step=1, seat=0) == "stale"

    ana.send("resume")
    assert ana.table["resumes_at"] == table.now + 3000
    table.wait(3000)
    assert (ana.table["paused"], ana.play["limit_at"]) == (False, table.now + 30_000)


def test_a_pause_in_the_countdown_cancels_it_and_outlives_a_restart():
    table, ana, _ = duel()
    for kind in ("pause", "resume", "pause"):
        ana.send(kind)
    assert ana.table["resumes_at"] is None
    table.restart()
    table.wait(MINUTE)

    assert (ana.table["paused"], ana.table["resumes_at"]) == (True, None)


def pause_and_resume(table):
    table.host.send("pause")
    table.host.send("resume")


@pytest.mark.parametrize("interrupt", [pause_and_resume, LiveTable.restart])
def test_a_break_in_a_hunt_costs_nobody_anything(interrupt):
    table, ana, ben = duel(start=ANA_HAS_THE_COW)
    table.cue(SHARK)
    table.wait(1200)
    ben.press(6000, ben.right())
    interrupt(table)
    table.wait(8000)

    assert verbs(table)[-2:] == ["roll", "time-up"]
    assert (ana.view["held"], ana.view["owing"]) == ([["cow"], []], [])
    assert (ben.outcomes, ana.play["roller"]) == (["late"], 0)


@pytest.mark.parametrize("interrupt", [pause_and_resume, LiveTable.restart])
def test_after_a_break_a_look_is_opened_again_in_full(interrupt):
    table, ana, ben = look(mouse=True)
    first = ana.play["race"]["id"]
    ana.press(4000)
    table.wait(1000)
    interrupt(table)
    race = table.until(lambda: ben.latest.get("play", {}).get("race"))
    ben.press(2400)
    table.settle()

    assert race["id"] != first
    assert (ana.outcomes, claims(table), verbs(table).count("flip")) == (["late"], [1], 1)
    sent = [picture for message in ben.received("pictures") for picture in message["pictures"]]
    assert len({picture["svg"] for picture in sent if picture["card"] == 10}) == 1


def test_a_pause_that_crosses_with_the_winning_pick_does_not_freeze_the_next_game():
    table, ana, ben = duel(options={"target": 2}, start=ANA_HAS_THE_COW)
    table.cue(SHARK)
    ana.press(500)
    table.until(lambda: ana.play["picking"])
    table.write_takes = 5
    ana.send("dress", player=ana.player, name="Ana")
    ben.send("pause")
    ana.send("pick", seat=0, pick={"at": "shark"})
    table.until(lambda: ana.table["status"] == "over")
    ana.send("again", number=1)
    table.wait(20)

    assert (ana.table["number"], ana.table["paused"]) == (2, False)


@pytest.mark.parametrize(("fault", "held"), [("lost", []), ("uncertain", ["cow"])])
def test_a_failed_write_shows_nothing_that_was_not_stored(fault, held):
    table, ana, _ = duel()
    table.cue(COW)
    ana.press(500, ana.right())
    table.write_fault = fault
    table.wait(10_000)

    assert events(ana, "touched") == ana.received("finish") == []
    assert (ana.view["held"][0], ana.play["roller"]) == (held, 1)


@pytest.mark.parametrize("wait", [0, 500, 1400, 4000])
def test_a_reload_in_any_phase_gives_back_the_seat_and_the_present_but_not_the_past(wait):
    table, ana, _ = duel(ana={"host": "the-token-of-the-host"})
    table.cue()
    ana.press(500)
    table.wait(wait)
    you, play, actions = ana.latest["you"], ana.play, table.actions
    ana.reload()

    assert (ana.latest["you"], ana.play) == (you, play | {"events": []})
    assert you["host"] and table.actions == actions


def test_a_silent_socket_shows_as_away_within_ten_seconds_and_races_stop_waiting():
    for asleep_at in range(0, 9000, 250):
        table, ana, ben = duel(ben={"round_trip": 600, "head_start": 3000})
        table.wait(asleep_at)
        ben.silent = True
        table.until(lambda ana=ana: ana.shown(1)["link"] == "away", within=10_000)
    table.cue()
    ana.press(900, ana.right())

    assert table.settle() == 900


def test_a_server_that_stalls_does_not_take_its_players_for_away():
    table, ana, _ = duel()
    table.wait(MINUTE)
    heard = len(ana.received("table"))

    table.now += 20_000
    table.wait(1000)

    assert len(ana.received("table")) == heard


def test_a_phone_that_slept_for_five_minutes_has_its_seat_back():
    table, ana, ben = duel(absent="wait")
    ben.silent = True
    table.wait(5 * MINUTE)
    assert ben.connection is None
    woken = table.watch(tokens=ben.tokens)

    assert (woken.seat, ana.shown(1)["link"]) == (1, "good")


def test_the_host_can_wait_for_an_absent_player_and_then_skip_them():
    table, ana, ben = duel(absent="wait")
    ana.close()
    table.wait(5 * MINUTE)
    assert verbs(table) == ["deal"]

    table.host.send("arrange", absent="skip")
    assert ben.play["race"]


def test_skipping_leaves_time_for_a_reload_and_then_makes_the_harmless_move():
    table, ana, ben = duel("eeek", {"mice": 0})
    ana.close()
    table.wait(4999)
    assert verbs(table) == ["deal"]

    table.until(lambda: ben.play["roller"] == 1, within=20_000)
    assert verbs(table).count("flip") == 1


def test_nobody_waits_for_a_player_who_has_left():
    _, ana, ben = duel(absent="wait")
    ana.send("leave", player=ana.player)

    assert ben.play["race"]


def test_the_last_person_to_leave_stops_the_bots_at_once_and_can_come_back():
    table = LiveTable(bots=["expert"])
    ana, stranger = table.seat(), table.watch()
    player = ana.player
    table.start()
    table.host.send("arrange", locked=True)

    ana.send("leave", player=player)
    assert ana.table["paused"]
    ana.reload()
    assert (ana.latest["you"]["left"], "left" in stranger.latest["you"]) == ([player], False)
    assert stranger.refusal("readmit", player=player) == "not-host"

    assert ana.refusal("readmit", player=player) is None
    assert ana.latest["you"] == {"type": "you", "players": [player], "host": False}
    table.until(lambda: not ana.table["paused"])


def test_a_removed_player_cannot_readmit_themselves():
    table, ana, _ = duel()
    player = ana.player
    table.host.send("remove", player=player)

    assert ana.refusal("readmit", player=player) == "not-host"


def test_a_hunt_does_not_outlast_its_hunters():
    table, ana, ben = duel(options={"keep_hunting": True})
    ben.close()
    table.wait(6000)
    table.cue()
    ana.press(900, ana.wrong())

    assert table.settle() == 900


def test_a_stand_in_plays_until_its_player_is_back_even_in_a_pause():
    table, ana, ben = duel(absent="bot")
    ana.close()
    table.until(lambda: claims(table))
    assert (claims(table), ben.shown(0)["stand_in"]) == ([0], True)

    ben.send("pause")
    ana.open()
    assert not ben.shown(0)["stand_in"]
    ben.send("resume")
    table.wait(3 * MINUTE)
    assert claims(table) == [0]


def test_a_removed_bot_stops_racing():
    table = LiveTable(bots=["expert", "expert"])
    table.seat()
    table.start()
    table.host.send("remove", player=0)
    table.until(lambda: table.host.view["winners"])

    assert set(claims(table)) == {1}


def test_an_invitation_passes_an_absent_seat_to_another_device_once():
    table, ana, ben = duel()
    token = table.new_token()
    assert table.host.refusal("invite", player=1, token=token) == "not-now"
    ben.close()
    assert ana.refusal("invite", player=1, token=token) == "not-yours"
    assert table.host.refusal("invite", player=1, token=ana.tokens[0]) == "taken"
    assert table.host.refusal("invite", player=1, token=token) is None
    assert ana.refusal("sit", token=token) == "taken"
    table.restart()
    laptop = table.watch(tokens=[token])
    ben.open()

    assert (laptop.seats, ben.seats) == ([1], [])


def test_a_player_can_move_their_own_seat_to_another_device():
    table, ana, _ = duel()
    token = table.new_token()
    ana.send("invite", player=0, token=token)

    assert (table.watch(tokens=[token]).seats, ana.seats) == ([0], [])


@pytest.mark.parametrize("absent", ["wait", "skip", "bot"])
def test_a_deserted_table_stops_leaves_no_timer_and_goes_on_a_month_later(absent):
    table = LiveTable("eeek", bots=["normal"], absent=absent)
    ana = table.seat()
    table.start()
    ana.close()
    table.host.close()
    table.wait(10_000)
    actions = table.actions
    assert table.room.idle and table.room.deadline == float("inf")

    table.wait(30 * 24 * 60 * MINUTE)
    table.restart()
    ana.open()
    assert (table.actions, ana.table["resumes_at"]) == (actions, table.now + 1000)
    table.until(lambda: ana.take_turn() or table.actions != actions)
    assert not ana.table["paused"]


@pytest.mark.parametrize("game", ["specific", "eeek"])
def test_bots_alone_play_one_game_to_its_end_unwatched_and_across_a_restart(game):
    table = LiveTable(game, bots=["random", "easy", "expert"])
    table.start()
    table.host.close()
    table.wait(20_000)
    table.restart()
    table.wait(120 * MINUTE)

    assert (table.room.status, table.room.setup.number, table.room.idle) == ("over", 1, True)


def test_a_pause_waits_for_the_verdict_so_it_cannot_undo_a_false_grab():
    table, ana, ben = overlooked(mouse=False)
    ana.grab()
    ana.send("pause")
    table.until(lambda: ben.table["paused"])

    assert ben.view["sitting_out"] == [2, 0]
