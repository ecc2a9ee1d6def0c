"""Model pupils, whose answers the real rules mark."""

from quickpaws import TimeUp, specific
from quickpaws.games import GAMES
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Mark, Tally
from quickpaws.games.specific.animals import ANIMALS
from quickpaws.table.play.skills import marks_for

SPECIFIC, EEEK = GAMES["specific"], GAMES["eeek"]


def races(game, options, rng, choose):
    """Yield the state at each race of one game after another, in which nobody ever claims."""
    while True:
        state = game.start(4, 0, options)
        while game.view(state).phase != "over":
            due = game.awaiting(state)
            if due.race:
                yield state
                action = TimeUp()
            elif due.chance:
                action = game.sample(state, rng)
            else:
                action = choose(state, game.moves(state, due.movers[0]))
            state = game.apply(state, action)[0]


def sorter(rng, count, level, knows=(), slips=0.0, game=SPECIFIC):
    """Return the marks of a pupil who obeys the dice in `knows`, and otherwise guesses."""
    rolls = races(game, {"variant": level}, rng, lambda _, all: rng.choice(all))
    marks = []
    for _, state in zip(range(count), rolls, strict=False):
        heeded = [d for d in knows if getattr(state.dice, d) and rng.random() >= slips]
        tiles = [
            tile
            for tile, traits in ANIMALS.items()
            if all(getattr(traits, die) == getattr(state.dice, die) for die in heeded)
        ]
        marks.append(game.mark(state, specific.Touch(0, rng.choice(tiles))))
    return marks


def looks(rng):
    """Yield the looks at a table whose players flip a face-up match whenever they can."""

    def choose(state, moves):
        return rng.choice(
            [m for m in moves if (mark := EEEK.mark(state, m)) and mark.right] or moves
        )

    return (state for state in races(EEEK, {}, rng, choose) if state.look is not None)


def tallied(topic, **scores):
    """Return marks from (right, wrong) counts for each item of a topic."""
    return [
        Mark(right, (Tally(topic, item, not right),))
        for item, counts in scores.items()
        for right, count in zip((True, False), counts, strict=True)
        for _ in range(count)
    ]


def rows(game, marks, pupil=0, **appearance):
    looks = Appearance(**appearance)
    return [row for mark in marks for row in marks_for(0, pupil, game, looks, mark, None)]
