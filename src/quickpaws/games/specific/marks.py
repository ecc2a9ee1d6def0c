"""Grade a pupil's touches, which test how well the pupil classifies animals."""

from collections.abc import Mapping

from msgspec.structs import replace

from quickpaws.games.game import Action, Mark, Tally
from quickpaws.games.specific import race, rules
from quickpaws.games.specific.animals import ANIMALS, DICE
from quickpaws.games.specific.model import State, Touch


def mark(state: State, action: Action) -> Mark | None:
    # `tile` is None if the pupil pressed the buzzer but picked no tile in time. That shows nothing
    # about the pupil's knowledge, so it is not graded.
    if not isinstance(action, Touch) or action.tile is None or state.dice is None:
        return None
    right = race.worth(rules.apply(state, action)[1]) > 0
    fitting, traits = state.dice.fitting(), ANIMALS.get(action.tile)
    tallies = []
    if len(fitting) == 1:
        (wanted,) = fitting
        tallies.append(Tally("animal", wanted, not right))
        if traits and not right:
            tallies.append(Tally("confusion", wanted, True, taken_for=action.tile))
    elif traits:
        # Several animals fit the dice, so record the result against the one that was touched.
        tallies.append(Tally("animal", action.tile, not right))
    for die in DICE if traits else ():
        if (face := getattr(state.dice, die)) is not None:
            tallies.append(Tally("criterion", die, getattr(traits, die) != face))
    return Mark(right, tuple(tallies))


def mark_in_groups(repeats: Mapping[str, str], state: State, action: Action) -> Mark | None:
    """Grade a touch in a deck with one die or two, where a whole group of tiles fits each roll.

    A repeated tile counts as the first that looks the same. A wrong touch also counts as a mix-up
    of the face that was rolled with the tile's own face.
    """
    graded = mark(state, action)
    if graded is None:
        return None
    assert isinstance(action, Touch)
    tallies = [replace(each, item=repeats.get(each.item, each.item)) for each in graded.tallies]
    for die in (each.item for each in graded.tallies if each.topic == "criterion" and each.missed):
        wanted, touched = getattr(state.dice, die), getattr(ANIMALS[action.tile or ""], die)
        tallies.append(Tally("mix-up", wanted, True, taken_for=touched))
    return Mark(graded.right, tuple(tallies))
