"""Players that see only what a person sees. Private: `quickpaws` exports `Bot` and `Reaction`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, TypeAlias

from quickpaws.bots import eeek, specific
from quickpaws.bots.bot import Bot, Reaction
from quickpaws.bots.eeek.perception import MouseEyes
from quickpaws.bots.perception import Eyes
from quickpaws.bots.seated import Seated
from quickpaws.games.appearance import USUAL_SCENERY, Scenery
from quickpaws.games.game import AnyGame, Millis, Seat

__all__ = ["LEVELS", "Bot", "Level", "Reaction", "Seated", "lend_eyes", "seat_bot", "seat_own"]

Level: TypeAlias = Literal["random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "expert")

BOTS: dict[str, Mapping[str, Callable[[Seat, Random], Bot]]] = {
    "specific": specific.BOTS,
    "eeek": eeek.BOTS,
}
EYES: dict[str, type[Eyes]] = {"eeek": MouseEyes}
_PONDERS: dict[Level, Millis] = {"random": 900, "easy": 1000, "normal": 900, "expert": 800}


def seat_bot(
    game: AnyGame, level: Level, seat: Seat, rng: Random, scenery: Scenery = USUAL_SCENERY
) -> Seated:
    """Seat one of the built-in bots, at the start of a game or in the middle."""
    eyes = EYES.get(game.name, Eyes)(seat, rng, level, scenery)
    return Seated(game, seat, rng, BOTS[game.name][level](seat, rng), eyes, _PONDERS[level])


def seat_own(
    game: AnyGame, bot: Bot, seat: Seat, rng: Random, scenery: Scenery = USUAL_SCENERY
) -> Seated:
    """Seat a user's bot, with the same eyes as `normal`."""
    eyes = EYES.get(game.name, Eyes)(seat, rng, "normal", scenery)
    return Seated(game, seat, rng, bot, eyes, _PONDERS["normal"])


def lend_eyes(game: AnyGame, seat: Seat, rng: Random, scenery: Scenery = USUAL_SCENERY) -> Seated:
    """Seat the eyes alone, for a user's bot that plays over a socket."""
    return seat_own(game, Bot(seat, rng), seat, rng, scenery)
