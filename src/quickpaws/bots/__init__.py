"""Bots, which see only what a human player sees. Private except for `Bot` and `Reaction`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, TypeAlias

from quickpaws.bots import eeek, specific
from quickpaws.bots.bot import Bot, Reaction
from quickpaws.bots.eeek.perception import MousePerception
from quickpaws.bots.perception import PerceptionModel
from quickpaws.bots.seated import Seated
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance
from quickpaws.games.game import AnyGame, Millis, Seat

__all__ = [
    "LEVELS",
    "Bot",
    "Level",
    "Reaction",
    "Seated",
    "seat_bot",
    "seat_own",
    "seat_perception",
]

Level: TypeAlias = Literal["random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "expert")

BOTS: dict[str, Mapping[str, Callable[[Seat, Random], Bot]]] = {
    "specific": specific.BOTS,
    "eeek": eeek.BOTS,
}
PERCEPTION_MODELS: dict[str, type[PerceptionModel]] = {"eeek": MousePerception}
_THINK_TIMES: dict[Level, Millis] = {"random": 900, "easy": 1000, "normal": 900, "expert": 800}


def seat_bot(
    game: AnyGame, level: Level, seat: Seat, rng: Random, appearance: Appearance = USUAL_APPEARANCE
) -> Seated:
    """Create a built-in bot for `seat`, at the start of a game or in the middle."""
    perception = PERCEPTION_MODELS.get(game.name, PerceptionModel)(seat, rng, level, appearance)
    bot = BOTS[game.name][level](seat, rng)
    return Seated(game, seat, rng, bot, perception, _THINK_TIMES[level])


def seat_own(
    game: AnyGame, bot: Bot, seat: Seat, rng: Random, appearance: Appearance = USUAL_APPEARANCE
) -> Seated:
    """Wrap a user's bot with the perception model and think time of the `normal` level."""
    perception = PERCEPTION_MODELS.get(game.name, PerceptionModel)(seat, rng, "normal", appearance)
    return Seated(game, seat, rng, bot, perception, _THINK_TIMES["normal"])


def seat_perception(
    game: AnyGame, seat: Seat, rng: Random, appearance: Appearance = USUAL_APPEARANCE
) -> Seated:
    """Create only the perception model, for a seat played by a remote bot or learning agent."""
    return seat_own(game, Bot(seat, rng), seat, rng, appearance)
