"""What happened in a game of Specific, in words."""

from collections.abc import Sequence

from quickpaws.games.game import Action, Event, in_time
from quickpaws.games.specific.animals import ANIMALS
from quickpaws.games.specific.model import (
    Dice,
    GaveBack,
    Rolled,
    RoundClosed,
    Touch,
    Touched,
)


def tell(event: Event, action: Action, names: Sequence[str]) -> str | None:
    match event:
        case Rolled(seat, dice):
            return f"{names[seat]} rolls {_faces(dice)}."
        case Touched():
            assert isinstance(action, Touch)
            deed = _deed(event, names, in_time(action.ms))
            return f"  {names[event.seat]} {deed}{', and owes a tile' if event.owes else ''}."
        case RoundClosed(timed_out=True, fitting=fitting):
            return f"  Time is up. The dice fit: {', '.join(map(_spoken, fitting))}."
        case GaveBack(seat, tile):
            return f"  {names[seat]} gives back the {_spoken(tile)}."
    return None


def _deed(touched: Touched, names: Sequence[str], time: str) -> str:
    tile = _spoken(touched.tile or "")
    named = "nobody" if touched.names is None else names[touched.names]
    match touched.outcome:
        case "taken":
            return f"takes the {tile}{time}"
        case "stolen":
            return f'touches "?"{time} and steals the {tile} from {named}'
        case "protected":
            return f'touches "?"{time} and protects the {tile}'
        case "wrong-tile":
            traits = _faces(Dice(*ANIMALS[touched.tile or ""]))
            return f"touches the {tile}{time}, which does not fit ({traits})"
        case "needless-question":
            return f'touches "?"{time}, though a tile on the table fits'
        case "wrong-name":
            return f'touches "?"{time} and names {named}, which is wrong'
        case "no-pick":
            return f"claims{time} but picks no tile"


def _faces(dice: Dice) -> str:
    legs = dice.legs and f"{dice.legs} legs"
    return ", ".join(face for face in (legs, dice.environment, dice.diet) if face)


def _spoken(tile: str) -> str:
    return tile.replace("-", " ")
