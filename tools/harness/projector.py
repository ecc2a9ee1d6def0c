"""A scripted class for the projector game."""

from collections.abc import Iterator
from random import Random

from quickpaws.projector.model import Mark, Next, Progress, Scene, Setup, Step
from quickpaws.projector.play import scene_after

RIGHT_CHANCE, RISK_CHANCE = 0.75, 0.5


def play_through(setup: Setup, seed: int) -> Iterator[tuple[Progress, Scene]]:
    """Play a whole game, and yield each scene with the progress that led to it."""
    rng = Random(seed)
    steps: tuple[Step, ...] = ()
    while True:
        progress = Progress(setup, seed, steps)
        scene = scene_after(progress)
        yield progress, scene
        if scene.phase == "over":
            return
        chance = RISK_CHANCE if scene.phase == "vote" else RIGHT_CHANCE
        marked = tuple(team for team in scene.asked if rng.random() < chance)
        steps += (Mark(marked) if scene.asked else Next(),)
