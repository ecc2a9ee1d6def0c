"""An example of each rule and ruling of Specific."""

from random import Random

import pytest
from msgspec.structs import replace

from quickpaws import RuleError, TimeUp, Won
from quickpaws.games.specific.game import SPECIFIC
from quickpaws.specific import ANIMALS, Choose, Deal, Dice, GiveBack, Roll, Touch

TILES = tuple(ANIMALS)
COW = Roll("4", "land", "herbivore")
FOUR_LEGS = (Choose(0, ("legs",)), Roll(legs="4"))
SKY_PLANT_EATERS = (
    Choose(0, ("environment", "diet")),
    Roll(environment="sky", diet="herbivore"),
)
FOUR_LEGGED = sorted(Dice(legs="4").fitting())


def position(*held, **options):
    """Seat 0 is about to roll, and each seat holds the tiles given."""
    state = play(SPECIFIC.start(len(held), 0, options), Deal(TILES))
    taken = {tile for tiles in held for tile in tiles}
    return replace(state, held=tuple(map(tuple, held)), on_table=state.on_table - taken)


def play(state, *actions):
    for action in actions:
        state, _ = SPECIFIC.apply(state, action)
    return state


def outcome(state, touch):
    return SPECIFIC.apply(state, touch)[1][0].outcome


def refused(state, action, cause):
    with pytest.raises(RuleError, match=cause):
        SPECIFIC.apply(state, action)


@pytest.mark.parametrize(
    "row",
    [
        "water 0-2 manatee shark goldfish",
        "water 4 beaver crocodile sea-turtle",
        "water 6+ krill cuttlefish crab",
        "sky 0-2 parrot eagle seagull",
        "sky 4 flying-squirrel bat flying-phalanger",
        "sky 6+ butterfly ladybird fly",
        "land 0-2 earthworm snake human",
        "land 4 cow tiger wild-boar",
        "land 6+ caterpillar tarantula ant",
    ],
)
def test_each_roll_of_three_dice_fits_one_animal(row):
    environment, legs, *animals = row.split()
    for diet, animal in zip(("herbivore", "carnivore", "omnivore"), animals, strict=True):
        assert Dice(legs, environment, diet).fitting() == {animal}


def test_two_dice_fit_three_animals_and_one_die_fits_nine():
    assert Dice(None, "sky", "herbivore").fitting() == {"parrot", "flying-squirrel", "butterfly"}
    assert len(FOUR_LEGGED) == 9


def test_the_rulebooks_sea_turtle_goes_to_the_quickest_hand():
    state = play(position([], [], []), Roll("4", "water", "omnivore"), Touch(1, "sea-turtle"))

    assert state.held == ((), ("sea-turtle",), ())
    assert (state.phase, state.turn) == ("roll", 1)


def test_the_rulebooks_first_steps_round_gives_two_tiles_and_takes_one_back():
    state = play(position([], [], ["crab"], variant="first-steps"), *FOUR_LEGS)

    state = play(state, Touch(1, "cow"), Touch(0, "tiger"), Touch(2, "ant"), GiveBack(2, "crab"))

    assert state.held == (("tiger",), ("cow",), ())
    assert (state.phase, state.turn) == ("choose", 1)


@pytest.mark.parametrize(("players", "target"), [(2, 5), (3, 4), (4, 4), (5, 3), (10, 3)])
def test_the_target_falls_as_players_are_added(players, target):
    state = position(TILES[: target - 2], *[[]] * (players - 1))
    state = play(state, COW, Touch(0, "cow"))
    assert state.winners == ()

    state, events = SPECIFIC.apply(play(state, Roll("4", "land", "carnivore")), Touch(0, "tiger"))

    assert events[-1] == Won((0,))
    refused(state, COW, "the game is over")


