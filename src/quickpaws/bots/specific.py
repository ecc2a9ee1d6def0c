"""Bots for Specific. The levels differ in reaction time and error rate."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from quickpaws.bots.bot import Bot, Reaction
from quickpaws.bots.timing import human_time
from quickpaws.games.game import Action, Event, Millis
from quickpaws.games.specific.animals import ANIMALS, DICE, QUESTION, Die
from quickpaws.games.specific.model import Choose, Dice, Rolled, Touch, Variant
from quickpaws.games.specific.view import View

# The reaction time multiplier for each variant: with fewer dice, a fitting tile is found sooner.
_EFFORT: dict[Variant, float] = {"standard": 1.0, "intermediate": 0.9, "first-steps": 0.8}
# The reaction time multiplier when the "?" tile is the answer. People take longer then, because
# they search the table before looking at the tiles that players hold.
_QUESTION_EFFORT = 1.25
# The reaction time multiplier for a second attempt at the same roll. The attempt is quicker because
# the player has already read the dice.
_RETRY_EFFORT = 0.4


class Hunter(Bot):
    """A bot that touches the right tile after a human-like delay.

    With probability `slips`, it touches a wrong tile instead.
    """

    median: ClassVar[Millis]
    slips: ClassVar[float]

    _spent: Millis = 0  # The time already spent on this roll, looking for tiles that others took.

    def observe(self, view: View, events: Sequence[Event]) -> None:
        if any(isinstance(event, Rolled) for event in events):
            self._spent = 0

    def react(self, view: View, claims: Sequence[Action]) -> Reaction | None:
        assert view.dice is not None
        fitting = view.dice.fitting()
        touches = [claim for claim in claims if isinstance(claim, Touch)]
        right = [touch for touch in touches if touch.tile in fitting]
        effort = _EFFORT[view.variant] * (_RETRY_EFFORT if self._spent else 1)
        if not right:
            right = [self._question(view, fitting)]
            effort *= _QUESTION_EFFORT
        wrong = self._slips(view.dice, touches) if self.rng.random() < self.slips else []
        self._spent += human_time(self.rng, self.median * effort)
        return Reaction(self.rng.choice(wrong or right), self._spent)

    def _question(self, view: View, fitting: frozenset[str]) -> Touch:
        """Return a touch of the "?" tile, which steals a tile that matches the dice.

        The touch names the highest-scoring rival who holds such a tile. If no rival does, it names
        this bot's own seat, which protects the bot's tile.
        """
        rivals = [s for s, held in enumerate(view.held) if s != self.seat and fitting & {*held}]
        victim = max(rivals, key=lambda seat: len(view.held[seat]), default=self.seat)
        return Touch(self.seat, QUESTION, victim)

    def _slips(self, dice: Dice, touches: list[Touch]) -> list[Touch]:
        """Return the plausible wrong touches: tiles that match every die but one."""
        return [touch for touch in touches if touch.tile in _near_misses(dice)]


class Guesser(Hunter):
    """A slow bot that touches a random tile one time in four.

    Guessing every time would spoil nearly every round, and nobody would keep a tile.
    """

    median = 9000
    slips = 0.25

    def _slips(self, dice: Dice, touches: list[Touch]) -> list[Touch]:
        return touches


class Easy(Hunter):
    median = 6000
    slips = 0.15


class Normal(Hunter):
    median = 3000
    slips = 0.07


class Expert(Hunter):
    """A fast bot that also chooses the dice most likely to let it steal a rival's tile."""

    median = 1500
    slips = 0.02

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        shuffled = self.rng.sample(moves, len(moves))
        choices = [move for move in shuffled if isinstance(move, Choose)]
        if not choices:
            return shuffled[0]
        return max(choices, key=lambda choice: self._steals(view, choice.dice))

    def _steals(self, view: View, dice: tuple[Die, ...]) -> int:
        """Rate a choice of `dice` by how likely it is to let this bot steal a tile.

        Each possible roll adds 1 if the bot could steal, and subtracts 1 if only the bot's own
        tiles could be stolen.
        """
        mine, held = set(view.held[self.seat]), set[str]().union(*view.held)
        return sum(-1 if group <= mine else 1 for group in _groups(dice) if group <= held)


@cache
def _near_misses(dice: Dice) -> frozenset[str]:
    faces = {die: face for die in DICE if (face := getattr(dice, die))}
    return frozenset(
        name
        for name, traits in ANIMALS.items()
        if sum(getattr(traits, die) != face for die, face in faces.items()) == 1
    )


@cache
def _groups(dice: tuple[Die, ...]) -> frozenset[frozenset[str]]:
    """Return one set of matching animals for each possible roll of `dice`."""
    rolls = (Dice(**{die: getattr(traits, die) for die in dice}) for traits in ANIMALS.values())
    return frozenset(roll.fitting() for roll in rolls)


BOTS = {"random": Guesser, "easy": Easy, "normal": Normal, "expert": Expert}
