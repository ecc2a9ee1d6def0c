"""The part of a show that both games share: the teams, their stars, the rival and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable
from random import Random
from typing import Any, TypeAlias

from quickpaws.bots import Level
from quickpaws.projector.model import CardBoard, Mark, Phase, Scene, Setup, Step, Team, TileBoard

# A script yields each scene, and receives the step that the teacher takes from it.
Script: TypeAlias = Generator[Scene, Step, None]

# The chance that a rival gets a question right. At a table the bots differ mostly in speed, which
# counts for nothing here.
RIVAL_SKILL: dict[Level, float] = {"random": 0.35, "easy": 0.55, "normal": 0.75, "expert": 0.9}


class Show(ABC):
    length: int  # The number of rolls or cards.
    worth: int  # The stars for a right answer.

    def __init__(self, setup: Setup, seed: int) -> None:
        self.teams = tuple(range(setup.teams))
        self.rival: Team | None = 1 if setup.teams == 1 else None
        self.rival_skill = RIVAL_SKILL[setup.rival]
        self.scores = [0] * max(setup.teams, 2)
        self.number = 0
        self.found: list[str | int] = []
        self._seed = seed
        self._shown_scores = tuple(self.scores)

    @abstractmethod
    def script(self) -> Script:
        """Play from the first roll or card to the last."""

    def illustrate(self, scene: Scene) -> Scene:
        """Add the pictures, which are drawn only for the scene that is sent."""
        return scene

    def chance(self) -> Random:
        """Return a generator for the current `number`, which no earlier step has affected."""
        return Random(self._seed << 8 | self.number)

    def scene(self, phase: Phase, board: TileBoard | CardBoard | None = None, **more: Any) -> Scene:
        before, self._shown_scores = self._shown_scores, tuple(self.scores)
        return Scene(
            phase=phase,
            number=self.number,
            length=self.length,
            worth=self.worth,
            scores=self._shown_scores,
            gains=tuple(now - then for now, then in zip(self.scores, before, strict=True)),
            board=board,
            **more,
        )

    def award(self, teams: Iterable[Team], stars: int) -> None:
        for team in teams:
            self.scores[team] += stars

    def score(self, step: Step, find: str | int | None, *, rival_is_right: bool) -> None:
        """Give stars to the teams that `step` marks as right, and to the rival if it is."""
        assert isinstance(step, Mark)
        self.award(step.teams, self.worth)
        if step.teams and find is not None:
            self.found.append(find)
        if self.rival is not None and rival_is_right:
            self.award([self.rival], self.worth)

    def ending(self) -> Scene:
        places = tuple(1 + sum(other > own for other in self.scores) for own in self.scores)
        return self.scene("over", places=places, found=tuple(dict.fromkeys(self.found)))
