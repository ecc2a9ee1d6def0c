"""The `simulate` function. Import it from `quickpaws`, since this module is private."""

import json
import random
from collections.abc import Mapping, Sequence
from contextlib import closing
from numbers import Integral
from typing import Any

from quickpaws.match import start
from quickpaws.simulation.bot_specs import BotSpec, SimulationError, as_bot_specs
from quickpaws.simulation.series import Series, pick_seed


def simulate(
    game: str,
    bots: Sequence[BotSpec],
    games: int,
    *,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    jobs: int = 1,
) -> dict[str, Any]:
    """Play `games` games between `bots`, and return the results as a dictionary.

    Each bot is given as a name or as a class. The dictionary holds the same data that the command
    `quickpaws simulate --json` prints.

    >>> simulate("specific", ["expert", "random"], 5, seed=1)["wins"]
    [5, 0]
    """
    # Imported here, so that `import quickpaws` works without multiprocessing, as under Pyodide.
    from quickpaws.simulation.pool import outcomes
    from quickpaws.simulation.scoreboard import Scoreboard

    for name, count in (("games", games), ("jobs", jobs)):
        if not isinstance(count, Integral) or count < 1:
            raise SimulationError(f"{name} must be a whole number, 1 or more, not {count!r}")
    specs = as_bot_specs(bots, "bots")
    seed = pick_seed() if seed is None else seed
    # Start a throwaway match, to validate the game, the number of bots, the options and the seed.
    trial = start(game, len(specs), options=options, seed=seed)
    series = Series(trial.game, specs, int(seed), trial.options)
    series.check()

    board = Scoreboard(series)
    random_state = random.getstate()  # Restored below, because each game seeds `random`.
    try:
        with closing(outcomes(series, int(games), jobs=int(jobs))) as played:
            for outcome in played:
                board.add(outcome)
    finally:
        random.setstate(random_state)
    result: dict[str, Any] = json.loads(json.dumps(board.as_json()))
    return result
