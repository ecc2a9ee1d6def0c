"""How each action changes a game of Specific."""

from typing import TypeAlias

from msgspec.structs import replace

from quickpaws.games.game import Action, Event, RuleError, Seat, TimeUp, Won, check_seat, put
from quickpaws.games.specific.animals import ANIMALS, DICE, QUESTION
from quickpaws.games.specific.model import (
    DICE_ROLLED,
    Choose,
    Chose,
    Deal,
    Dice,
    GaveBack,
    GiveBack,
    Options,
    Outcome,
    Phase,
    Roll,
    Rolled,
    RoundClosed,
    State,
    Touch,
    Touched,
)

_Result: TypeAlias = tuple[State, tuple[Event, ...]]


def targets(players: int) -> range:
    # With a higher target score, the tiles could run out before anybody wins.
    return range(2, 26 // players + 2)


def usual_target(players: int) -> int:
    return 5 if players == 2 else 4 if players <= 4 else 3


def begin(players: int, first: Seat, options: Options) -> State:
    return State(options, options.target or usual_target(players), first, ((),) * players)


def apply(state: State, action: Action) -> _Result:
    if state.phase == "over":
        raise RuleError("the game is over")
    match action:
        case Touch():
            return _touch(state, action)
        case Roll():
            return _roll(state, action)
        case GiveBack():
            return _give_back(state, action)
        case Choose():
            return _choose(state, action)
        case TimeUp():
            _expect(state, "race", "time cannot run out")
            return _close(state, (), timed_out=True)
        case Deal():
            return _deal(state, action)
    raise RuleError(f"{action!r} is not an action of Specific")


def _expect(state: State, phase: Phase, refusal: str) -> None:
    if state.phase != phase:
        due = {
            "deal": "the tiles have not been dealt",
            "choose": f"seat {state.turn} has to choose the dice",
            "roll": "the dice have to be rolled",
            "race": "a race is open",
            "give-back": f"seat {' and seat '.join(map(str, state.owing))} must give a tile back",
        }
        raise RuleError(f"{refusal} now: {due[state.phase]}")


def _opening(state: State) -> Phase:
    return "roll" if state.options.variant == "standard" else "choose"


def _check_animal(tile: str) -> None:
    if tile not in ANIMALS:
        raise RuleError(f"there is no animal called {tile!r}")


def _deal(state: State, deal: Deal) -> _Result:
    _expect(state, "deal", "the tiles cannot be dealt again")
    for tile in deal.tiles:
        _check_animal(tile)
    for animal in ANIMALS:
        if (count := deal.tiles.count(animal)) != 1:
            raise RuleError(f"a deal holds each animal once, but has {animal} {count} times")
    tiles = tuple(deal.tiles)
    return replace(state, phase=_opening(state), layout=tiles, on_table=frozenset(tiles)), ()


def _choose(state: State, choose: Choose) -> _Result:
    variant = state.options.variant
    if variant == "standard":
        raise RuleError("the standard game rolls all three dice, so there are none to choose")
    check_seat(choose.seat, len(state.held))
    _expect(state, "choose", "the dice cannot be chosen")
    if choose.seat != state.turn:
        raise RuleError(f"seat {state.turn} chooses the dice, not seat {choose.seat}")
    chosen = tuple(die for die in DICE if die in choose.dice)
    if not len(chosen) == len(choose.dice) == DICE_ROLLED[variant]:
        wanted = "one die" if DICE_ROLLED[variant] == 1 else "two different dice"
        raise RuleError(f"{variant} rolls {wanted}, not {', '.join(choose.dice) or 'none'}")
    return replace(state, phase="roll", chosen=chosen, dice=None), (Chose(choose.seat, chosen),)


def _roll(state: State, roll: Roll) -> _Result:
    _expect(state, "roll", "the dice cannot be rolled")
    rolled = tuple([die for die in DICE if getattr(roll, die) is not None])
    due = state.chosen or DICE
    if rolled != due:
        raise RuleError(f"the dice to roll are {', '.join(due)}, not {', '.join(rolled) or 'none'}")
    dice = Dice(roll.legs, roll.environment, roll.diet)
    if not (fitting := dice.fitting()):
        raise RuleError(f"the dice have no such faces as {roll!r}")
    question = state.on_table.isdisjoint(fitting)
    if question and not state.options.stealing:
        raise RuleError("stealing is off, so a roll must fit a tile that is still on the table")
    state = replace(state, phase="race", dice=dice, question=question, touched=())
    return state, (Rolled(state.turn, dice),)


def _touch(state: State, touch: Touch) -> _Result:
    seat, players = touch.seat, len(state.held)
    check_seat(seat, players)
    if touch.names is not None:
        check_seat(touch.names, players)
    _expect(state, "race", "no tile can be touched")
    if seat in state.touched:
        raise RuleError(f"seat {seat} has already touched in this round")
    if touch.tile is not None and touch.tile != QUESTION and touch.tile not in state.on_table:
        _check_animal(touch.tile)
        raise RuleError(f"the {touch.tile} is not on the table")

    assert state.dice is not None
    fitting = state.dice.fitting()
    outcome, tile = _judge(state, touch, fitting)
    held, on_table = state.held, state.on_table
    names = touch.names if touch.tile == QUESTION else None
    if tile is not None and outcome in ("taken", "stolen"):
        on_table = on_table - {tile}
        if names is not None:
            held = put(held, names, _without(held[names], tile))
        held = put(held, seat, (*held[seat], tile))
    erred = outcome not in ("taken", "stolen", "protected")
    owes = erred and bool(held[seat])
    state = replace(
        state,
        held=held,
        on_table=on_table,
        touched=(*state.touched, seat),
        owing=(*state.owing, seat) if owes else state.owing,
    )

    if state.options.variant == "first-steps" and not state.question:
        goes_on = not on_table.isdisjoint(fitting)
    else:
        goes_on = erred and not owes and state.options.keep_hunting
    events = (Touched(seat, outcome, tile, names, owes),)
    if goes_on and len(state.touched) < players:
        return state, events
    return _close(state, events, timed_out=False)


def _judge(state: State, touch: Touch, fitting: frozenset[str]) -> tuple[Outcome, str | None]:
    if touch.tile is None:
        return "no-pick", None
    if touch.tile != QUESTION:
        return "taken" if touch.tile in fitting else "wrong-tile", touch.tile
    if not state.question:
        return "needless-question", None
    for holder in (touch.names, touch.seat):
        for tile in () if holder is None else reversed(state.held[holder]):
            if tile in fitting:
                return "protected" if holder == touch.seat else "stolen", tile
    return "wrong-name", None


def _close(state: State, events: tuple[Event, ...], *, timed_out: bool) -> _Result:
    assert state.dice is not None
    events = (*events, RoundClosed(timed_out, tuple(sorted(state.dice.fitting()))))
    winners = tuple([seat for seat, held in enumerate(state.held) if len(held) >= state.target])
    if winners:
        return replace(state, phase="over", winners=winners, owing=()), (*events, Won(winners))
    phase = "give-back" if state.owing else _opening(state)
    return replace(state, phase=phase, chosen=(), turn=(state.turn + 1) % len(state.held)), events


def _give_back(state: State, give: GiveBack) -> _Result:
    seat, tile = give.seat, give.tile
    check_seat(seat, len(state.held))
    if seat not in state.owing:
        raise RuleError(f"seat {seat} owes no tile")
    _expect(state, "give-back", "a tile cannot be given back")
    if tile not in state.held[seat]:
        _check_animal(tile)
        raise RuleError(f"seat {seat} does not hold the {tile}")
    owing = tuple(other for other in state.owing if other != seat)
    state = replace(
        state,
        phase="give-back" if owing else _opening(state),
        held=put(state.held, seat, _without(state.held[seat], tile)),
        on_table=state.on_table | {tile},
        owing=owing,
    )
    return state, (GaveBack(seat, tile),)


def _without(tiles: tuple[str, ...], tile: str) -> tuple[str, ...]:
    return tuple(other for other in tiles if other != tile)
