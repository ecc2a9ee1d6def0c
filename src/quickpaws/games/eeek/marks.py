"""Grade a pupil's answers in Hide and Eeek!, which test higher or lower, and odd or even."""

from typing import get_args

from quickpaws.games.appearance import Numbers
from quickpaws.games.eeek.model import CARDS, Card, Flip, Highest, State, matches, to_beat
from quickpaws.games.game import Action, Mark, Tally


def scope(highest: Highest) -> str:
    """Return the suffix that keeps the marks for a range of numbers apart from the others.

    >>> scope(10), scope(100)
    ('-to-10', '')
    """
    return "" if highest == len(CARDS) else f"-to-{highest}"


# Each material under which marks are stored, with its way of writing numbers and its range.
MATERIALS: dict[str, tuple[Numbers, Highest]] = {
    numbers + scope(highest): (numbers, highest)
    for numbers in get_args(Numbers)
    for highest in get_args(Highest)
}


def mark(state: State, action: Action) -> Mark | None:
    # Flipping a face-down card is a gamble, so only flips of face-up cards are graded.
    if not isinstance(action, Flip) or action.cell not in state.face_up:
        return None
    card = state.grid[action.cell]
    assert card is not None and state.dice is not None
    # The first flip is compulsory, so it is no mistake after a roll such as "lower than 1".
    goal = state.dice.category, to_beat(state), state.options.highest
    if not state.hand and not any(matches(other, *goal) for other in CARDS):
        return None
    return _graded(state, "face-up-flip", card, says_it_matches=True)


def mark_pass(state: State, says_it_matches: bool) -> Mark | None:
    card = None if state.look is None else state.grid[state.look]
    return None if card is None else _graded(state, "number-match", card, says_it_matches)


def _graded(state: State, topic: str, card: Card, says_it_matches: bool) -> Mark:
    assert state.dice is not None
    category, highest = state.dice.category, state.options.highest
    right = says_it_matches == matches(card, category, to_beat(state), highest)
    return Mark(right, (Tally(topic, category, not right),), scope(highest))
