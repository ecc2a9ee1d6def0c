"""A match made from a view: it fits what was seen, and knows nothing more."""

import copy
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import quickpaws
from quickpaws import Chance, RecordError, RuleError, TimeUp, eeek, from_view, specific
from quickpaws.games import GAMES
from tests.support.hidden import reshuffled
from tests.support.play import SETUPS, choose, listed, play

PHASES = {
    "specific": {"deal", "choose", "roll", "race", "give-back", "over"},
    "eeek": {"deal", "roll", "move", "flip", "look", "decide", "over"},
}


def positions(name):
    """Yield the options and a state, for some of each phase of each set-up."""
    for game, players, options in SETUPS:
        if game == name:
            steps = list(play(name, players, options, seed=3))
            seen = Counter()
            for state in [steps[0][0], *(after for _, _, after, _ in reversed(steps))]:
                seen[state.phase] += 1
                if seen[state.phase] % 3 == 1 and seen[state.phase] < 40:
                    yield options, state


def face_down(view):
    return [cell for cell, card in enumerate(view.grid) if card == eeek.FACE_DOWN]


def mid_turn():
    """Return a view with card 9 in hand, cell 8 emptied, 14 looked at on cell 13, and 38 on top."""
    deal = eeek.Deal(tuple(range(1, 101)), (), 15)
    match = quickpaws.start("eeek", options={"mice": 0}, deal=deal)
    for action in (
        eeek.Roll(1, "up", "odd"),
        eeek.Move(0, 14),
        eeek.Flip(0, 8),
        TimeUp(),
        eeek.Flip(0, 13),
    ):
        match.apply(action)
    return match.view


@pytest.mark.parametrize("name", GAMES)
def test_in_every_phase_the_view_and_the_legal_actions_are_the_true_ones(name):
    game, phases = GAMES[name], set()
    for options, state in positions(name):
        match = from_view(game.view(state), options=options, seed=1)

        assert match.view == game.view(state)
        assert match.winners == state.winners
        assert set(match.legal_actions()) - {Chance()} == set(listed(game, state))
        phases.add(state.phase)
    assert phases == PHASES[name]


@pytest.mark.parametrize(("name", "players", "options"), [s for s in SETUPS if s[0] == "specific"])
def test_specific_hides_nothing_so_each_action_does_what_it_truly_did(name, players, options):
    view = GAMES[name].view
    for before, action, after, events in play(name, players, options, seed=5):
        match = from_view(view(before), options=options)

        assert (match.apply(action), match.view) == (events, view(after))


def test_an_eeek_guess_has_each_card_once_keeps_what_is_known_and_plays_to_its_end():
    game, rng = GAMES["eeek"], Random(0)
    for number, (options, state) in enumerate(positions("eeek")):
        if state.phase == "deal":
            continue
        view = game.view(state)
        known = {cell: state.grid[cell] for cell in face_down(view) if rng.random() < 0.5}

        guess = from_view(view, options=options, known=known, seed=number)._state

        piled = [card for pile in guess.piles for card in pile]
        cards = [*filter(None, guess.grid), *guess.hand, *guess.draw, *piled]
        assert sorted(cards) == list(range(1, 101))
        assert {cell: guess.grid[cell] for cell in known} == known
        assert len(guess.mice) == len(state.mice)
        while number % 20 == 0 and not guess.winners:
            guess, _ = game.apply(guess, choose(game, guess, rng))
            assert guess.phase != "roll" or None not in guess.grid


def test_the_same_view_and_seed_give_the_same_match_whatever_was_hidden():
    game, rng = GAMES["eeek"], Random(0)
    for options, state in positions("eeek"):
        if state.phase != "deal":
            one, other = (game.view(each) for each in (state, reshuffled(state, rng)))
            guess = from_view(one, options=options, seed=4)._state

            assert from_view(other, options=options, seed=4)._state == guess
            assert from_view(one, options=options, seed=5)._state != guess


def test_hidden_cards_and_mice_are_drawn_evenly():
    view, known, draws = mid_turn(), {0: 77}, 1900
    states = [from_view(view, known=known, seed=seed)._state for seed in range(draws)]
    hidden = set(range(1, 101)) - {9, 14, 37, 38, 77}

    def check(counts, cards):
        expected = counts.total() / len(cards)
        assert set(counts) == set(cards)
        # Chi-squared. With about 99 degrees of freedom, luck passes 150 once in a thousand.
        assert sum((count - expected) ** 2 / expected for count in counts.values()) < 150

    check(Counter(state.grid[1] for state in states), hidden)
    check(Counter(state.draw[0] for state in states), hidden)
    check(Counter(card for state in states for card in state.mice), range(1, 101))


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({36: 1}, "no cell 36"),
        ({-1: 1}, "no cell -1"),
        ({0: 0}, "no card 0"),
        ({0: 101}, "no card 101"),
        ({8: 50}, "cell 8 cannot hold card 50: it was emptied"),
        ({13: 50}, "cell 13 cannot hold card 50: it shows card 14"),
        ({0: 14}, "card 14 cannot be both face up on cell 13 and on cell 0"),
        ({0: 9}, "card 9 .* in the hand"),
        ({0: 38}, "card 38 .* on the pile of seat 1"),
        ({0: 50, 1: 50}, "card 50 .* on cell 0 and on cell 1"),
        ({"0": 50}, "a known cell must be a whole number"),
        ({0: None}, "a known card must be a whole number"),
        ([50], "known must be a dictionary"),
    ],
)
def test_impossible_knowledge_is_refused_with_its_cause(known, cause):
    with pytest.raises(RuleError, match=cause):
        from_view(mid_turn(), known=known)


def test_knowledge_may_repeat_what_shows_and_come_from_numpy():
    match = from_view(mid_turn(), known={13: 14, np.int64(0): np.int8(50)})

    assert match._state.grid[0] == 50


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"draw": 3}, "counts 41 cards"),
        ({"grid": ()}, "0 cells"),
        ({"turn": 2}, "no seat 2"),
        ({"phase": "nap"}, "phase"),
        ({"figurine": None}, "figurine"),
        ({"dice": None}, "dice"),
        ({"look": 0}, "a look needs"),
        ({"hand": (14,), "to_beat": 14}, "card 14 .* in the hand"),
        ({"to_beat": 1}, "card to beat"),
        ({"winners": (0,)}, "winners"),
    ],
)
def test_a_view_that_no_game_has_is_refused(change, cause):
    with pytest.raises(RuleError, match=cause):
        from_view(replace(mid_turn(), **change))


def test_other_mistakes_are_named():
    match = quickpaws.start("specific")
    for arguments, cause in [
        ({"view": match}, "takes a view"),
        ({"view": replace(match.view, held=(("cow",), ("cow",)))}, "held once"),
        ({"known": {0: 1}}, "no face-down cards"),
        ({"options": {"target": 3}}, "target is 5, but the options say 3"),
        ({"options": {"mice": 0}}, 'no option "mice"'),
        ({"seed": "one"}, "seed"),
    ]:
        with pytest.raises(RuleError, match=cause):
            from_view(**{"view": match.view, **arguments})


def test_it_can_be_copied_and_sent_but_has_no_record(tmp_path):
    match = from_view(quickpaws.start("specific").view)
    match.apply(specific.Roll("4", "land", "herbivore"))
    (file := tmp_path / "game.jsonl").write_text("kept")

    for twin in (match, match.copy(), copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert twin.view == match.view
        with pytest.raises(RecordError, match="made from a view"):
            twin.write(file)
    assert file.read_text() == "kept"
