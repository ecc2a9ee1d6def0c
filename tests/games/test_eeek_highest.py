"""The house rule `highest`, in the rules, records, bots and marks."""

import json
from itertools import cycle, islice
from random import Random

import msgspec
import pytest

import quickpaws
from quickpaws import RuleError, TimeUp, eeek, record, story
from quickpaws.bots import seat_bot
from quickpaws.eeek import Flip, Matched, Missed, Move, Stop
from quickpaws.games import EEEK
from quickpaws.games.eeek.model import Options
from tests.support.eeek_positions import position
from tests.support.play import play
from tools.harness.table import LiveTable

each_range = pytest.mark.parametrize("highest", [10, 20, 100])
TO_10 = Options(highest=10)


def printed_on(card, highest):
    """The model of the rule: count through the cards, and start again after `highest`."""
    return list(islice(cycle(range(1, highest + 1)), card))[-1]


def wanted(category, to_beat, highest):
    return {
        "higher": range(to_beat + 1, highest + 1),
        "lower": range(1, to_beat),
        "odd": range(1, highest + 1, 2),
        "even": range(2, highest + 1, 2),
    }[category]


@each_range
def test_random_games_are_judged_and_marked_as_the_model_says(highest):
    equal = forced = 0
    for seed in range(30):
        for before, action, _, events in play("eeek", 2 + seed % 5, {"highest": highest}, seed):
            if not isinstance(action, TimeUp | Flip):
                continue
            cell = action.cell if isinstance(action, Flip) else before.look
            last = [*before.piles[before.turn], *before.hand][-1]
            number, to_beat = printed_on(before.grid[cell], highest), printed_on(last, highest)
            fits = number in wanted(before.dice.category, to_beat, highest)
            equal += number == to_beat and before.dice.category in ("higher", "lower")
            if isinstance(action, TimeUp):
                assert isinstance(events[0], Matched if fits else Missed)
                assert not fits or events[0].card == before.grid[cell]
                assert EEEK.mark_pass(before, fits).right
                assert not EEEK.mark_pass(before, not fits).right
            elif cell in before.face_up:
                if before.hand or wanted(before.dice.category, to_beat, highest):
                    assert EEEK.mark(before, action).right == fits
                else:
                    forced += 1
                    assert EEEK.mark(before, action) is None
    assert (equal > 5) == (highest < 100)
    assert forced or highest == 100


@each_range
def test_a_record_and_a_view_both_carry_the_rule(highest):
    rng, match = Random(highest), quickpaws.start("eeek", options={"highest": highest}, seed=1)
    while not match.winners:
        guess = quickpaws.from_view(match.view, seed=1)
        assert guess.view == match.view
        if match.view.phase == "look":
            assert type(guess.apply(TimeUp())[0]) is type(match.copy().apply(TimeUp())[0])
        match.apply(rng.choice([a for a in match.legal_actions() if type(a) is not eeek.Grab]))

    assert quickpaws.read(match.record()).view == match.view
    assert match.view.highest == highest


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (50, "cannot be 50; it may be 10, 20, 100"),
        (0, "cannot be 0; it may be 10, 20, 100"),
        (True, "must be a whole number, not true or false"),
        (10.0, "must be a whole number, not a decimal number"),
        (100.0, "must be a whole number, not a decimal number"),
        ("10", "must be a whole number, not text"),
        (None, "must be a whole number, not null"),
    ],
)
def test_any_other_value_is_refused(value, cause):
    with pytest.raises(RuleError) as refused:
        quickpaws.start("eeek", options={"highest": value})

    assert str(refused.value) == f'"highest" {cause}'


def test_a_view_from_an_earlier_release_is_of_the_printed_game():
    sent = msgspec.to_builtins(quickpaws.start("eeek", seed=1).view)
    del sent["highest"]
    view = msgspec.convert(sent, eeek.View)

    assert quickpaws.from_view(view).options == {"target": 10}
    with pytest.raises(RuleError, match="the view's highest is 100, but the options say 10"):
        quickpaws.from_view(view, options={"highest": 10})


@pytest.mark.parametrize(("highest", "written"), [(100, {}), (20, {"highest": 20})])
def test_a_tables_record_names_the_rule_only_if_it_is_used(highest, written):
    table = LiveTable("eeek", {"target": 10, "mice": 12, "highest": highest}, bots=["easy"])
    table.seat()
    table.start()

    [header] = [entry for entry in table.stored.log if entry.kind == "header"]
    assert json.loads(header.body)["options"] == {"target": 10, "mice": 12, **written}


@pytest.mark.parametrize(("highest", "first", "second"), [(10, 7, 2), (20, 17, 2)])
def test_the_story_names_the_numbers_that_the_players_saw(highest, first, second):
    deal = eeek.Deal((*range(21, 101), *range(1, 21)), (42,), 14)
    match = quickpaws.start("eeek", options={"highest": highest, "mice": 1}, deal=deal)
    turn = eeek.Roll(1, "up", "odd"), Move(0, 15), Flip(0, 16), TimeUp()
    for action in (*turn, Flip(0, 21), eeek.Grab(1, 21)):
        match.apply(action)

    told = "\n".join(story.tell(record.steps(match.record())))

    assert f"column 5: number {first}.\n  Number {first} matches." in told
    assert f"catches the mouse on number {second}." in told
    *_, last = record.steps(match.record())
    assert EEEK.summary(last.state)["piles"] == ((57, 37), (58, 42))


def choices(state, level):
    bots = [seat_bot(EEEK, level, 0, Random(seed)) for seed in range(20)]
    return {bot.choose(EEEK.view(state), EEEK.moves(state, 0)) for bot in bots}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_compares_numbers_and_never_flips_an_equal_one(level):
    cards = {8: 95, 13: 19, 15: 27, 20: 82}
    assert choices(position(cards, top=45, options=TO_10), level) == {Flip(0, 15)}
    at_the_top = position({13: 90}, hand=(10,), taken=(8,), top=5, options=TO_10)
    assert choices(at_the_top, level) == {Stop(0)}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_counts_two_equal_numbers_as_one_card(level):
    # Cell 8 is beside two sevens, and cell 20 beside a six and an eight. All else is too low.
    low = iter([n for n in range(1, 101) if 1 <= n % 10 <= 4])
    cards = {cell: next(low) for cell in range(36)} | {2: 7, 7: 17, 21: 36, 26: 48}
    state = position(cards, top=5, phase="move", options=TO_10)

    assert choices(state, level) == {Move(0, 20)}
