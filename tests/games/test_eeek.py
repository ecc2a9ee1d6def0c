"""An example of each rule and ruling of Hide and Eeek!"""

from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from quickpaws import RuleError, TimeUp, Won
from quickpaws.eeek import FACE_DOWN, Deal, Dice, Flip, Grab, Move, Pile, Roll, Stop
from quickpaws.games.eeek.game import EEEK
from quickpaws.games.eeek.grid import CELLS, neighbours, reachable, walk

CARDS = tuple(range(1, 101))


def position(
    *, around, category="odd", pile=(46,), arrow="down", at=14, mice=(), players=3, **options
):
    """Seat 0 has just moved to `at`, and the cards `around` lie face down beside it."""
    rest = [card for card in reversed(CARDS) if card not in (*around, *pile)]
    placed = dict(zip(neighbours(at), around, strict=False))
    return replace(
        EEEK.start(players, 0, options),
        grid=tuple(placed.get(cell) or rest.pop() for cell in CELLS),
        piles=(tuple(pile), *((rest.pop(),) for _ in range(players - 1))),
        draw=tuple(rest),
        mice=frozenset(mice),
        figurine=at,
        dice=Dice(1, arrow, category),
        phase="flip",
    )


def play(state, *actions):
    for action in actions:
        state, _ = EEEK.apply(state, action)
    return state


def look_at(state, card):
    return play(state, Flip(state.turn, state.grid.index(card)))


def turn_over(state, *cards):
    for card in cards:
        state = play(look_at(state, card), TimeUp())
    return state


def pass_turn(state):
    """Play a turn that collects nothing."""
    to = neighbours(state.figurine)[0]
    cell = neighbours(to)[0]
    roll = Roll(1, "down", "even" if state.grid[cell] % 2 else "odd")
    return play(state, roll, Move(state.turn, to), Flip(state.turn, cell), TimeUp())


def refused(state, action, cause):
    with pytest.raises(RuleError, match=cause):
        EEEK.apply(state, action)


def test_the_deal_fills_the_grid_then_the_piles_then_the_draw_pile():
    state = play(EEEK.start(3, 2, {"mice": 1}), Deal(CARDS, (7,), 20))

    assert state.grid == CARDS[:36]
    assert state.piles == ((37,), (38,), (39,))
    assert state.draw == CARDS[39:]
    view = EEEK.view(state)
    assert (view.grid, view.draw, view.turn, view.target) == ((FACE_DOWN,) * 36, 61, 2, 10)


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (Deal(CARDS[1:], (1, 2), 14), "card 1 0 times"),
        (Deal((*CARDS, 5), (1, 2), 14), "card 5 2 times"),
        (Deal(CARDS, (1, 101), 14), "no card 101"),
        (Deal(CARDS, (1, 1), 14), "twice"),
        (Deal(CARDS, (1,), 14), "2 mice"),
        (Deal(CARDS, (1, 2), 13), "14, 15, 20 or 21"),
    ],
)
def test_a_bad_deal_is_refused(deal, cause):
    refused(EEEK.start(2, 0, {"mice": 2}), deal, cause)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {}, "2 to 6 players"),
        (7, {}, "2 to 6 players"),
        (2, {"target": 1}, "2 to 33"),
        (2, {"target": 34}, "2 to 33"),
        (6, {"target": 12}, "2 to 11"),
        (2, {"mice": -1}, "at least 0"),
        (2, {"mice": 41}, "at most 40"),
    ],
)
def test_a_set_up_out_of_range_is_refused(players, options, cause):
    with pytest.raises(RuleError, match=cause):
        EEEK.start(players, 0, options)


def test_twelve_mice_are_drawn_afresh_and_the_figurine_starts_near_the_centre():
    deals = [EEEK.sample(EEEK.start(2, 0, {}), Random(seed)) for seed in range(100)]

    assert {len(deal.mice) for deal in deals} == {12}
    assert {card for deal in deals for card in deal.mice} == set(CARDS)
    assert {deal.figurine for deal in deals} == {14, 15, 20, 21}


