"""The projector game's setups, the teacher's steps, and the scenes that the page draws."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from quickpaws.bots import Level
from quickpaws.games.appearance import Camouflage
from quickpaws.games.eeek.model import Card, Category, Highest
from quickpaws.games.specific.animals import ANIMALS, DICE, Die
from quickpaws.games.specific.model import Dice, Variant

Team: TypeAlias = int  # Counted from 0. A rival comes after the class.
Square: TypeAlias = tuple[int, int]  # A column and a row, counted from 0.
Phase: TypeAlias = Literal[
    "welcome",
    "ready",  # Before a roll, or before a card is turned over.
    "rolling",  # Some of the dice show.
    "look",  # A card's number shows.
    "verdict",  # The number has been compared with the die.
    "search",  # The teams look for the tile or the mouse.
    "boards",  # The teams hold up their answers.
    "explain",  # Some of the dice have ruled out their tiles.
    "answer",
    "scored",
    "vote",
    "over",
]

MAX_TEAMS = 6
MAX_STEPS = 250  # More than the longest game needs.


class _Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="game"):
    teams: Annotated[int, Meta(ge=1, le=MAX_TEAMS)]  # One team is the class, against `rival`.
    rival: Level = "easy"


class SpecificSetup(_Setup, frozen=True, tag="specific"):
    variant: Variant = "standard"
    # The deck's number of dice, and each of its different tiles once.
    dice: Annotated[int, Meta(ge=1, le=len(DICE))] = len(DICE)
    tiles: Annotated[tuple[str, ...], Meta(max_length=len(ANIMALS))] = tuple(ANIMALS)


class EeekSetup(_Setup, frozen=True, tag="eeek"):
    highest: Highest = 100
    camouflage: Camouflage = "medium"


class _Step(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class Next(_Step, frozen=True, tag="next"):
    pass


class Mark(_Step, frozen=True, tag="mark"):
    """The answer to a scene's `asked`: the teams that were right or, in a vote, that risk."""

    teams: Annotated[tuple[Team, ...], Meta(max_length=MAX_TEAMS)]


class ChooseRoll(_Step, frozen=True, tag="choose"):
    faces: Annotated[tuple[str, ...], Meta(max_length=len(DICE))]


class Finish(_Step, frozen=True, tag="finish"):
    """End the game early, with the scores as they stand."""


Setup: TypeAlias = SpecificSetup | EeekSetup
Step: TypeAlias = Next | Mark | ChooseRoll | Finish


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    setup: Setup
    seed: Annotated[int, Meta(ge=0, lt=2**32)]
    steps: Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)] = ()


class TileBoard(Struct, frozen=True, tag_field="game", tag="specific"):
    tiles: tuple[str, ...]  # In reading order.
    columns: int
    rolled: tuple[Die, ...]
    dice: Dice  # Only the faces that have been revealed.
    explained: int = 0  # How many of the dice have ruled out their tiles.
    answer: str | None = None
    rival_answer: str | None = None


class Goal(Struct, frozen=True):
    category: Category
    to_beat: int  # The number on the card before.


class CardBoard(Struct, frozen=True, tag_field="game", tag="eeek"):
    side: int  # The card's squares in each direction.
    prizes: tuple[int, ...]  # The stars in hand after each card of a run.
    card: Card | None = None  # None while it is face down.
    svg: str = ""
    goal: Goal | None = None  # In a vote, the next card's. Otherwise this card's.
    fits: bool | None = None
    hand: int = 0  # The stars that each team of `holding` can keep or lose.
    holding: tuple[Team, ...] = ()
    dropped: tuple[Team, ...] = ()  # The teams that have just lost their hand.
    # The mouse's circle and the squares that it touches, once it has been revealed.
    spot: tuple[float, float, float] | None = None
    squares: tuple[Square, ...] = ()


class Scene(Struct, frozen=True, kw_only=True):
    phase: Phase
    number: int  # Of the roll or card, from 1. A tie-break's is above `length`.
    length: int
    worth: int  # The stars for a right answer.
    scores: tuple[int, ...]
    gains: tuple[int, ...]  # The stars that the last step gave each team.
    board: TileBoard | CardBoard | None = None
    asked: tuple[Team, ...] = ()  # If there are any, the next step is a `Mark` of these teams.
    # The faces of each die, if the teacher may choose the roll now, and how many dice to choose.
    faces: tuple[tuple[str, ...], ...] = ()
    to_choose: int = 0
    # At the end: each team's place, from 1, and the tiles or mice's cards that some team found.
    places: tuple[int, ...] = ()
    found: tuple[str | Card, ...] = ()
