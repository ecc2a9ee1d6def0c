"""Rebuild a Specific state from its view. The game has no hidden information."""

from collections.abc import Mapping
from random import Random

from quickpaws.games.game import RuleError
from quickpaws.games.specific.animals import ANIMALS
from quickpaws.games.specific.model import Options, State
from quickpaws.games.specific.view import View


def guess(view: View, options: Options, known: Mapping[int, int], rng: Random) -> State:
    if known:
        raise RuleError("Specific has no face-down cards, so none can be known")
    _check_view(view)
    on_table = frozenset(view.layout).difference(*view.held)
    # `question` is True if the "?" tile is the right answer, which is when no tile on the table
    # matched the dice as they were rolled. Checking the table as it is now gives the same result,
    # because a race ends once the last matching tile is taken.
    question = view.dice is not None and on_table.isdisjoint(view.dice.fitting())
    return State(
        options,
        view.target,
        view.turn,
        view.held,
        view.phase,
        layout=view.layout,
        on_table=on_table,
        chosen=view.chosen,
        dice=view.dice,
        question=question,
        touched=view.touched,
        owing=view.owing,
        winners=view.winners,
    )


def _check_view(view: View) -> None:
    held = [tile for tiles in view.held for tile in tiles]
    holders = [seat for seat, tiles in enumerate(view.held) if tiles]
    if view.phase != "deal" and sorted(view.layout) != sorted(ANIMALS):
        fault = "its layout must hold each animal once"
    elif len(set(held).intersection(view.layout)) != len(held):
        fault = "each tile that is held must be an animal, and be held once"
    elif view.phase == "race" and view.dice is None:
        fault = "a race needs dice"
    elif not set(view.owing) <= set(holders):
        fault = "only a seat that holds a tile can owe one"
    elif view.phase == "give-back" and not view.owing:
        fault = "nobody owes a tile to give back"
    elif (view.phase == "over") != bool(view.winners):
        fault = "a game has winners just when it is over"
    else:
        return
    raise RuleError(f"no game has this view: {fault}")
