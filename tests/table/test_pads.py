"""Several players on one screen: a board each, or one board with a pad each."""

from functools import partial
from random import Random

import pytest

from quickpaws.games.specific.model import Choose, Roll, Touch
from tests.support.table_positions import (
    ANA_HAS_THE_COW,
    COW,
    LAND,
    SHARK,
    TILES,
    claims,
    events,
    picking,
    tablet,
)
from tools.harness.table import LiveTable


def touch(table, screen, at, tile):
    """Touch the shared board `at` ms after the cue, for whichever seat is shown as picking."""
    table.wait(screen.play["race"]["show_at"] + at - table.now)
    offer = screen.play["picking"]
    return offer and screen.refusal("pick", seat=offer["seat"], pick={"at": tile}) is None


def first_steps():
    table, screen = tablet(options={"variant": "first-steps"})
    table.dice.loaded.append(LAND)
    screen.take_turn(dice=["environment"])
    return table, screen


def test_a_touch_on_ones_own_board_needs_no_pick_and_no_time_is_added():
    table, screen = tablet()
    table.cue(COW)
    screen.press(810, {"at": "cow"}, seat=0)
    screen.press(800, {"at": "cow"}, seat=1)
    table.settle()

    paws = screen.latest["finish"]["paws"]
    assert [(paw["seat"], paw["counted"]) for paw in paws] == [(1, 800), (0, 810)]
    assert not any(play["picking"] for play in screen.received("play"))


def test_two_right_tiles_touched_together_on_two_boards_both_count():
    table, screen = first_steps()
    screen.press(800, {"at": "cow"}, seat=0)
    screen.press(800, {"at": "tiger"}, seat=1)
    table.settle()

    assert screen.view["held"] == [["cow"], ["tiger"]]


def test_the_first_pad_earns_the_pick():
    table, screen = tablet()
    table.cue(COW)
    screen.press(810, seat=0)
    screen.press(800, seat=1)
    offer = picking(table)

    assert (offer["seat"], offer["misty"], len(offer["picks"])) == (1, True, 28)
    assert screen.refusal("pick", seat=0, pick={"at": "cow"}) == "stale"
    assert screen.refusal("pick", seat=1, pick={"at": "unicorn"}) == "illegal"
    assert screen.refusal("pick", seat=1, pick={"at": "cow"}) is None
    table.settle()
    assert screen.view["held"] == [[], ["cow"]]


def test_no_pick_in_time_is_an_error():
    table, screen = tablet(*ANA_HAS_THE_COW)
    table.cue(SHARK)
    screen.press(800, seat=0)
    ends_at = picking(table)["ends_at"]
    table.settle()

    assert table.now == ends_at + 100  # A pick made at the last moment has to travel.
    assert [(e["seat"], e["outcome"]) for e in events(screen, "touched")] == [(0, "no-pick")]


def test_the_pick_follows_the_press_at_once_though_the_claim_waits_out_a_head_start():
    table, screen = tablet(*ANA_HAS_THE_COW, seats=3)
    table.host.send("head-start", player=2, ms=2250)
    table.cue(SHARK)
    screen.press(800, seat=0)
    screen.press(1250, seat=1)

    assert touch(table, screen, 1400, "shark")
    assert claims(table) == [0]
    table.settle()
    assert screen.view["held"] == [["cow", "shark"], [], []]


def test_a_head_start_lengthens_the_pick_and_can_overtake():
    table, screen = tablet()
    table.host.send("head-start", player=1, ms=2000)
    table.cue(COW)
    screen.press(800, seat=0)
    screen.press(3300, seat=1)  # Her clock stood for 600 ms while he picked.
    assert touch(table, screen, 1400, "cow")
    offer = picking(table)
    assert (offer["seat"], offer["ends_at"] - table.now) == (1, 100 + 1200 + 2000)
    assert touch(table, screen, 3900, "cow")

    paws = screen.latest["finish"]["paws"]
    assert [(p["seat"], p["counted"], p["overtook"]) for p in paws] == [
        (1, 1300, True),
        (0, 1400, False),
    ]


def test_a_head_start_that_decides_a_tile_is_shown_at_once_in_first_steps():
    table = LiveTable(options={"variant": "first-steps"})
    ana, ben = table.seat(), table.seat(head_start=1000)
    table.start()
    table.dice.loaded.append(LAND)
    ana.take_turn(dice=["environment"])
    ana.press(800, {"at": "cow"})
    ben.press(1500, {"at": "cow"})
    paws = table.until(lambda: ana.latest.get("finish"))["paws"]

    assert [(paw["seat"], paw["overtook"]) for paw in paws] == [(1, True)]
    assert ana.play["race"]


@pytest.mark.parametrize(
    ("reach", "grandma", "winner"),
    [(300, 1390, 2), (300, 1410, 0), (1000, 1790, 2), (1000, 1810, 0)],
)
def test_a_pad_counts_later_by_its_reach_and_by_600_ms_at_least(reach, grandma, winner):
    table = LiveTable()
    screen, far = table.seat(2), table.seat(round_trip=300)
    table.start()
    table.cue(COW)
    screen.press(800, seat=0)
    far.press(grandma, {"at": "cow"})
    assert touch(table, screen, 800 + reach, "cow")
    table.wait(2000)

    assert claims(table) == [winner]


