"""Specific as a table plays it with a deck, which may have only the first die or the first two.

The rules are the same with every deck. A table only leaves out the choices that need a missing die.
"""

import dataclasses
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from quickpaws.games.appearance import Outline
from quickpaws.games.game import Action, Awaiting, Event, Game, RuleError, Seat
from quickpaws.games.specific import choices, marks, rules
from quickpaws.games.specific.animals import DICE, Die
from quickpaws.games.specific.model import DICE_ROLLED, Choose, Options, State
from quickpaws.games.specific.view import View, view

_VARIANT_ROLLING = {count: variant for variant, count in DICE_ROLLED.items()}
_COUNTED = {1: "one die", 2: "two dice", 3: "three dice"}


def with_deck(game: Game[State, Options, View], deck: Outline) -> Game[State, Options, View]:
    game = dataclasses.replace(game, race=replace(game.race, effort=deck.effort))
    if deck.dice == len(DICE):
        return game
    dice = DICE[: deck.dice]
    return dataclasses.replace(
        game,
        fit_options=partial(_fit_options, dice),
        begin=partial(_begin, dice),
        apply=partial(_apply, dice),
        awaiting=partial(_awaiting, dice),
        sample=partial(_sample, dice),
        moves=partial(_moves, dice),
        view=partial(_view, dice),
        mark=partial(marks.mark_in_groups, dict(deck.repeats)),
    )


def _fit_options(dice: tuple[Die, ...], options: Mapping[str, Any]) -> dict[str, Any]:
    if DICE_ROLLED[options.get("variant", Options().variant)] <= len(dice):
        return dict(options)
    return {**options, "variant": _VARIANT_ROLLING[len(dice)]}


def _begin(dice: tuple[Die, ...], players: int, first: Seat, options: Options) -> State:
    if (rolled := DICE_ROLLED[options.variant]) > len(dice):
        allowed = " or ".join(f'"{_VARIANT_ROLLING[count + 1]}"' for count in range(len(dice)))
        raise RuleError(
            f'the variant "{options.variant}" rolls {_COUNTED[rolled]}, but the deck has only '
            f"{_COUNTED[len(dice)]}; it allows {allowed}"
        )
    return rules.begin(players, first, options)


def _apply(dice: tuple[Die, ...], state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    result = rules.apply(state, action)
    if not _is_playable(dice, action):
        raise RuleError(f"the deck has only {_COUNTED[len(dice)]}: {' and '.join(dice)}")
    return result


def _is_playable(dice: tuple[Die, ...], action: Action) -> bool:
    return not isinstance(action, Choose) or {*action.dice} <= {*dice}


def _has_one_choice(dice: tuple[Die, ...], state: State) -> bool:
    """Return True if the dice are to be chosen, and the level rolls all that the deck has.

    The turn then looks like one of the full game: the roller throws. That throw plays the `Choose`,
    after which the dice roll by themselves.
    """
    return state.phase == "choose" and DICE_ROLLED[state.options.variant] == len(dice)


def _awaiting(dice: tuple[Die, ...], state: State) -> Awaiting:
    if _has_one_choice(dice, state):
        return Awaiting(chance=True, roller=state.turn)
    return choices.awaiting(state)


def _sample(dice: tuple[Die, ...], state: State, rng: Random) -> Action:
    return Choose(state.turn, dice) if _has_one_choice(dice, state) else choices.sample(state, rng)


def _moves(dice: tuple[Die, ...], state: State, seat: Seat) -> tuple[Action, ...]:
    if _has_one_choice(dice, state):
        return ()
    return tuple(move for move in choices.moves(state, seat) if _is_playable(dice, move))


def _view(dice: tuple[Die, ...], state: State) -> View:
    shown = view(state)
    return replace(shown, phase="roll", chosen=dice) if _has_one_choice(dice, state) else shown
