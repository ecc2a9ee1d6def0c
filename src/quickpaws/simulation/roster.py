"""Turn bots' names into seated bots, and hold a user's bot to the rules."""

import importlib
import reprlib
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import cache
from numbers import Real
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from quickpaws.bots import LEVELS, Bot, Reaction, Seated, seat_bot, seat_own
from quickpaws.games.game import Action, AnyGame, Event, Seat

_T = TypeVar("_T")
_BRIEF = reprlib.Repr()
_BRIEF.maxother = 120


class SimulationError(Exception):
    """A simulation cannot start or go on. The message names the cause."""


def seat_named(game: AnyGame, name: str, seat: Seat, seed: str) -> Seated:
    if name in LEVELS:
        return seat_bot(game, name, seat, Random(seed))
    # The bot's random numbers are apart from its eyes', so that it cannot steer them.
    return seat_own(game, _Guarded(name, seat, Random(seed)), seat, Random(f"{seed} eyes"))


@cache
def find(name: str) -> type[Bot]:
    """Import the class called `module:Class`, looking in the current folder first."""
    module_name, _, class_name = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise SimulationError(
            f"there is no bot called {name!r}; the bots are {', '.join(LEVELS)}, "
            "or module:Class for your own"
        )
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and error.name
        if missing and f"{module_name}.".startswith(f"{missing}."):
            hint = "; leave out the .py" if module_name.endswith(".py") else ""
            cause = f"there is no module {module_name!r} in this folder or installed{hint}"
        else:
            cause = f"importing it raised {_describe(error)}"
        raise SimulationError(f"bot {name} cannot be loaded: {cause}") from None
    found = getattr(module, class_name, None)
    if found is None:
        where = getattr(module, "__file__", None) or module_name
        raise SimulationError(f"bot {name} cannot be loaded: {where} has no {class_name}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise SimulationError(f"bot {name} is not a subclass of quickpaws.Bot")
    return found


class _Guarded(Bot):
    """A user's bot, with whatever it gets wrong turned into a message that names it."""

    def __init__(self, name: str, seat: Seat, rng: Random) -> None:
        super().__init__(seat, rng)
        self._who = f"bot {name} in seat {seat}"
        self._bot = self._call("__init__", find(name), seat, rng)

    def observe(self, view: Any, events: Sequence[Event]) -> None:
        self._call("observe", self._bot.observe, view, events)

    def choose(self, view: Any, moves: Sequence[Action]) -> Action:
        return self._among(moves, self._call("choose", self._bot.choose, view, moves), "moves")

    def react(self, view: Any, claims: Sequence[Action]) -> Reaction | None:
        answer: object = self._call("react", self._bot.react, view, claims)
        if answer is None:
            return None
        if not (isinstance(answer, tuple) and len(answer) == 2):
            raise SimulationError(
                f"{self._who} returned {_BRIEF.repr(answer)} from react, "
                "which must return Reaction(claim, ms) or None"
            )
        claim, ms = answer
        if not (isinstance(ms, Real) and not ms < 0 and ms < sys.maxsize):
            raise SimulationError(
                f"{self._who} gave the reaction time {_BRIEF.repr(ms)}, "
                "which must be a number of milliseconds, 0 or more"
            )
        return Reaction(self._among(claims, claim, "claims"), float(ms))

    def _call(self, method: str, function: Callable[..., _T], *arguments: object) -> _T:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise SimulationError(f"{self._who} failed in {method}: {_describe(error)}") from None

    def _among(self, legal: Sequence[Action], answer: object, noun: str) -> Action:
        if isinstance(answer, Action) and answer in legal:
            return legal[legal.index(answer)]  # Ours, since the bot's may hold 3.0 for 3.
        raise SimulationError(
            f"{self._who} played illegally: {_BRIEF.repr(answer)} is not one of "
            f"the {len(legal)} {noun} offered, such as {legal[0]!r}"
        )


def _describe(error: BaseException) -> str:
    """Give an exception in one line, with the last place in the user's own code that it passed."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    libraries = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[1]), "<")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith(libraries):
            return f"{what} ({Path(frame.filename).name}, line {frame.lineno})"
    return what
