"""Create bots from their names or classes, and validate the answers of a user's own bot."""

import importlib
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from numbers import Real
from pathlib import Path
from random import Random
from typing import Any, TypeAlias, TypeVar

from quickpaws.bots import LEVELS, Bot, Reaction, Seated, seat_bot, seat_own
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance
from quickpaws.games.game import Action, AnyGame, Event, RuleError, Seat

BotSpec: TypeAlias = str | type[Bot]  # A built-in level's name, "module:Class", or a class.

_T = TypeVar("_T")
_BRIEF = reprlib.Repr()
_BRIEF.maxother = 120


class SimulationError(RuleError):
    """A simulation cannot start or continue. The message gives the cause."""


def as_bot_specs(specs: Iterable[BotSpec], noun: str) -> tuple[BotSpec, ...]:
    if isinstance(specs, str) or not isinstance(specs, Iterable):
        raise SimulationError(
            f'{noun} must be a list, such as ["easy", MyBot], not {_BRIEF.repr(specs)}'
        )
    return tuple(specs)


def check_bot_spec(spec: BotSpec) -> None:
    if spec not in LEVELS:
        _class_of(spec)


def label(spec: BotSpec) -> str:
    """Return a bot's name as it is written after `--bots` on the command line."""
    if isinstance(spec, str):
        return spec
    return f"{spec.__module__}:{spec.__name__}".removeprefix("__main__:")


def seat_bot_spec(
    game: AnyGame,
    spec: BotSpec,
    seat: Seat,
    seed: str,
    appearance: Appearance = USUAL_APPEARANCE,
) -> Seated:
    if spec in LEVELS:
        return seat_bot(game, spec, seat, Random(seed), appearance)
    # Give the bot's simulated eyesight a separate random generator, so that the user's code cannot
    # influence what the bot spots.
    checked = _CheckedBot(spec, seat, Random(seed))
    return seat_own(game, checked, seat, Random(f"{seed} eyes"), appearance)


def _class_of(spec: object) -> type[Bot]:
    if isinstance(spec, str):
        return _find(spec)
    if isinstance(spec, type) and issubclass(spec, Bot):
        return spec
    if isinstance(spec, Bot):
        raise SimulationError(
            f"give the class {type(spec).__name__} itself, since each game makes a new bot"
        )
    raise SimulationError(
        f"a bot is a name or a subclass of quickpaws.Bot, not {_BRIEF.repr(spec)}"
    )


@cache
def _find(name: str) -> type[Bot]:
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


class _CheckedBot(Bot):
    """Wraps a user's bot, and raises `SimulationError` if the bot raises or plays illegally."""

    def __init__(self, spec: BotSpec, seat: Seat, rng: Random) -> None:
        super().__init__(seat, rng)
        self._who = f"bot {label(spec)} in seat {seat}"
        self._bot = self._call("__init__", _class_of(spec), seat, rng)

    def observe(self, view: Any, events: Sequence[Event]) -> None:
        self._call("observe", self._bot.observe, view, events)

    def choose(self, view: Any, moves: Sequence[Action]) -> Action:
        return self._require_legal(
            moves, self._call("choose", self._bot.choose, view, moves), "moves"
        )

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
        return Reaction(self._require_legal(claims, claim, "claims"), float(ms))

    def _call(self, method: str, function: Callable[..., _T], *arguments: object) -> _T:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise SimulationError(f"{self._who} failed in {method}: {_describe(error)}") from error

    def _require_legal(self, legal: Sequence[Action], answer: object, noun: str) -> Action:
        if isinstance(answer, Action) and answer in legal:
            # Return the action from `legal`, not the bot's copy. The copy can compare equal and
            # still have the wrong types, such as 3.0 instead of 3.
            return legal[legal.index(answer)]
        raise SimulationError(
            f"{self._who} played illegally: {_BRIEF.repr(answer)} is not one of "
            f"the {len(legal)} {noun} offered, such as {legal[0]!r}"
        )


def _describe(error: BaseException) -> str:
    """Describe an exception in one line, with its innermost location in the user's own code."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    libraries = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[1]), "<")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith(libraries):
            return f"{what} ({Path(frame.filename).name}, line {frame.lineno})"
    return what
