"""An immutable game position. Applying an action produces a new position."""

from typing import Any, NamedTuple

from msgspec import Struct

from quickpaws.decks.outline import game_with
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Action, AnyGame, Awaiting, Event
from quickpaws.record import Header


class Position(Struct, frozen=True, eq=False):
    game: AnyGame
    state: Any
    awaiting: Awaiting
    over: bool
    step: int  # The number of actions played so far.

    @classmethod
    def before_the_deal(cls, header: Header, appearance: Appearance) -> "Position":
        game = game_with(header.game, appearance)
        state = game.start(len(header.players), header.first, header.options)
        return cls(game, state, game.awaiting(state), over=False, step=0)

    def view(self) -> Any:
        return self.game.view(self.state)

    def try_action(self, action: Action) -> "Trial":
        """Compute the result of `action` without changing the game, or raise `RuleError`."""
        game = self.game
        state, events = game.apply(self.state, action)
        over = bool(game.winners(state))
        return Trial(
            action, events, Position(game, state, game.awaiting(state), over, self.step + 1)
        )


class Trial(NamedTuple):
    """An action and its precomputed result, which is reused if the action is then played."""

    action: Action
    events: tuple[Event, ...]
    after: Position
