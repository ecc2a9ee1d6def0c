"""Specific as a show: every team answers each roll, on a board where exactly one tile fits."""

from collections.abc import Sequence
from itertools import product
from random import Random

from msgspec import convert
from msgspec.structs import replace

from quickpaws.games.appearance import Outline
from quickpaws.games.game import RuleError
from quickpaws.games.specific.animals import ANIMALS, DICE, DIETS, ENVIRONMENTS, LEGS, Die
from quickpaws.games.specific.game import SPECIFIC
from quickpaws.games.specific.model import DICE_ROLLED, Dice
from quickpaws.projector.model import ChooseRoll, SpecificSetup, TileBoard
from quickpaws.projector.show import Script, Show

FACES = dict(zip(DICE, (LEGS, ENVIRONMENTS, DIETS), strict=True))
# By the number of dice rolled: the rolls in a game of about ten minutes, and the tiles on a board.
# With all 27 tiles, their names would be too small to read across a room.
ROLLS = {1: 16, 2: 12, 3: 10}
TILES = {1: 6, 2: 12, 3: 15}
DOUBLE_ROLLS = 3  # The last rolls are worth two stars, so that a team that is behind can catch up.
TIE_BREAKS = 2


class SpecificShow(Show):
    worth = 1

    def __init__(self, setup: SpecificSetup, seed: int) -> None:
        super().__init__(setup, seed)
        _check_deck(setup)
        self._dice, self._tiles = DICE[: setup.dice], setup.tiles
        self._count = DICE_ROLLED[setup.variant]
        self.length = ROLLS[self._count]
        # The answers follow a shuffled deck, so that none returns before all have had a turn.
        self._answers = self.chance().sample(self._tiles, len(self._tiles))

    def script(self) -> Script:
        while self.number < self.length or self._needs_tie_break():
            self.number += 1
            self.worth = 2 if 0 <= self.length - self.number < DOUBLE_ROLLS else 1
            yield from self._play_roll(self.chance())

    def _needs_tie_break(self) -> bool:
        return self.scores.count(max(self.scores)) > 1 and self.number < self.length + TIE_BREAKS

    def _play_roll(self, rng: Random) -> Script:
        answer = self._answers[(self.number - 1) % len(self._answers)]
        dice = _roll_for(answer, rng.sample(self._dice, self._count))
        board = self._deal(answer, dice, rng)
        faces = tuple(FACES[die] for die in self._dice)
        step = yield self.scene("ready", board, faces=faces, to_choose=self._count)
        if isinstance(step, ChooseRoll):
            dice = _dice_showing(step.faces)
            answer = rng.choice([tile for tile in self._tiles if tile in dice.fitting()])
            board = self._deal(answer, dice, rng)

        for count in range(1, self._count + 1):
            board = replace(board, dice=_roll_for(answer, board.rolled[:count]))
            yield self.scene("search" if count == self._count else "rolling", board)
        if self.rival is not None:
            slips = sorted(set(board.tiles) - {answer})
            guess = answer if rng.random() < self.rival_skill else rng.choice(slips)
            board = replace(board, rival_answer=guess)
        yield self.scene("boards", board)
        for count in range(1, self._count):
            yield self.scene("explain", replace(board, explained=count))
        board = replace(board, explained=self._count, answer=answer)
        step = yield self.scene("answer", board, asked=self.teams)
        self.score(step, answer, rival_is_right=board.rival_answer == answer)
        yield self.scene("scored", board)

    def _deal(self, answer: str, dice: Dice, rng: Random) -> TileBoard:
        """Lay out `answer` among tiles that do not fit `dice`, so that every die is needed."""
        rolled = tuple(die for die in DICE if getattr(dice, die))
        wrong = [tile for tile in self._tiles if tile not in dice.fitting()]
        rng.shuffle(wrong)
        # For each die, a tile that only this die rules out.
        without = (replace(dice, **{die: None}).fitting() for die in rolled)
        near = [next(tile for tile in wrong if tile in fitting) for fitting in without]
        tiles = list(dict.fromkeys([answer, *near, *wrong]))[: TILES[self._count]]
        rng.shuffle(tiles)
        rows = 1 if len(tiles) <= 3 else 2 if len(tiles) <= 8 else 3
        return TileBoard(tuple(tiles), -(-len(tiles) // rows), rolled, Dice())


def _roll_for(tile: str, dice: Sequence[Die]) -> Dice:
    return Dice(**{die: getattr(ANIMALS[tile], die) for die in dice})


def _dice_showing(faces: tuple[str, ...]) -> Dice:
    return convert({die: face for die in DICE for face in FACES[die] if face in faces}, Dice)


def _check_deck(setup: SpecificSetup) -> None:
    game = SPECIFIC.with_deck(SPECIFIC, Outline(setup.dice))
    # Starting a game refuses a level with more dice than the deck has.
    game.start(game.players[0], 0, {"variant": setup.variant})
    for tile in setup.tiles:
        if tile not in ANIMALS:
            raise RuleError(f"there is no tile called {tile!r}")
        if setup.tiles.count(tile) > 1:
            raise RuleError(f"the deck lists the tile {tile!r} twice")
    for faces in product(*(FACES[die] for die in DICE[: setup.dice])):
        if _dice_showing(faces).fitting().isdisjoint(setup.tiles):
            raise RuleError(f"the deck has no tile for the roll {', '.join(faces)}")
