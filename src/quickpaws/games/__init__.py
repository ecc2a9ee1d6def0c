"""The rules of every game, as pure functions. This package is private.

The rules do no I/O and read no clock. The caller supplies any random number generator.
"""

import copyreg

from quickpaws.games.eeek.game import EEEK
from quickpaws.games.game import AnyGame, Game, RuleError
from quickpaws.games.specific.game import SPECIFIC

GAMES: dict[str, AnyGame] = {game.name: game for game in (SPECIFIC, EEEK)}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise RuleError(f"there is no game called {name!r}; the games are {', '.join(GAMES)}")
    return GAMES[name]


# A `Game` holds lambdas, which cannot be pickled, so pickle it by its name.
copyreg.pickle(Game, lambda game: (game_named, (game.name,)))
