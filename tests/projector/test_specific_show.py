"""Specific on the projector."""

from itertools import pairwise

import pytest
from msgspec.structs import asdict

from quickpaws.decks import BUILT_IN
from quickpaws.games.game import RuleError
from quickpaws.games.specific.animals import ANIMALS
from quickpaws.games.specific.model import DICE_ROLLED, Dice
from quickpaws.projector.model import MAX_STEPS, ChooseRoll, Finish, Mark, Next, SpecificSetup
from tests.support.projector import Game
from tests.support.small_decks import small_deck
from tools.harness.projector import play_through

DECKS = {"one": small_deck(1), "two": small_deck(2), "materials": BUILT_IN["materials"]}


def setup_for(deck, variant, teams=3):
    if deck is None:
        return SpecificSetup(teams=teams, variant=variant)
    tiles = tuple(dict.fromkeys(DECKS[deck].first_places().values()))
    return SpecificSetup(teams=teams, variant=variant, dice=len(DECKS[deck].dice), tiles=tiles)


@pytest.mark.parametrize(
    ("deck", "variant", "rolls", "tiles"),
    [
        (None, "standard", 10, 15),
        (None, "intermediate", 12, 12),
        (None, "first-steps", 16, 6),
        ("materials", "first-steps", 16, 6),
        ("one", "first-steps", 16, 6),
        ("two", "first-steps", 16, 6),
        ("two", "intermediate", 12, None),
    ],
)
def test_each_roll_has_one_answer_which_needs_every_die(deck, variant, rolls, tiles):
    setup = setup_for(deck, variant)
    for seed in range(3):
        scenes = [scene for _, scene in play_through(setup, seed)]
        boards = [scene.board for scene in scenes if scene.phase == "answer"]

        assert rolls <= len(boards) <= rolls + 2
        first = [board.answer for board in boards[: len(setup.tiles)]]
        assert len(set(first)) == len(first)
        for board in boards:
            faces = {die: face for die, face in asdict(board.dice).items() if face}
            assert len(faces) == DICE_ROLLED[variant]
            assert set(faces) <= set(list(asdict(board.dice))[: setup.dice])
            assert len(set(board.tiles)) == len(board.tiles) == (tiles or len(board.tiles))
            assert set(board.tiles) <= set(setup.tiles)
            assert board.dice.fitting() & set(board.tiles) == {board.answer}
            for die in faces:
                assert len(Dice(**faces | {die: None}).fitting() & set(board.tiles)) > 1


def test_dice_come_one_at_a_time_and_the_answer_comes_last():
    game, seen = Game(SpecificSetup(teams=1)), []
    while not game.scene.asked:
        board = game.take(Next()).board
        shown = sum(map(bool, asdict(board.dice).values()))
        told = (bool(board.rival_answer), bool(board.answer))
        seen.append((game.scene.phase, shown, board.explained, *told))

    assert seen == [
        ("ready", 0, 0, False, False),
        ("rolling", 1, 0, False, False),
        ("rolling", 2, 0, False, False),
        ("search", 3, 0, False, False),
        ("boards", 3, 0, True, False),
        ("explain", 3, 1, True, False),
        ("explain", 3, 2, True, False),
        ("answer", 3, 3, True, True),
    ]


def test_the_last_three_rolls_count_double_and_the_best_team_wins():
    game = Game(SpecificSetup(teams=3))
    for number in range(1, 11):
        game.until("answer")
        scene = game.take(Mark((0,) if number <= 5 else (2,) if number >= 8 else ()))
        assert sum(scene.gains) == [1, 1, 1, 1, 1, 0, 0, 2, 2, 2][number - 1]

    ending = game.take(Next())
    assert (ending.phase, ending.scores, ending.places) == ("over", (5, 0, 6), (2, 3, 1))
    assert len(ending.found) == 8


@pytest.mark.parametrize(("decider", "rolls", "places"), [((1,), 11, (2, 1)), ((), 12, (1, 1))])
def test_a_tie_gets_at_most_two_more_rolls(decider, rolls, places):
    game = Game(SpecificSetup(teams=2))
    while game.until("answer", "over").asked:
        game.take(Mark(decider if game.scene.number > 10 else (0, 1)))

    assert (game.scene.number, game.scene.places) == (rolls, places)


def test_the_longest_game_has_few_enough_steps():
    game = Game(SpecificSetup(teams=2))
    while game.until("ready", "over").faces:
        game.take(ChooseRoll(("4", "land", "herbivore")))
        game.until("scored")

    assert game.scene.number == 12
    assert len(game.steps) < MAX_STEPS


def test_a_rival_scores_when_it_names_the_answer_and_a_better_one_does_so_more_often():
    totals = []
    for rival in ("random", "easy", "normal", "expert"):
        setup = SpecificSetup(teams=1, rival=rival, variant="first-steps")
        scenes = [s for seed in range(6) for _, s in play_through(setup, seed)]
        scored = [scene for scene in scenes if scene.phase == "scored"]
        for scene in scored:
            assert scene.board.rival_answer in scene.board.tiles
            assert bool(scene.gains[1]) == (scene.board.rival_answer == scene.board.answer)
        totals.append(sum(bool(scene.gains[1]) for scene in scored) / len(scored))

    assert all(worse < better for worse, better in pairwise(totals))


def test_the_teacher_can_choose_any_roll():
    for tile, traits in ANIMALS.items():
        game = Game(SpecificSetup(teams=2))
        game.until("ready")
        assert game.take(ChooseRoll(traits[::-1])).board.dice == Dice(legs=traits.legs)
        assert game.until("answer").board.answer == tile


def test_a_game_can_be_finished_early():
    game = Game(SpecificSetup(teams=2))
    game.until("answer")
    game.take(Mark((1,)))

    assert (game.take(Finish()).phase, game.scene.places) == ("over", (2, 1))
    with pytest.raises(RuleError, match="the game is over"):
        game.take(Next())


@pytest.mark.parametrize(
    ("phase", "step", "cause"),
    [
        ("ready", Mark(()), "step 2: no team can be marked now"),
        ("ready", ChooseRoll(("4",)), "one face on each of 2"),
        ("ready", ChooseRoll(("4", "6+")), "one face on each of 2"),
        ("ready", ChooseRoll(("4", "herbivore")), "these dice: 0-2, 4, 6.; water, sky, land$"),
        ("search", ChooseRoll(("4", "sky")), "cannot be chosen now"),
        ("answer", Next(), "have to be marked"),
        ("answer", Mark((1,)), "only the teams 0,"),
        ("answer", Mark((0, 0)), "at most once"),
        ("answer", Mark((-1,)), "only the teams"),
    ],
)
def test_a_step_that_is_not_allowed_is_named(phase, step, cause):
    game = Game(setup_for("two", "intermediate", teams=1))
    game.until(phase)

    with pytest.raises(RuleError, match=cause):
        game.take(step)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ({"dice": 2}, "rolls three dice, but the deck has only two"),
        ({"tiles": ("cow", "yeti")}, "no tile called 'yeti'"),
        ({"tiles": ("cow", "cow")}, "'cow' twice"),
        ({"tiles": ()}, "no tile for the roll 0-2, water, herbivore"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(deck, cause):
    with pytest.raises(RuleError, match=cause):
        Game(SpecificSetup(teams=2, **deck))
