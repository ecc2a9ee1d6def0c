"""Seeded random play that reaches the end of a game, for the tests of every game."""

from random import Random

from quickpaws.games import GAMES
from quickpaws.games.game import TimeUp

SETUPS = [
    ("specific", 2, {}),
    ("specific", 10, {}),
    ("specific", 2, {"target": 14}),
    ("specific", 4, {"keep_hunting": True}),
    ("specific", 3, {"stealing": False, "target": 9}),
    ("specific", 3, {"variant": "intermediate", "target": 9}),
    ("specific", 5, {"variant": "first-steps", "target": 6, "keep_hunting": True}),
    ("specific", 2, {"variant": "first-steps", "target": 14, "stealing": False}),
    ("eeek", 2, {}),
    ("eeek", 2, {"target": 33, "mice": 0}),
    ("eeek", 4, {"target": 17, "mice": 40}),
    ("eeek", 6, {"target": 11}),
    ("eeek", 3, {"target": 2}),
    ("eeek", 2, {"highest": 10, "target": 5, "mice": 40}),
]
LONGEST = 5000


def listed(game, state):
    """Return every move and claim that the game lists, and `TimeUp` in a race."""
    awaiting = game.awaiting(state)
    return [
        *(move for seat in awaiting.movers for move in game.moves(state, seat)),
        *(claim for seat in awaiting.claimers for claim in game.claims(state, seat)),
        *([TimeUp()] if awaiting.race else []),
    ]


def choose(game, state, rng):
    """Return a random action, with correct claims frequent enough for the game to end."""
    awaiting = game.awaiting(state)
    if awaiting.claimers and rng.random() < (0.7 if awaiting.race else 0.1):
        claims = list(game.claims(state, rng.choice(awaiting.claimers)))
        rng.shuffle(claims)
        if rng.random() < 0.2:
            return claims[0]
        for claim in claims:
            if game.worth(game.apply(state, claim)[1]) > 0:
                return claim
    if awaiting.chance:
        return game.sample(state, rng)
    if awaiting.race:
        return TimeUp()
    return rng.choice(game.moves(state, rng.choice(awaiting.movers)))


def play(name, players, options, seed):
    """Yield the state before, the action, the state after and the events, to the game's end."""
    game, rng = GAMES[name], Random(seed)
    state = game.start(players, seed % players, options)
    for _ in range(LONGEST):
        action = choose(game, state, rng)
        before, (state, events) = state, game.apply(state, action)
        yield before, action, state, events
        if game.winners(state):
            return
    raise AssertionError(f"no end in {LONGEST} actions")
