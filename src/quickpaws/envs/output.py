"""Convert an environment's action history into events, text or a game record. Private."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from quickpaws import record
from quickpaws.games.game import Action, AnyGame, Event, Seat

History: TypeAlias = Sequence[tuple[Action, tuple[Event, ...]]]


def events_of(history: History) -> tuple[Event, ...]:
    return tuple([event for _, events in history for event in events])


def render(
    game: AnyGame, history: History, names: Sequence[str], options: Any, mode: str | None
) -> str | None:
    words = game.labels(options)
    lines = (
        game.tell(event, action, names, words) for action, events in history for event in events
    )
    text = "".join(f"{line}\n" for line in lines if line)
    if mode != "human":
        return text
    print(text, end="")
    return None


def record_of(
    game: AnyGame, history: History, names: Sequence[str], first: Seat, options: dict[str, Any]
) -> bytes:
    header = record.Header(game=game.name, players=tuple(names), first=first, options=options)
    data = record.encode(header, (action for action, _ in history))
    record.check_size(data)
    return data
