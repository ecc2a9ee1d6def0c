"""Describe the events of Specific as lines of English text."""

from collections.abc import Mapping, Sequence

from quickpaws.games.game import Action, Event, in_time
from quickpaws.games.specific.animals import ANIMALS, DICE
from quickpaws.games.specific.model import (
    Dice,
    GaveBack,
    Rolled,
    RoundClosed,
    Touch,
    Touched,
)


def tell(
    event: Event, action: Action, names: Sequence[str], words: Mapping[str, str]
) -> str | None:
    match event:
        case Rolled(seat, dice):
            return f"{names[seat]} rolls {_faces(dice, words)}."
        case Touched():
            assert isinstance(action, Touch)
            description = _describe_touch(event, names, words, in_time(action.ms))
            return (
                f"  {names[event.seat]} {description}{', and owes a tile' if event.owes else ''}."
            )
        case RoundClosed(timed_out=True, fitting=fitting):
            tiles = dict.fromkeys(_tile(tile, words).removeprefix("the ") for tile in fitting)
            return f"  Time is up. The dice fit: {', '.join(tiles)}."
        case GaveBack(seat, tile):
            return f"  {names[seat]} gives back {_tile(tile, words)}."
    return None


def _describe_touch(
    touched: Touched, names: Sequence[str], words: Mapping[str, str], time: str
) -> str:
    tile = _tile(touched.tile or "", words)
    named = "nobody" if touched.names is None else names[touched.names]
    match touched.outcome:
        case "taken":
            return f"takes {tile}{time}"
        case "stolen":
            return f'touches "?"{time} and steals {tile} from {named}'
        case "protected":
            return f'touches "?"{time} and protects {tile}'
        case "wrong-tile":
            traits = _faces(Dice(*ANIMALS[touched.tile or ""]), words)
            return f"touches {tile}{time}, which does not fit ({traits})"
        case "needless-question":
            return f'touches "?"{time}, though a tile on the table fits'
        case "wrong-name":
            return f'touches "?"{time} and names {named}, which is wrong'
        case "no-pick":
            return f"claims{time} but picks no tile"


def _faces(dice: Dice, words: Mapping[str, str]) -> str:
    if words:
        rolled = ((die, getattr(dice, die)) for die in DICE if die in words)
        return ", ".join(f'{words[die]} "{words[face]}"' for die, face in rolled if face)
    legs = dice.legs and f"{dice.legs} legs"
    return ", ".join(face for face in (legs, dice.environment, dice.diet) if face)


def _tile(tile: str, words: Mapping[str, str]) -> str:
    return f'"{words[tile]}"' if tile in words else f"the {tile.replace('-', ' ')}"
