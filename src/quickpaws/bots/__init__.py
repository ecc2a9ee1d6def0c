"""Players that see only what a person sees. Private: `quickpaws` exports `Bot` and `Reaction`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, TypeAlias

from quickpaws.bots import eeek, specific
from quickpaws.bots.bot import Bot, Reaction
from quickpaws.bots.eyes import Camouflage, Eyes, Sight
from quickpaws.bots.seated import Seated
from quickpaws.games.game import AnyGame, Millis, Seat

__all__ = ["LEVELS", "Bot", "Level", "Reaction", "Seated", "lend_eyes", "seat_bot", "seat_own"]

Level: TypeAlias = Literal["random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "expert")

_BOTS: Mapping[str, Mapping[str, Callable[[Seat, Random], Bot]]] = {
    "specific": specific.BOTS,
    "eeek": eeek.BOTS,
}
_SIGHT: dict[Level, Sight] = {
    "random": Sight(spots=0.2, median=2100, startles=0.02),
    "easy": Sight(spots=0.4, median=2000, startles=0.015),
    "normal": Sight(spots=0.65, median=1550, startles=0.008),
    "expert": Sight(spots=0.88, median=1050, startles=0.002),
}
_PONDERS: dict[Level, Millis] = {"random": 900, "easy": 1000, "normal": 900, "expert": 800}


def seat_bot(
    game: AnyGame, level: Level, seat: Seat, rng: Random, camouflage: Camouflage = "medium"
) -> Seated:
    """Seat one of the built-in bots, at the start of a game or in the middle."""
    eyes = Eyes(game, seat, rng, _SIGHT[level], camouflage)
    return Seated(game, seat, rng, _BOTS[game.name][level](seat, rng), eyes, _PONDERS[level])


def seat_own(
    game: AnyGame, bot: Bot, seat: Seat, rng: Random, camouflage: Camouflage = "medium"
) -> Seated:
    """Seat a user's bot, with the same eyes as `normal`."""
    eyes = Eyes(game, seat, rng, _SIGHT["normal"], camouflage)
    return Seated(game, seat, rng, bot, eyes, _PONDERS["normal"])


def lend_eyes(game: AnyGame, seat: Seat, rng: Random, camouflage: Camouflage = "medium") -> Seated:
    """Seat the eyes alone, for a user's bot that plays over a socket."""
    return seat_own(game, Bot(seat, rng), seat, rng, camouflage)
