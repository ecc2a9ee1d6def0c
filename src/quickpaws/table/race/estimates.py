"""Read and write a person's `Estimate` for the game and level that a table is set to.

Estimates are stored as for the animals, and scaled by the effort of the table's deck when read.
"""

from msgspec.structs import replace

from quickpaws.decks.outline import game_with
from quickpaws.games import GAMES
from quickpaws.table.limits import MAX_NEED
from quickpaws.table.setup import Estimate, Learned, Player, Setup

ADULT_MS = 1500  # An adult's assumed time to a right answer, until their own is measured.
_CARRIED_ANSWERS = 3  # At a new level, the estimate from the last level weighs this many answers.


def level_of(setup: Setup) -> tuple[str, str, float]:
    """Return what the estimates depend on: the game's name, its level and the deck's effort."""
    appearance = setup.sitting or setup.settings
    game = game_with(setup.game, appearance)
    level = game.race.level(game.read_options(setup.options), appearance)
    return game.name, level, game.race.effort


def read(setup: Setup, player: Player) -> Estimate:
    """Return the estimate, or a first one if the person has not played this level."""
    _, level, effort = level_of(setup)
    return _scaled(_stored(setup, player, level), effort)


def _stored(setup: Setup, player: Player, level: str) -> Estimate:
    learned = _learned(setup, player)
    if level in learned.levels:
        return learned.levels[level]
    # The youngest players' speeds vary the most, so only they may need a much longer head start.
    boost = _first_need(setup, player) if player.size == "little" else 0
    if not learned.levels:
        return Estimate(ADULT_MS + learned.need, boost=boost)
    latest_level, latest = next(reversed(learned.levels.items()))
    levels = GAMES[setup.game].race.levels
    harder = latest_level in levels[: levels.index(level)]
    answers = min(latest.answers, _CARRIED_ANSWERS)
    return replace(latest, answers=answers, boost=boost // 2 if harder else latest.boost)


def write(setup: Setup, player: Player, estimate: Estimate) -> None:
    (game, level, effort), learned = level_of(setup), _learned(setup, player)
    estimate = _scaled(estimate, 1 / effort)
    levels = {name: each for name, each in learned.levels.items() if name != level}
    levels[level] = replace(estimate, correction=max(-MAX_NEED, min(estimate.correction, MAX_NEED)))
    player.learned[game] = replace(learned, levels=levels)


def _scaled(estimate: Estimate, factor: float) -> Estimate:
    times = {
        name: round(getattr(estimate, name) * factor) for name in ("ms", "correction", "boost")
    }
    return replace(estimate, **times)


def _learned(setup: Setup, player: Player) -> Learned:
    return player.learned.get(setup.game) or Learned(_first_need(setup, player))


def _first_need(setup: Setup, player: Player) -> int:
    """Return the head start against an adult that a player's age group gives them."""
    return GAMES[setup.game].race.first_head_starts.get(player.size or "grown-up", 0)