def test_a_double_tap_on_a_wrong_tile_after_two_pads_costs_nobody():
    table, screen = tablet(*ANA_HAS_THE_COW)
    table.cue(SHARK)
    screen.press(800, seat=0)
    screen.press(850, seat=1)

    assert touch(table, screen, 1400, "tiger")
    assert not touch(table, screen, 1650, "tiger")
    assert picking(table)["seat"] == 1
    assert screen.outcomes == ["held", "held", "unclear"]
    assert touch(table, screen, 2500, "shark")
    assert (screen.view["held"], screen.view["owing"]) == ([["cow"], ["shark"]], [])


def test_in_first_steps_pads_take_their_picks_one_at_a_time():
    table, screen = first_steps()
    screen.press(800, seat=1)
    screen.press(820, seat=0)
    assert touch(table, screen, 1400, "cow")
    assert not touch(table, screen, 1410, "tiger")

    assert picking(table)["seat"] == 0
    assert {"at": "cow"} not in picking(table)["picks"]
    assert touch(table, screen, 2500, "tiger")
    assert screen.view["held"] == [["tiger"], ["cow"]]


def test_two_screens_with_pads_pick_at_the_same_time():
    table = LiveTable()
    kitchen, attic = table.seat(2), table.seat(2)
    table.start()
    table.cue(COW)
    kitchen.press(800, seat=0)
    attic.press(900, seat=2)
    table.wait(2000)

    assert (kitchen.play["picking"]["seat"], attic.play["picking"]["seat"]) == (0, 2)


def stray(table, screen, at, tile):
    """Report a touch that the board refused `at` ms after the cue."""
    race = screen.play["race"]
    table.wait(race["show_at"] + at - table.now)
    assert screen.refusal("stray", seat=0, race=race["id"], pick={"at": tile}) is None


def first_steps_with_tiles(seats=2, head_start=0):
    """Return a table in a race for a land animal, in which everyone has a tile to lose."""
    water = Choose(0, ("environment",)), Roll(environment="water")
    won = [Touch(seat, tile) for seat, tile in enumerate(["shark", "crab", "krill"][:seats])]
    table, screen = tablet(TILES, *water, *won, options={"variant": "first-steps"}, seats=seats)
    table.host.send("head-start", player=1, ms=head_start)
    table.dice.loaded.append(LAND)
    screen.take_turn(dice=["environment"])
    table.until(lambda: screen.play["race"])
    return table, screen


@pytest.mark.parametrize(("wrong", "own"), [(400, 600), (50, 950), (900, 1250)])
def test_nobody_pays_for_a_wrong_touch_that_another_touch_follows(wrong, own):
    table, screen = tablet(*ANA_HAS_THE_COW)
    table.cue(SHARK)
    screen.press(800, seat=0)
    assert touch(table, screen, 800 + wrong, "tiger")
    stray(table, screen, 800 + own, "shark")

    assert screen.outcomes == ["held", "unclear"]
    screen.press(3000, seat=0)
    assert touch(table, screen, 3600, "shark")
    table.settle()
    assert screen.view["held"] == [["cow", "shark"], []]
    assert screen.latest["finish"]["paws"][0]["counted"] == 3000 + 600 + 600


def test_a_wrong_tile_that_is_tapped_twice_is_an_error_after_400_ms():
    table, screen = tablet(*ANA_HAS_THE_COW)
    table.cue(SHARK)
    screen.press(800, seat=0)
    assert touch(table, screen, 1400, "tiger")
    stray(table, screen, 1550, "tiger")

    assert table.settle() == 1800
    assert screen.view["owing"] == [0]


def test_a_pick_during_which_a_touch_was_refused_costs_nothing():
    table, screen = first_steps_with_tiles()
    screen.press(800, seat=0)
    assert touch(table, screen, 1400, "cow")
    screen.press(1550, seat=1)
    stray(table, screen, 1850, "tiger")
    table.wait(3000)

    assert screen.outcomes == ["held", "held", "unclear"]
    assert (screen.view["touched"], screen.view["owing"]) == ([0], [])


def test_a_wrong_tile_tapped_again_in_the_next_pick_costs_only_the_first_player():
    table, screen = first_steps_with_tiles()
    screen.press(800, seat=0)
    assert touch(table, screen, 1400, "eagle")
    screen.press(1500, seat=1)
    assert touch(table, screen, 2200, "eagle")
    table.wait(3000)

    assert (screen.view["touched"], screen.view["owing"]) == ([0], [0])


def test_pressing_again_after_an_unclear_pick_does_not_pass_a_pad_that_waits():
    table, screen = tablet()
    table.cue(COW)
    screen.press(800, seat=0)
    screen.press(850, seat=1)
    assert touch(table, screen, 1400, "tiger")
    screen.press(1450, seat=0)

    assert picking(table)["seat"] == 1


