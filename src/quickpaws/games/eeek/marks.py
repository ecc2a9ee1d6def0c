"""Grade a pupil's answers in Hide and Eeek!, which test higher or lower, and odd or even."""

from quickpaws.games.eeek.model import Flip, State, matches, to_beat
from quickpaws.games.game import Action, Mark, Tally


def mark(state: State, action: Action) -> Mark | None:
    # Flipping a face-down card is a gamble, so only flips of face-up cards are graded.
    if not isinstance(action, Flip) or action.cell not in state.face_up:
        return None
    card = state.grid[action.cell]
    assert card is not None and state.dice is not None
    right = matches(card, state.dice.category, to_beat(state))
    return Mark(right, (Tally("face-up-flip", state.dice.category, not right),))


def mark_pass(state: State, says_it_matches: bool) -> Mark | None:
    card = None if state.look is None else state.grid[state.look]
    if card is None or state.dice is None:
        return None
    right = says_it_matches == matches(card, state.dice.category, to_beat(state))
    return Mark(right, (Tally("number-match", state.dice.category, not right),))
