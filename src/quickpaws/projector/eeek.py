"""Hide and Eeek! as a show: all teams share one run of cards, and each chooses when to leave it."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from msgspec.structs import replace

from quickpaws import art
from quickpaws.games.eeek.model import CARDS, CATEGORIES, Card, Highest, matches, number_on
from quickpaws.projector.model import (
    CardBoard,
    ChooseRoll,
    EeekSetup,
    Goal,
    Mark,
    Phase,
    Scene,
    Square,
    Team,
)
from quickpaws.projector.show import Script, Show

# The stars in hand double with each card, so a risk pays exactly when a match is likely.
PRIZES = (1, 2, 4, 8)
SIDE = 3
# Each card is decided by itself, so that counting the mice so far says nothing about the next.
MOUSE_CHANCE = 2 / 3


class EeekShow(Show):
    length = 10
    worth = 2

    def __init__(self, setup: EeekSetup, seed: int) -> None:
        super().__init__(setup, seed)
        self._highest, self._camouflage = setup.highest, setup.camouflage
        rng = self.chance()
        self._cards = rng.sample(CARDS, self.length)
        self._mice = {card for card in self._cards if rng.random() < MOUSE_CHANCE}
        self._salt = rng.getrandbits(64)
        self._board = CardBoard(SIDE, PRIZES)

    def script(self) -> Script:
        for card in self._cards:
            self.number += 1
            rng = self.chance()
            rival_sees = rng.random() < self.rival_skill
            yield self._change("ready", card=None)
            yield self._change("look", card=card)
            if self._board.goal:
                yield self._judge(card, self._board.goal)
            yield self._change("search", dropped=())
            yield self._change("boards")
            step = yield replace(self._change("answer"), asked=self.teams)
            self.score(step, card if card in self._mice else None, rival_is_right=rival_sees)
            yield self._change("scored")
            if self.number < self.length:
                yield from self._vote(card, rng)

    def illustrate(self, scene: Scene) -> Scene:
        board = scene.board
        if not isinstance(board, CardBoard) or board.card is None:
            return scene
        mouse = board.card in self._mice
        drawn = art.card(board.card, mouse=mouse, camouflage=self._camouflage, salt=self._salt)
        board = replace(board, svg=drawn.svg)
        if drawn.spot and scene.phase in ("answer", "scored"):
            board = replace(board, spot=drawn.spot, squares=squares_under(drawn.spot))
        return replace(scene, board=board)

    def ending(self) -> Scene:
        self._bank(self._board.holding)  # The game may have been finished early, during a run.
        return super().ending()

    def _change(self, phase: Phase, **changes: object) -> Scene:
        self._board = replace(self._board, **changes)
        return self.scene(phase, self._board)

    def _judge(self, card: Card, goal: Goal) -> Scene:
        board = self._board
        if not matches(card, goal.category, goal.to_beat, self._highest):
            return self._change("verdict", fits=False, holding=(), dropped=board.holding)
        self._board = replace(board, hand=PRIZES[PRIZES.index(board.hand) + 1])
        if self._board.hand == PRIZES[-1] or self.number == self.length:
            self._bank(board.holding)
        return self._change("verdict", fits=True)

    def _bank(self, teams: Sequence[Team]) -> None:
        self.award(teams, self._board.hand)
        holding = tuple(team for team in self._board.holding if team not in teams)
        self._board = replace(self._board, holding=holding)

    def _vote(self, card: Card, rng: Random) -> Script:
        if not self._board.holding:
            everyone = tuple(range(len(self.scores)))
            self._board = replace(self._board, hand=PRIZES[0], holding=everyone)
        holding = self._board.holding
        asked = tuple(team for team in holding if team != self.rival)
        goals = {one: Goal(one, number_on(card, self._highest)) for one in CATEGORIES}
        goal = rng.choice([one for one in goals.values() if _odds(one, self._highest)])
        scene = replace(self._change("vote", goal=goal, fits=None), asked=asked)
        step = yield replace(scene, faces=(CATEGORIES,), to_choose=1)
        if isinstance(step, ChooseRoll):
            [goal] = [one for one in goals.values() if one.category in step.faces]
            step = yield replace(self._change("vote", goal=goal), asked=asked)

        risking = set(step.teams if isinstance(step, Mark) else ())
        if self.rival is not None and self._rival_risks(goal, rng):
            risking.add(self.rival)
        self._bank([team for team in holding if team not in risking])
        if not self._board.holding:
            self._board = replace(self._board, goal=None, hand=0)

    def _rival_risks(self, goal: Goal, rng: Random) -> bool:
        thinks = rng.random() < self.rival_skill
        return _odds(goal, self._highest) >= 0.5 if thinks else rng.random() < 0.5


@cache
def _odds(goal: Goal, highest: Highest) -> float:
    """Return the share of all cards that match `goal`."""
    return sum(matches(card, goal.category, goal.to_beat, highest) for card in CARDS) / len(CARDS)


def squares_under(spot: tuple[float, float, float]) -> tuple[Square, ...]:
    """Return the squares that a mouse's head touches. Each of them is a right answer.

    >>> squares_under((0.5, 0.1, 0.05)), squares_under((0.35, 0.9, 0.05))
    (((1, 0),), ((0, 2), (1, 2)))
    """
    x, y, radius = spot

    def gap(centre: float, index: int) -> float:
        return max(index / SIDE - centre, centre - (index + 1) / SIDE, 0)

    squares = product(range(SIDE), repeat=2)
    return tuple((c, r) for c, r in squares if gap(x, c) ** 2 + gap(y, r) ** 2 < radius**2)
