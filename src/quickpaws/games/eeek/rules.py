"""How each action changes a game of Hide and Eeek!"""

from typing import TypeAlias

from msgspec.structs import replace

from quickpaws.games.eeek.grid import CELLS, CENTRE, Cell, neighbours, reachable, walk
from quickpaws.games.eeek.model import (
    ARROWS,
    CARDS,
    CATEGORIES,
    FACE_DOWN,
    STEPS,
    Banked,
    Caught,
    Deal,
    Dice,
    FalseGrab,
    Flip,
    Flipped,
    Grab,
    Matched,
    Missed,
    Move,
    Moved,
    Options,
    Refilled,
    Roll,
    Rolled,
    State,
    Stop,
    matches,
    to_beat,
)
from quickpaws.games.game import Action, Event, RuleError, Seat, TimeUp, Won, check_seat, put

_Result: TypeAlias = tuple[State, tuple[Event, ...]]


def targets(players: int) -> range:
    # With a higher target score, the draw pile could run out.
    return range(2, 64 // players + 2)


def begin(players: int, first: Seat, options: Options) -> State:
    return State(options, first, ((),) * players, (0,) * players)


def apply(state: State, action: Action) -> _Result:
    if state.phase == "over":
        raise RuleError("the game is over")
    match action:
        case Flip():
            return _flip(state, action)
        case TimeUp():
            return _judge(state)
        case Roll():
            return _roll(state, action)
        case Move():
            return _move(state, action)
        case Stop():
            _expect(state, state.phase == "decide", "stop", action.seat)
            return _bank(state, (), bonus=False)
        case Grab():
            return _grab(state, action)
        case Deal():
            return _deal(state, action)
    raise RuleError(f"{action!r} is not an action of Hide and Eeek!")


def flippable(state: State) -> list[Cell]:
    assert state.figurine is not None
    return [cell for cell in neighbours(state.figurine) if state.grid[cell] is not None]


def _expect(state: State, is_due: bool, name: str, seat: Seat | None = None) -> None:
    if seat is not None and seat != state.turn:
        check_seat(seat, len(state.piles))
        raise RuleError(f"it is the turn of seat {state.turn}, not seat {seat}")
    if not is_due:
        due = {
            "deal": "the cards have not been dealt",
            "roll": "the dice have to be rolled",
            "move": f"seat {state.turn} has to move the figurine",
            "flip": f"seat {state.turn} has to flip a card",
            "look": "a look is open",
            "decide": f"seat {state.turn} has to stop or flip again",
        }
        raise RuleError(f"there can be no {name} now: {due[state.phase]}")


def _deal(state: State, deal: Deal) -> _Result:
    _expect(state, state.phase == "deal", "second deal")
    for card in (*deal.cards, *deal.mice):
        if card not in CARDS:
            raise RuleError(f"there is no card {card}; the cards are 1 to 100")
    if not len(deal.cards) == len(set(deal.cards)) == len(CARDS):
        card = next(card for card in CARDS if deal.cards.count(card) != 1)
        count = deal.cards.count(card)
        raise RuleError(f"a deal holds each card once, but has card {card} {count} times")
    if len(set(deal.mice)) != len(deal.mice):
        raise RuleError("the deal lists a card twice among the mice")
    if len(deal.mice) != state.options.mice:
        raise RuleError(f"the options hide {state.options.mice} mice, the deal {len(deal.mice)}")
    if deal.figurine not in CENTRE:
        raise RuleError(f"the figurine starts on cell 14, 15, 20 or 21, not {deal.figurine}")
    cards, dealt = tuple(deal.cards), len(CELLS) + len(state.piles)
    state = replace(
        state,
        phase="roll",
        grid=cards[: len(CELLS)],
        piles=tuple((card,) for card in cards[len(CELLS) : dealt]),
        draw=cards[dealt:],
        mice=frozenset(deal.mice),
        figurine=deal.figurine,
    )
    return state, ()


def _roll(state: State, roll: Roll) -> _Result:
    _expect(state, state.phase == "roll", "roll")
    if roll.steps not in STEPS:
        raise RuleError(f"the movement die shows 1 to 6 steps, not {roll.steps}")
    if roll.arrow not in ARROWS or roll.category not in CATEGORIES:
        raise RuleError(f"the dice have no such faces as {roll!r}")
    dice = Dice(roll.steps, roll.arrow, roll.category)
    return replace(state, phase="move", dice=dice), (Rolled(state.turn, dice),)


def _move(state: State, move: Move) -> _Result:
    _expect(state, state.phase == "move", "move", move.seat)
    assert state.dice is not None and state.figurine is not None
    start, steps = state.figurine, state.dice.steps
    if move.to not in reachable(start, steps):
        raise RuleError(
            f"a roll of {steps} cannot take the figurine from cell {start} to {move.to}"
        )
    moved = Moved(move.seat, walk(start, move.to, steps))
    return replace(state, phase="flip", figurine=move.to), (moved,)


def _flip(state: State, flip: Flip) -> _Result:
    _expect(state, state.phase in ("flip", "decide"), "flip", flip.seat)
    assert state.figurine is not None
    if flip.cell not in neighbours(state.figurine):
        raise RuleError(f"cell {flip.cell} is not next to the figurine, on cell {state.figurine}")
    if (card := state.grid[flip.cell]) is None:
        raise RuleError(f"cell {flip.cell} was emptied in this turn")
    return replace(state, phase="look", look=flip.cell), (Flipped(flip.seat, flip.cell, card),)


def _judge(state: State) -> _Result:
    _expect(state, state.phase == "look", "time-up")
    assert state.dice is not None and state.look is not None
    seat, cell, card = state.turn, state.look, state.grid[state.look]
    assert card is not None
    if not matches(card, state.dice.category, to_beat(state), state.options.highest):
        face_up = state.face_up | {cell} if state.dice.arrow == "up" else state.face_up - {cell}
        missed = Missed(seat, cell, len(state.hand))
        state = replace(state, face_up=face_up, draw=state.draw + state.hand, hand=())
        return _end_turn(state, (missed,), (seat + 1) % len(state.piles))

    state = replace(_empty(state, cell), phase="decide", hand=(*state.hand, card))
    events = (Matched(seat, cell, card),)
    if len(state.piles[seat]) + len(state.hand) >= state.options.target:
        return _bank(state, events, bonus=False)
    return (state, events) if flippable(state) else _bank(state, events, bonus=True)


def _grab(state: State, grab: Grab) -> _Result:
    seat, cell, players = grab.seat, grab.cell, len(state.piles)
    check_seat(seat, players)
    _expect(state, state.phase != "deal", "grab")
    if state.sitting_out[seat]:
        raise RuleError(f"seat {seat} is sitting out after a false grab, and may not grab yet")
    if cell is not None and state.look is not None and cell != state.look:
        raise RuleError(f"in this look only cell {state.look} can be grabbed, not cell {cell}")
    if cell is not None and state.look is None and cell not in state.face_up:
        raise RuleError(f"cell {cell} holds no face-up card to grab")

    card = None if cell is None else state.grid[cell]
    if cell is None or card is None or card not in state.mice:
        state = replace(state, sitting_out=put(state.sitting_out, seat, players))
        return state, (FalseGrab(seat, cell),)

    # The current player's hand goes onto their pile. This cannot win the game, because `_judge`
    # ends the turn as soon as the hand and pile together reach the winning score.
    banked = (Banked(state.turn, len(state.hand), False),) if state.hand else ()
    state = _empty(_hand_to_pile(state), cell)
    state = replace(state, piles=put(state.piles, seat, (*state.piles[seat], card)))
    return _end_turn(state, (*banked, Caught(seat, cell, card)), seat, scorer=seat)


def _empty(state: State, cell: Cell) -> State:
    return replace(
        state,
        grid=put(state.grid, cell, None),
        face_up=state.face_up - {cell},
        emptied=(*state.emptied, cell),
        look=None,
    )


def _hand_to_pile(state: State) -> State:
    pile = state.piles[state.turn] + state.hand
    return replace(state, piles=put(state.piles, state.turn, pile), hand=())


def _bank(state: State, events: tuple[Event, ...], *, bonus: bool) -> _Result:
    seat = state.turn
    events = (*events, Banked(seat, len(state.hand), bonus))
    following = seat if bonus else (seat + 1) % len(state.piles)
    return _end_turn(_hand_to_pile(state), events, following, scorer=seat)


def _end_turn(
    state: State, events: tuple[Event, ...], following: Seat, scorer: Seat | None = None
) -> _Result:
    if scorer is not None and len(state.piles[scorer]) >= state.options.target:
        return replace(state, phase="over", winners=(scorer,)), (*events, Won((scorer,)))
    assert state.dice is not None
    grid, up = state.grid, state.dice.arrow == "up"
    for cell, card in zip(state.emptied, state.draw, strict=False):
        grid = put(grid, cell, card)
        events = (*events, Refilled(cell, card if up else FACE_DOWN))
    state = replace(
        state,
        phase="roll",
        turn=following,
        grid=grid,
        face_up=state.face_up.union(state.emptied) if up else state.face_up,
        draw=state.draw[len(state.emptied) :],
        look=None,
        emptied=(),
        sitting_out=tuple([turns and turns - 1 for turns in state.sitting_out]),
    )
    return state, events
