"""Build a full Hide and Eeek! state from a player's view, choosing the hidden cards at random."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from quickpaws.games.eeek.grid import CELLS, Cell
from quickpaws.games.eeek.model import CARDS, FACE_DOWN, STEPS, Card, Options, State, to_beat
from quickpaws.games.eeek.rules import begin
from quickpaws.games.eeek.view import View
from quickpaws.games.game import RuleError


def guess(view: View, options: Options, known: Mapping[Cell, Card], rng: Random) -> State:
    if view.phase == "deal":
        if known:
            raise RuleError("no card can be known before the deal")
        return begin(len(view.sitting_out), view.turn, options)
    _check_view(view)
    places = _places(view, known)
    hidden = [card for card in CARDS if card not in places]
    rng.shuffle(hidden)
    deck = iter(hidden)
    grid = [
        (known.get(cell) or next(deck)) if card == FACE_DOWN else card
        for cell, card in enumerate(view.grid)
    ]
    piles = [(*islice(deck, pile.count - 1), pile.top) for pile in view.piles]
    state = State(
        options,
        view.turn,
        tuple(piles),
        view.sitting_out,
        view.phase,
        grid=tuple(grid),
        face_up=frozenset([c for c, card in enumerate(view.grid) if card and c != view.look]),
        draw=tuple(deck),
        mice=frozenset(rng.sample(CARDS, options.mice)),
        figurine=view.figurine,
        dice=view.dice,
        look=view.look,
        hand=view.hand,
        emptied=tuple([cell for cell, card in enumerate(view.grid) if card is None]),
        winners=view.winners,
    )
    if view.to_beat != to_beat(state):
        raise RuleError(f"the view's card to beat must be {to_beat(state)}, not {view.to_beat}")
    return state


def _places(view: View, known: Mapping[Cell, Card]) -> dict[Card, str]:
    """Return the location of each visible or known card. Raise `RuleError` on a contradiction."""
    placed = [(card, f"face up on cell {cell}") for cell, card in enumerate(view.grid) if card]
    placed += [(card, "in the hand") for card in view.hand]
    placed += [(pile.top, f"on the pile of seat {seat}") for seat, pile in enumerate(view.piles)]
    for cell, card in known.items():
        if cell not in CELLS:
            raise RuleError(f"there is no cell {cell}; the cells are 0 to 35")
        if (shown := view.grid[cell]) == FACE_DOWN:
            placed.append((card, f"on cell {cell}"))
        elif shown != card:
            holds = "was emptied" if shown is None else f"shows card {shown}"
            raise RuleError(f"cell {cell} cannot hold card {card}: it {holds}")
    places: dict[Card, str] = {}
    for card, place in placed:
        if card not in CARDS:
            raise RuleError(f"there is no card {card}; the cards are 1 to 100")
        if card in places:
            raise RuleError(f"card {card} cannot be both {places[card]} and {place}")
        places[card] = place
    return places


def _check_view(view: View) -> None:
    counts = [pile.count for pile in view.piles]
    total = len(view.grid) - view.grid.count(None) + len(view.hand) + sum(counts) + view.draw
    showing = [cell for cell, card in enumerate(view.grid) if card]
    if len(view.grid) != len(CELLS):
        fault = f"its grid has {len(view.grid)} cells, not 36"
    elif len(counts) != len(view.sitting_out) or min(counts) < 1:
        fault = "each seat needs a pile of at least one card"
    elif total != len(CARDS) or view.draw < 0:
        fault = f"it counts {total} cards, {view.draw} of them to draw, and a game has 100"
    elif view.figurine not in CELLS:
        fault = f"the figurine cannot stand on cell {view.figurine}"
    elif view.phase != "roll" and not (view.dice and view.dice.steps in STEPS):
        fault = f"the phase {view.phase} needs dice that show 1 to 6 steps"
    elif view.phase == "look" and view.look not in showing:
        fault = "a look needs a cell whose card shows"
    elif view.phase != "look" and view.look is not None:
        fault = f"no cell is looked at in the phase {view.phase}"
    elif (view.phase == "over") != bool(view.winners):
        fault = "a game has winners just when it is over"
    else:
        return
    raise RuleError(f"no game has this view: {fault}")
