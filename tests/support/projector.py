"""A projector game that a test plays step by step."""

from quickpaws.projector.model import Mark, Next, Progress
from quickpaws.projector.play import scene_after


class Game:
    def __init__(self, setup, seed=1):
        self.setup, self.seed, self.steps = setup, seed, ()
        self.scene = scene_after(Progress(setup, seed))

    def take(self, step):
        self.scene = scene_after(Progress(self.setup, self.seed, (*self.steps, step)))
        self.steps += (step,)
        return self.scene

    def until(self, *phases):
        """Go on, marking no team, to the next scene in one of these phases."""
        while self.take(Mark(()) if self.scene.asked else Next()).phase not in phases:
            pass
        return self.scene