@pytest.mark.parametrize(
    ("players", "first", "options", "cause"),
    [
        (1, 0, {}, "2 to 10 players"),
        (11, 0, {}, "2 to 10 players"),
        (2, 2, {}, "no seat 2"),
        (2, 0, {"target": 0}, "2 to 14"),
        (2, 0, {"target": 1}, "2 to 14"),
        (2, 0, {"target": 15}, "2 to 14"),
        (10, 0, {"target": 4}, "2 to 3"),
        (2, 0, {"variant": "hard"}, "first-steps"),
        (2, 0, {"stealing": 1}, "true or false"),
        (2, 0, {"mice": 1}, 'no option "mice"'),
    ],
)
def test_a_set_up_out_of_range_is_refused(players, first, options, cause):
    with pytest.raises(RuleError, match=cause):
        SPECIFIC.start(players, first, options)


def test_a_deal_holds_each_animal_once_and_comes_once():
    state = SPECIFIC.start(2, 0, {})
    refused(state, COW, "not been dealt")
    refused(state, Deal(TILES[1:]), "manatee 0 times")
    refused(state, Deal((*TILES, "cow")), "cow 2 times")
    refused(state, Deal((*TILES, "?")), "no animal")
    refused(position([], []), Deal(TILES), "dealt again")


def test_the_roller_chooses_the_dice_in_the_variants_only():
    refused(position([], []), Choose(0, ("legs",)), "all three dice")
    refused(position([], []), Roll(legs="4"), "legs, environment, diet")
    state = position([], [], variant="intermediate")
    refused(state, COW, "has to choose")
    refused(state, Choose(1, ("legs", "diet")), "seat 0 chooses")
    refused(state, Choose(0, ("legs",)), "two different dice")
    refused(state, Choose(0, ("legs", "legs")), "two different dice")
    state = play(state, Choose(0, ("diet", "legs")))
    refused(state, Roll("4", "sky"), "legs, diet")
    assert play(state, Roll("4", None, "omnivore")).phase == "race"


def test_the_roller_races_too_and_slower_touches_are_dropped():
    state = play(position([], []), COW, Touch(0, "cow"))

    assert state.held == (("cow",), ())
    refused(state, Touch(1, "tiger"), "no tile can be touched")


def test_a_held_tile_cannot_be_touched():
    refused(play(position(["cow"], []), COW), Touch(1, "cow"), "not on the table")


def test_naming_the_holder_steals_the_tile():
    state = play(position(["cow", "ant"], ["fly"]), COW, Touch(1, "?", names=0))

    assert state.held == (("ant",), ("fly", "cow"))


@pytest.mark.parametrize("names", [None, 0, 1])
def test_the_holder_protects_its_tile_whoever_it_names(names):
    state = play(position(["cow", "ant"], ["fly"]), COW)

    assert outcome(state, Touch(0, "?", names)) == "protected"
    assert play(state, Touch(0, "?", names)).held == state.held


def test_a_steal_takes_the_fitting_tile_won_last_and_comes_before_protecting():
    state = position(["parrot", "butterfly", "ant"], ["flying-squirrel"], variant="intermediate")

    state = play(state, *SKY_PLANT_EATERS, Touch(1, "?", names=0))

    assert state.held == (("parrot", "ant"), ("flying-squirrel", "butterfly"))


def test_the_question_is_wrong_while_any_fitting_tile_is_on_the_table():
    state = play(position(["parrot", "butterfly"], [], variant="intermediate"), *SKY_PLANT_EATERS)

    assert outcome(state, Touch(1, "?", names=0)) == "needless-question"


@pytest.mark.parametrize(
    ("holder", "touch", "error"),
    [
        ([], Touch(1, "tiger"), "wrong-tile"),
        ([], Touch(1, "?", names=0), "needless-question"),
        ([], Touch(1), "no-pick"),
        (["cow"], Touch(1, "?", names=2), "wrong-name"),
        (["cow"], Touch(1, "?", names=1), "wrong-name"),
        (["cow"], Touch(1, "?"), "wrong-name"),
    ],
)
def test_every_error_closes_the_round_and_costs_a_tile(holder, touch, error):
    state = play(position(holder, ["ant"], []), COW)
    assert outcome(state, touch) == error

    state = play(state, touch)

    assert (state.phase, state.owing) == ("give-back", (1,))


