"""Hide and Eeek! on the projector."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from quickpaws.games.eeek.model import number_on
from quickpaws.projector import eeek
from quickpaws.projector.model import ChooseRoll, EeekSetup, Finish, Mark, Next
from tests.support.projector import Game
from tools.harness.projector import play_through

TRUE = {
    "higher": lambda number, other: number > other,
    "lower": lambda number, other: number < other,
    "odd": lambda number, _: number % 2 == 1,
    "even": lambda number, _: number % 2 == 0,
}


def scenes_of(setup, seed):
    return [scene for _, scene in play_through(setup, seed)]


@pytest.mark.parametrize("highest", [10, 20, 100])
@pytest.mark.parametrize("teams", [1, 4])
def test_ten_cards_are_judged_against_the_card_before(highest, teams):
    for seed in range(4):
        scenes = scenes_of(EeekSetup(teams=teams, highest=highest), seed)
        numbers = [number_on(s.board.card, highest) for s in scenes if s.phase == "look"]

        assert len(numbers) == 10
        for before, scene in pairwise(scenes):
            assert min(scene.gains) >= 0
            assert scene.scores == tuple(map(sum, zip(before.scores, scene.gains, strict=True)))
            if scene.phase == "vote":
                goal = scene.board.goal
                assert any(TRUE[goal.category](n, goal.to_beat) for n in range(1, highest + 1))
            if scene.phase == "verdict":
                goal, pair = (
                    scene.board.goal,
                    (numbers[scene.number - 1], numbers[scene.number - 2]),
                )
                assert goal.to_beat == pair[1]
                assert scene.board.fits == TRUE[goal.category](*pair)
        assert not scenes[-2].board.holding


def vote(game, cards, risking, *, fits):
    """Choose a roll that the next card fits or not, and take the vote."""
    scene = game.until("vote")
    game.take(ChooseRoll(("odd" if cards[scene.number] % 2 == fits else "even",)))
    return game.take(Mark(risking))


@pytest.fixture
def cards():
    return [scene.board.card for scene in scenes_of(EeekSetup(teams=3), 1) if scene.phase == "look"]


def test_a_team_keeps_its_hand_or_doubles_it_or_drops_it(cards):
    game = Game(EeekSetup(teams=3))

    assert vote(game, cards, (1, 2), fits=True).gains == (1, 0, 0)
    assert game.until("verdict").board.hand == 2
    assert vote(game, cards, (2,), fits=False).gains == (0, 2, 0)
    assert game.until("verdict").board.dropped == (2,)
    scene = game.until("vote")
    assert (scene.scores, scene.asked, scene.board.hand) == ((1, 2, 0), (0, 1, 2), 1)


def test_a_full_hand_is_kept_without_a_vote(cards):
    game = Game(EeekSetup(teams=3))
    for _ in range(3):
        vote(game, cards, (0,), fits=True)

    assert game.until("verdict").gains == (8, 0, 0)
    assert game.until("vote").asked == (0, 1, 2)


def test_after_everyone_keeps_the_next_card_is_not_judged(cards):
    game = Game(EeekSetup(teams=3))

    assert vote(game, cards, (), fits=False).scores == (1, 1, 1)
    assert [game.take(Next()).phase for _ in range(2)] == ["look", "search"]


def test_finishing_early_keeps_the_stars_in_hand(cards):
    game = Game(EeekSetup(teams=3))
    vote(game, cards, (1,), fits=True)
    game.until("search")

    assert game.take(Finish()).scores == (1, 2, 1)


def test_nothing_but_the_picture_tells_of_a_mouse_before_the_answer(monkeypatch):
    games = []
    for chance in (0, 1):
        monkeypatch.setattr(eeek, "MOUSE_CHANCE", chance)
        games.append(Game(EeekSetup(teams=1)))
        games[-1].seen = [games[-1].take(Next()) for _ in range(5)]

    *early, (plain, mousy) = zip(games[0].seen, games[1].seen, strict=True)
    assert [one.phase for one, _ in early] == ["ready", "look", "search", "boards"]
    assert (early[0][1].board.card, early[0][1].board.svg) == (None, "")
    for one, other in early:
        assert len(one.board.svg) == len(other.board.svg)
        assert one == replace(other, board=replace(other.board, svg=one.board.svg))
    assert (plain.board.spot, plain.board.squares) == (None, ())
    assert plain.asked == mousy.asked == (0,)
    assert mousy.board.svg == early[-1][1].board.svg != plain.board.svg


def test_seeing_that_there_is_no_mouse_wins_stars_but_no_mouse_for_the_ending(monkeypatch):
    monkeypatch.setattr(eeek, "MOUSE_CHANCE", 0)
    game = Game(EeekSetup(teams=3))
    game.until("answer")

    assert game.take(Mark((0, 2))).gains == (2, 0, 2)
    assert game.take(Finish()).found == ()


def test_a_mouse_is_worth_two_stars_and_its_squares_hold_its_head():
    scenes = [scene for seed in range(5) for scene in scenes_of(EeekSetup(teams=2), seed)]
    scored = [scene for scene in scenes if scene.phase == "scored" and scene.board.spot]

    assert 25 <= len(scored) <= 42
    assert {gain for scene in scored for gain in scene.gains} == {0, 2}
    for scene in scored:
        x, y, _ = scene.board.spot
        assert (int(x * 3), int(y * 3)) in scene.board.squares