def test_a_touch_on_another_screen_excuses_nothing():
    table = LiveTable()
    kitchen, attic = table.seat(2), table.seat()
    table.start(*ANA_HAS_THE_COW)
    table.cue(SHARK)
    kitchen.press(800, seat=0)
    assert touch(table, kitchen, 1400, "tiger")
    attic.send("stray", seat=2, race=attic.play["race"]["id"], pick={"at": "ant"})
    table.settle()

    assert kitchen.view["owing"] == [0]


def test_a_mistake_is_sent_until_the_next_race_also_after_a_restart():
    table, screen = first_steps_with_tiles()
    screen.press(800, {"at": "eagle"}, seat=0)
    screen.press(900, {"at": "cow"}, seat=1)
    table.settle()
    table.restart()
    table.until(lambda: "play" in screen.latest and not screen.table["paused"])

    assert [(one["seat"], one["tile"]) for one in screen.play["mistakes"]] == [(0, "eagle")]
    table.cue()
    assert screen.play["mistakes"] == []


def scuffle(seed):
    """Play a race of children who touch within a second of their pad, and with no pad at all.

    Return the penalized touches, and every touch as (child, tile, the seat that it counted for).
    """
    rng = Random(seed)
    seats = rng.randint(2, 3)
    table, screen = first_steps_with_tiles(seats, head_start=rng.choice([0, 2250]))
    race, tiles = screen.play["race"], ["cow", "tiger", "ant", "eagle", "bat", "fly"]
    pads, touches = set(), []

    def press(child):
        if screen.play["race"] and child not in pads:
            pads.add(child)
            screen.press(table.now - race["show_at"], seat=child)
            table.at(table.now + rng.uniform(50, 990), partial(tap, child, rng.choice(tiles)))

    def tap(child, tile):
        offer, pick = screen.play["picking"], {"at": tile}
        counts = bool(offer) and pick in offer["picks"]
        touches.append((child, tile, offer["seat"] if counts else None))
        if counts:
            screen.send("pick", seat=offer["seat"], pick=pick)
        else:
            screen.send("stray", seat=0, race=race["id"], pick=pick)

    def hear(message):
        if message["type"] == "heard" and message["outcome"] in ("unclear", "beaten"):
            pads.remove(message["seat"])

    screen.on_message = hear
    for child in range(seats):
        for _ in range(2):
            table.at(race["show_at"] + rng.uniform(0, 4000), partial(press, child))
        for _ in range(rng.randint(0, 2)):
            at = race["show_at"] + rng.uniform(0, 4000)
            table.at(at, partial(tap, child, rng.choice(tiles)))
    table.wait(12_000)
    return [event for event in events(screen, "touched") if event["owes"]], touches


def test_nobody_pays_for_a_touch_that_was_refused_or_was_another_childs():
    penalties = 0
    for seed in range(100):
        paid, touches = scuffle(seed)
        for seat, tile in ((event["seat"], event["tile"]) for event in paid):
            assert (seat, tile) in {(child, at) for child, at, _ in touches}, seed
            assert (seat, tile) in {(owner, at) for _, at, owner in touches}, seed
        penalties += len(paid)
    assert penalties > 10


@pytest.mark.parametrize("seed", range(60))
def test_in_any_order_of_taps_a_touch_counts_only_for_the_seat_shown_as_picking(seed):
    rng = Random(seed)
    seats, variant = rng.randint(2, 4), rng.choice(["standard", "first-steps"])
    table, screen = tablet(seats=seats, options={"variant": variant, "keep_hunting": seed % 2 == 0})
    table.host.send("head-start", player=rng.randrange(seats), ms=rng.choice([0, 2250]))
    table.cue()
    table.wait(700)
    race, made, opened, tile = screen.play["race"]["id"], set(), set(), None
    while screen.play["race"] and table.now < 20_000:
        offer = screen.play["picking"]
        if rng.random() < 0.4:
            screen.press(table.now - screen.play["race"]["show_at"], seat=rng.randrange(seats))
        elif offer:
            if tile is None or rng.random() < 0.7:  # Or else it is a double tap.
                tile = rng.choice([screen.right(), screen.wrong()])["at"]
            if screen.refusal("pick", seat=offer["seat"], pick={"at": tile}) is None:
                made.add((offer["seat"], tile))
        table.wait(rng.choice([0, 30, 250, 600]))
    table.wait(60_000 if screen.play["race"] else 0)

    shown = [(at, m["picking"]) for at, m in screen.stream if m["type"] == "play"]
    closed_at = last = None
    for at, offer in shown:
        if offer and offer["seat"] != last and last is not None:
            assert closed_at is not None and at - closed_at >= 499, "a double tap could land here"
        if offer:
            last, closed_at = offer["seat"], None
            opened.add(last)
        elif closed_at is None:
            closed_at = at
    touches = [action for action in table.actions if action["do"] == "touch"]
    assert opened
    for action in touches:
        assert (
            (action["seat"], action["tile"]) in made
            if action.get("tile")
            else action["seat"] in opened
        )
    assert all(heard["race"] == race for heard in screen.received("heard"))
