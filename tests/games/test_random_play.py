"""What must hold in every game, over seeded random play."""

from collections import Counter
from functools import cache
from itertools import chain, combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from quickpaws import eeek, record, specific
from quickpaws.games import GAMES
from quickpaws.games.game import Pick, RuleError, TimeUp, Won
from tests.support import hidden
from tests.support.play import SETUPS, listed, play


class Specific:
    pieces = tuple(specific.ANIMALS)

    def found(state):
        return Counter(chain(state.on_table, *state.held))

    def reshuffled(state, rng):
        return state  # Everything lies open.

    def conceivable(seats):
        dice = [c for n in range(4) for c in combinations(("legs", "environment", "diet"), n)]
        for seat in seats:
            yield from (specific.Choose(seat, chosen) for chosen in dice)
            yield from (specific.Touch(seat, "?", names) for names in seats)
            for tile in (*specific.ANIMALS, "dodo"):
                yield from (specific.Touch(seat, tile), specific.GiveBack(seat, tile))


class Eeek:
    pieces = range(1, 101)

    def found(state):
        return Counter(filter(None, chain(state.grid, state.draw, state.hand, *state.piles)))

    reshuffled = hidden.reshuffled

    def conceivable(seats):
        yield from map(eeek.Stop, seats)
        for kind, seat, cell in product((eeek.Move, eeek.Flip, eeek.Grab), seats, range(-1, 37)):
            yield kind(seat, cell)


KNOWLEDGE = {"specific": Specific, "eeek": Eeek}


@cache
def played(index):
    return [list(play(*SETUPS[index], seed)) for seed in range(6)]


@pytest.fixture(params=range(len(SETUPS)), ids=lambda index: str(SETUPS[index]))
def setup(request):
    name, players, options = SETUPS[request.param]
    return GAMES[name], players, options, played(request.param)


def test_the_suite_knows_every_game_and_meets_every_action_and_event():
    assert {name for name, _, _ in SETUPS} == set(KNOWLEDGE) == set(GAMES)
    steps = [step for index in range(len(SETUPS)) for step in chain(*played(index))]
    met = {type(thing) for _, action, _, events in steps for thing in (action, *events)}
    assert met == {kind for game in GAMES.values() for kind in game.actions + game.events}


def test_no_piece_is_lost_or_doubled(setup):
    game, _, _, games = setup
    knowledge = KNOWLEDGE[game.name]
    for _, _, state, _ in chain(*games):
        assert knowledge.found(state) == Counter(knowledge.pieces)


def test_every_game_ends_with_its_winners_at_the_target_and_nothing_open(setup):
    game, _, _, games = setup
    for *_, (_, _, state, events) in games:
        target, awaiting = game.view(state).target, game.awaiting(state)
        at_target = tuple(seat for seat, n in enumerate(game.scores(state)) if n >= target)
        assert events[-1] == Won(at_target) == Won(game.winners(state))
        assert awaiting == type(awaiting)()


def test_a_record_replays_to_the_same_states_and_events(setup):
    game, players, options, games = setup
    for seed, steps in enumerate(games):
        header = record.Header(
            game=game.name, players=("Ana",) * players, first=seed % players, options=options
        )
        _, *replayed = record.steps(record.encode(header, [step[1] for step in steps]))
        assert [(s.action, s.state, s.events) for s in replayed] == [s[1:] for s in steps]


def test_reshuffling_what_is_hidden_changes_nothing_that_is_shown_or_listed(setup):
    game, _, _, games = setup
    rng = Random(0)
    for _, _, state, _ in games[0] + games[1]:
        other = KNOWLEDGE[game.name].reshuffled(state, rng)
        assert game.view(other) == game.view(state)
        assert game.awaiting(other) == game.awaiting(state)
        assert listed(game, other) == listed(game, state)
        assert game.picks(other, Pick()) == game.picks(state, Pick())


@pytest.mark.parametrize("index", [i for i, setup in enumerate(SETUPS) if setup[0] == "eeek"])
def test_events_tell_only_of_cards_that_come_to_show_and_mice_that_are_grabbed(index):
    game, rng = GAMES["eeek"], Random(0)
    for before, action, after, events in played(index)[0][1:] + played(index)[1][1:]:
        other = Eeek.reshuffled(before, rng, keep=game.view(after).grid)
        if isinstance(action, eeek.Grab):
            card = {before.grid[action.cell]}
            other = replace(other, mice=other.mice - card | before.mice & card)
        other, other_events = game.apply(other, action)
        assert (game.view(other), other_events) == (game.view(after), events)


def is_legal(game, state, action):
    try:
        game.apply(state, action)
    except RuleError:
        return False
    return True


def test_the_listed_actions_are_exactly_the_legal_ones(setup):
    game, players, _, games = setup
    conceivable = [TimeUp(), *KNOWLEDGE[game.name].conceivable(range(-1, players + 1))]
    states = [games[0][0][0], games[0][-1][2]]
    states += Random(0).choices([state for _, _, state, _ in chain(*games)], k=60)
    for state in states:
        legal = [action for action in conceivable if is_legal(game, state, action)]
        assert Counter(listed(game, state)) == Counter(legal)


def test_chance_is_legal_exactly_when_it_is_awaited(setup):
    game, _, _, games = setup
    chance = {action for _, action, _, _ in games[0] if type(action).__name__ in ("Deal", "Roll")}
    for state, action, _, _ in games[0]:
        if action in chance:
            assert game.awaiting(state).chance
        elif not game.awaiting(state).chance:
            assert not any(is_legal(game, state, other) for other in chance)


def test_a_claim_survives_being_taken_apart_into_a_pick(setup):
    game, _, _, games = setup
    for state, _, _, _ in games[0]:
        for seat in game.awaiting(state).claimers[:1]:
            for claim in game.claims(state, seat):
                assert game.claim(state, seat, game.pick_of(claim), None) == claim
