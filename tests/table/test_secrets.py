"""Hidden things leave no trace in what is sent, or in when it is sent."""

import json
from random import Random

import pytest

from quickpaws.games.eeek.model import Roll
from tests.support.table_positions import WALK, cards, duel, events
from tools.harness.table import LiveTable


def play_out(deal, bots, seed, minutes=2):
    """Return the table, and the timed streams of players, a spectator and a returning player."""
    table = LiveTable("eeek", {"mice": len(deal.mice)}, bots=bots, seed=seed, camouflage="hard")
    ana, ben = table.seat(head_start=500), table.seat(round_trip=300)
    table.start(deal)
    for screen in (ana, ben):
        screen.stream.clear()
        screen.on_message = lambda m, s=screen: m["type"] == "play" and s.take_turn()
        screen.reload()
    for _ in range(minutes * 3):
        table.wait(20_000)
        ben.reload()
    return table, [ana.stream, ben.stream, table.host.stream]


def pictures(stream):
    return {p["card"]: p for _, m in stream if m["type"] == "pictures" for p in m["pictures"]}


@pytest.mark.parametrize("bots", [(), ("random", "easy", "normal", "expert")])
@pytest.mark.parametrize("seed", range(3))
def test_face_down_cards_and_the_draw_pile_leave_no_trace(bots, seed):
    rng = Random(seed)
    order, mice = rng.sample(range(1, 101), 100), rng.sample(range(1, 101), 12)
    table, streams = play_out(cards(*mice, order=order), bots, seed)
    seen = {*pictures(streams[0])}
    unseen = [card for card in order if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    other = cards(*mice, order=[swap.get(card, card) for card in order])

    assert len(table.actions) > 30 and len(unseen) > 50
    assert play_out(other, bots, seed)[1] == streams


@pytest.mark.parametrize("bots", [(), ("random", "easy", "normal"), ("expert",)])
def test_a_mouse_that_nobody_grabs_leaves_no_trace_but_its_picture(bots):
    compared = 0
    for seed in range(8 if bots else 2):
        order = Random(seed).sample(range(1, 101), 100)
        table, plain = play_out(cards(order[-1], order=order), bots, seed, minutes=1)
        for card in [event["card"] for event in events(table.host, "flipped")][:3]:
            mousy, streams = play_out(cards(card, order=order), bots, seed, minutes=1)
            if events(mousy.host, "caught"):
                continue
            compared += 1
            assert "mouse" in pictures(streams[0])[card]["things"]
            assert list(map(without(card), streams)) == list(map(without(card), plain))

    assert compared >= 3


def without(card):
    def blank(message):
        if message["type"] != "pictures":
            return message
        return message | {
            "pictures": [card if p["card"] == card else p for p in message["pictures"]]
        }

    return lambda stream: [(at, blank(message)) for at, message in stream]


def test_a_card_turned_face_down_again_is_never_sent_again():
    order = [*range(1, 10), 98, *range(11, 98), 10, 99, 100]
    start = cards(order=order), Roll(1, "down", "odd"), WALK[1]
    table, ana, ben = duel("eeek", {"mice": 0}, start=start)
    table.cue()
    assert ana.view["grid"][9] == 98
    for screen in (ana, ben):
        screen.stream.clear()
    table.settle()
    ben.reload()
    table.restart()
    newcomer = table.watch()
    table.wait(5000)

    for screen in (ana, ben, newcomer):
        assert screen.view["grid"][9] == 0
        assert 98 not in numbers_in([message for _, message in screen.stream])


def numbers_in(messages):
    found = set()
    json.loads(json.dumps(messages), parse_int=lambda digits: found.add(int(digits)))
    return found


def test_each_picture_is_sent_once_and_before_the_play_that_shows_it():
    _, (stream, *_) = play_out(cards(), (), seed=0)
    sent = []
    for _, message in stream:
        if message["type"] == "pictures":
            sent += [picture["card"] for picture in message["pictures"]]
        elif message["type"] == "play":
            view = message["view"]
            shown = {*view["grid"], *view["hand"], *(pile["top"] for pile in view["piles"])}
            assert shown - {0, None} <= set(sent)

    assert len(sent) == len(set(sent)) > 5