def test_a_tile_of_the_seats_choice_goes_back_into_its_own_gap():
    state = play(position(["ant", "fly"], ["bat"]), COW, Touch(0, "tiger"))
    refused(state, COW, "must give a tile back")
    refused(state, GiveBack(0, "bat"), "does not hold")
    refused(state, GiveBack(1, "bat"), "owes no tile")

    state = play(state, GiveBack(0, "ant"))

    assert state.held[0] == ("fly",)
    assert "ant" in state.on_table and state.layout == TILES
    assert (state.phase, state.turn) == ("roll", 1)


def test_an_empty_handed_error_is_free_and_ends_the_round():
    state = play(position([], []), COW, Touch(1, "tiger"))

    assert (state.phase, state.owing, state.turn) == ("roll", (), 1)


def test_with_keep_hunting_the_others_go_on_after_an_empty_handed_error():
    state = play(position([], [], ["ant"], keep_hunting=True), COW, Touch(1, "tiger"))

    refused(state, Touch(1, "cow"), "already touched")
    assert play(state, Touch(0, "cow")).held[0] == ("cow",)
    assert play(state, Touch(2, "tiger")).phase == "give-back"


def test_with_keep_hunting_the_round_closes_once_everyone_has_erred():
    state = play(position([], [], keep_hunting=True), COW, Touch(1, "tiger"), Touch(0, "ant"))

    assert state.phase == "roll"


def test_without_stealing_a_roll_must_fit_a_tile_on_the_table():
    state, rng = position(TILES[:13], TILES[13:26], stealing=False, target=14), Random(0)

    refused(state, COW, "stealing is off")
    assert {SPECIFIC.sample(state, rng) for _ in range(20)} == {Roll(*ANIMALS[TILES[26]])}


def test_in_first_steps_someone_beaten_to_a_tile_may_pick_again():
    state = play(position([], [], variant="first-steps"), *FOUR_LEGS, Touch(0, "cow"))

    refused(state, Touch(1, "cow"), "not on the table")
    refused(state, Touch(0, "tiger"), "already touched")
    assert play(state, Touch(1, "tiger")).held == (("cow",), ("tiger",))


def test_first_steps_closes_when_the_last_fitting_tile_is_taken():
    state = position(FOUR_LEGGED[:4], FOUR_LEGGED[4:8], [], variant="first-steps", target=9)

    assert play(state, *FOUR_LEGS, Touch(2, FOUR_LEGGED[8])).phase == "choose"


@pytest.mark.parametrize(("keep_hunting", "after_error"), [(False, "choose"), (True, "race")])
def test_first_steps_with_no_fitting_tile_is_an_ordinary_race(keep_hunting, after_error):
    options = {"variant": "first-steps", "target": 9, "keep_hunting": keep_hunting}
    state = play(position(FOUR_LEGGED[:4], FOUR_LEGGED[4:], [], **options), *FOUR_LEGS)

    assert play(state, Touch(2, "?", names=0)).phase == "choose"
    assert play(state, Touch(2, "ant")).phase == after_error


def test_time_up_adds_no_penalty_but_debts_are_paid_in_any_order():
    state = play(position(["ant"], ["fly"], ["crab"], variant="first-steps"), *FOUR_LEGS)
    state = play(state, Touch(0, "shark"), Touch(1, "snake"))
    refused(state, GiveBack(0, "ant"), "a race is open")

    state = play(state, TimeUp(), GiveBack(1, "fly"), GiveBack(0, "ant"))

    assert state.held == ((), (), ("crab",))
    refused(state, TimeUp(), "time cannot run out")


def test_a_first_steps_win_waits_for_the_close_may_be_shared_and_cancels_debts():
    state = position(["ant"], ["fly"], ["crab"], variant="first-steps", target=2)
    state = play(state, *FOUR_LEGS, Touch(1, "cow"), Touch(0, "tiger"))
    assert state.winners == ()

    state = play(state, Touch(2, "shark"))

    assert (state.winners, state.owing, state.held[2]) == ((0, 1), (), ("crab",))


def test_the_dice_pass_from_the_roller_whoever_won_the_round():
    state = replace(position([], [], []), turn=2)

    assert play(state, COW, Touch(1, "cow")).turn == 0