def test_the_dice_show_every_mix_of_their_faces_and_no_other():
    state, rng = turn_over(position(around=[2]), 2), Random(0)
    faces = product(range(1, 7), ("up", "down"), ("higher", "lower", "odd", "even"))

    assert {EEEK.sample(state, rng) for _ in range(1000)} == {Roll(*each) for each in faces}
    refused(state, Roll(0, "up", "odd"), "1 to 6")
    refused(state, Roll(7, "up", "odd"), "1 to 6")


def touching(one, other):
    return abs(one // 6 - other // 6) + abs(one % 6 - other % 6) == 1


@pytest.mark.parametrize("start", CELLS)
def test_the_reachable_cells_are_the_ends_of_real_walks_and_one_is_found_for_each(start):
    beside = {cell: [other for other in CELLS if touching(cell, other)] for cell in CELLS}
    paths = [(start,)]
    for steps in range(1, 7):
        paths = [(*path, cell) for path in paths for cell in beside[path[-1]] if cell not in path]

        assert set(reachable(start, steps)) == {path[-1] for path in paths}
        for end in reachable(start, steps):
            path = (start, *walk(start, end, steps))
            assert path[-1] == end and len(set(path)) == len(path) == steps + 1
            assert all(touching(*step) for step in pairwise(path))


def test_a_move_is_exact_and_never_ends_where_it_began():
    state = play(turn_over(position(around=[2]), 2), Roll(2, "up", "odd"))

    for cell in (14, 15, 17):
        refused(state, Move(1, cell), "cannot take the figurine")
    refused(state, Move(0, 16), "turn of seat 1")
    assert play(state, Move(1, 16)).figurine == 16


def test_the_first_flip_is_compulsory_and_beside_the_figurine():
    state = position(around=[], at=6)

    refused(state, Stop(0), "has to flip")
    for cell in (6, 5, 13):
        refused(state, Flip(0, cell), "not next to")


@pytest.mark.parametrize(
    ("category", "card", "kept"),
    [
        ("higher", 47, True),  # The rulebook's pile with 46 on top.
        ("higher", 45, False),
        ("lower", 45, True),
        ("lower", 47, False),
        ("odd", 37, True),  # The rulebook's odd card.
        ("odd", 38, False),
        ("even", 38, True),
        ("even", 37, False),
    ],
)
def test_a_card_is_collected_if_it_matches_the_category(category, card, kept):
    state = turn_over(position(pile=[90, 46], category=category, around=[card]), card)

    assert state.hand == ((card,) if kept else ())
    assert state.turn == (0 if kept else 1)


def test_higher_compares_with_the_last_card_and_a_miss_sends_the_hand_under_the_draw_pile():
    state = position(pile=[46], category="higher", around=[52, 80, 61])

    state = turn_over(state, 52, 80, 61)

    assert state.piles[0] == (46,)
    assert state.draw[-2:] == (52, 80)


@pytest.mark.parametrize(("arrow", "shows"), [("up", 2), ("down", FACE_DOWN)])
@pytest.mark.parametrize("face_up", [(), (8,)])
def test_a_missed_card_stays_and_faces_as_the_arrow_says(arrow, shows, face_up):
    state = replace(position(around=[2], arrow=arrow), face_up=frozenset(face_up))

    state = turn_over(state, 2)

    assert (state.grid[8], EEEK.view(state).grid[8]) == (2, shows)


@pytest.mark.parametrize(("arrow", "face_up"), [("up", {8, 13}), ("down", set())])
def test_stopping_banks_in_order_and_refills_in_the_order_emptied(arrow, face_up):
    before = turn_over(position(around=[1, 3], arrow=arrow), 3, 1)
    refused(before, Flip(0, 8), "emptied")

    state = play(before, Stop(0))

    assert state.piles[0] == (46, 3, 1)
    assert EEEK.view(state).piles[0] == Pile(top=1, count=3)
    assert (state.grid[13], state.grid[8], *state.draw) == before.draw
    assert (state.face_up, state.turn) == (face_up, 1)


@pytest.mark.parametrize(("at", "cards"), [(0, [1, 3]), (2, [1, 3, 5]), (14, [1, 3, 5, 7])])
def test_clearing_every_neighbour_banks_refills_and_earns_a_bonus_turn(at, cards):
    state = turn_over(position(at=at, around=cards), *cards)

    assert state.piles[0] == (46, *cards)
    assert None not in state.grid
    assert (state.phase, state.turn) == ("roll", 0)


def test_reaching_the_target_wins_at_once_and_the_starting_card_counts():
    state = look_at(turn_over(position(around=[1, 3], target=3), 1), 3)

    state, events = EEEK.apply(state, TimeUp())

    assert events[-1] == Won((0,))
    assert state.piles[0] == (46, 1, 3)
    refused(state, Grab(1), "the game is over")


def test_a_look_ends_only_with_a_right_grab_or_time_up():
    state = look_at(position(around=[1]), 1)

    refused(state, Stop(0), "a look is open")
    refused(state, Flip(0, 13), "a look is open")
    refused(play(state, TimeUp()), TimeUp(), "no time-up")


def test_a_caught_mouse_banks_the_hand_and_gives_the_grabber_the_card_and_the_turn():
    before = look_at(turn_over(position(around=[1, 2], mice=[2], arrow="up", players=4), 1), 2)

    state = play(before, Grab(2, 13))

    assert state.piles[0] == (46, 1)
    assert state.piles[2] == (*before.piles[2], 2)
    assert (state.grid[8], state.grid[13], state.face_up) == (*before.draw[:2], {8, 13})
    assert (state.phase, state.turn, state.figurine) == ("roll", 2, 14)
    assert pass_turn(state).turn == 3


def test_the_active_seat_puts_its_own_catch_on_top_of_its_hand_and_may_win_by_it():
    state = look_at(turn_over(position(around=[1, 2], mice=[2], target=3), 1), 2)

    state = play(state, Grab(0, 13))

    assert (state.piles[0], state.winners) == ((46, 1, 2), (0,))


def test_a_mouse_noticed_late_ends_a_turn_before_its_roll_and_refills_by_the_latest_arrow():
    before = turn_over(position(around=[2], mice=[2], arrow="up"), 2)

    state = play(before, Grab(2, 8))

    assert (state.piles[2][-1], state.turn) == (2, 2)
    assert EEEK.view(state).grid[8] == before.draw[0]


def test_the_card_under_the_figurine_can_be_grabbed():
    state = turn_over(position(around=[2], mice=[2], arrow="up"), 2)

    state = play(state, Roll(1, "down", "odd"), Move(1, 8), Grab(0, 8))

    assert (state.piles[0], state.figurine, state.face_up) == ((46, 2), 8, set())


def test_only_the_card_looked_at_or_else_a_face_up_card_can_be_grabbed():
    state = replace(position(around=[1, 3, 5], mice=[1, 3, 5]), face_up=frozenset({13}))

    refused(state, Grab(1, 15), "no face-up card")
    refused(look_at(state, 1), Grab(1, 13), "only cell 8")
    refused(turn_over(state, 1), Grab(1, 8), "no face-up card")


@pytest.mark.parametrize("grab", [Grab(1, 8), Grab(1)])
def test_a_false_grab_sits_out_as_many_turns_as_there_are_players(grab):
    state = play(look_at(position(around=[2]), 2), grab)
    assert EEEK.awaiting(state).claimers == (0, 2)

    state = pass_turn(play(state, TimeUp()))
    refused(state, Grab(1), "sitting out")

    assert pass_turn(state).sitting_out == (0, 0, 0)


def test_a_look_goes_on_for_the_others_after_a_grab_that_names_no_cell():
    state = play(look_at(position(around=[2], mice=[2]), 2), Grab(1), Grab(2, 8))

    assert state.piles[2][-1] == 2
    assert state.sitting_out == (0, 2, 0)


def test_a_bonus_turn_counts_as_a_turn_for_a_seat_that_sits_out():
    state = turn_over(play(position(at=0, around=[1, 3], players=2), Grab(1)), 1, 3)

    assert (state.turn, state.sitting_out) == (0, (0, 1))
    assert pass_turn(state).sitting_out == (0, 0)


def test_a_mouse_that_nobody_notices_is_an_ordinary_card():
    with_mouse, without = (look_at(position(around=[1], mice=mice), 1) for mice in ([1], []))

    assert EEEK.apply(with_mouse, TimeUp())[1] == EEEK.apply(without, TimeUp())[1]
    assert play(with_mouse, TimeUp()).hand == (1,)
