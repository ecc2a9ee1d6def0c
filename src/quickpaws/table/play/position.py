"""Where a game stands. Nothing here changes: an action leads to a new position."""

from typing import Any, NamedTuple

from msgspec import Struct

from quickpaws.games import GAMES
from quickpaws.games.game import Action, AnyGame, Awaiting, Event
from quickpaws.record import Header


class Position(Struct, frozen=True, eq=False):
    game: AnyGame
    state: Any
    awaiting: Awaiting
    over: bool
    step: int  # How many actions have been played.

    @classmethod
    def before_the_deal(cls, header: Header) -> "Position":
        game = GAMES[header.game]
        state = game.start(len(header.players), header.first, header.options)
        return cls(game, state, game.awaiting(state), over=False, step=0)

    def view(self) -> Any:
        return self.game.view(self.state)

    def try_action(self, action: Action) -> "Trial":
        """Return what an action would lead to, or raise `RuleError`."""
        game = self.game
        state, events = game.apply(self.state, action)
        over = bool(game.winners(state))
        return Trial(
            action, events, Position(game, state, game.awaiting(state), over, self.step + 1)
        )


class Trial(NamedTuple):
    """An action that has been tried, and can now be played without being worked out again."""

    action: Action
    events: tuple[Event, ...]
    after: Position
