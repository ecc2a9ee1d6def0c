"""Replay a projector game from the teacher's steps."""

from quickpaws.games.game import RuleError
from quickpaws.projector.eeek import EeekShow
from quickpaws.projector.model import (
    ChooseRoll,
    Finish,
    Mark,
    Next,
    Progress,
    Scene,
    SpecificSetup,
    Step,
)
from quickpaws.projector.show import Script, Show
from quickpaws.projector.specific import SpecificShow


def scene_after(progress: Progress) -> Scene:
    """Return the scene that the steps lead to. Raise `RuleError` for a step that is not allowed."""
    setup, seed = progress.setup, progress.seed
    show = SpecificShow(setup, seed) if isinstance(setup, SpecificSetup) else EeekShow(setup, seed)
    script = _whole_script(show)
    scene = next(script)
    for number, step in enumerate(progress.steps, 1):
        if fault := _fault(scene, step):
            raise RuleError(f"step {number}: {fault}")
        scene = show.ending() if isinstance(step, Finish) else script.send(step)
    return show.illustrate(scene)


def _whole_script(show: Show) -> Script:
    yield show.scene("welcome")
    yield from show.script()
    yield show.ending()


def _fault(scene: Scene, step: Step) -> str | None:
    if scene.phase == "over":
        return "the game is over"
    match step:
        case Next() if scene.asked:
            return "the teams have to be marked first"
        case Mark() if not scene.asked:
            return "no team can be marked now"
        case Mark(teams) if len(set(teams) & set(scene.asked)) < len(teams):
            return f"mark only the teams {', '.join(map(str, scene.asked))}, and each at most once"
        case ChooseRoll() if not scene.faces:
            return "the roll cannot be chosen now"
        case ChooseRoll(faces):
            dice = sum(not set(die).isdisjoint(faces) for die in scene.faces)
            if not dice == len(faces) == scene.to_choose:
                known = "; ".join(", ".join(die) for die in scene.faces)
                return f"choose one face on each of {scene.to_choose} of these dice: {known}"
    return None
