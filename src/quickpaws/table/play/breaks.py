"""Suspend a game that is paused, idle or abandoned, and resume it after a countdown."""

from quickpaws.games.game import Millis
from quickpaws.room.schedule import AT_ONCE, NEVER, ScheduledTask
from quickpaws.table.play.live_game import LiveGame
from quickpaws.table.setup import Setup


def next_break(game: LiveGame, setup: Setup) -> ScheduledTask | None:
    if game.position.over:
        return None
    deserted_at = _deserted_at(game)
    if game.running:
        # When a player pauses, first judge any pending presses. Otherwise a player could pause to
        # escape the penalty for a wrong press. A teacher's pause takes effect at once.
        pausing = setup.halted and (setup.in_class or not game.judging)
        at = AT_ONCE if pausing else deserted_at
        return None if at == NEVER else ScheduledTask(at, lambda now: game.suspend())
    if setup.halted or deserted_at != NEVER:
        return (
            None if game.resumes_at is None else ScheduledTask(AT_ONCE, lambda now: game.suspend())
        )
    if game.resumes_at is None:
        return ScheduledTask(AT_ONCE, game.count_down)
    return ScheduledTask(game.resumes_at, game.resume)


def _deserted_at(game: LiveGame) -> Millis:
    """Return the time at which the game counts as abandoned, because every player has left.

    That is when the last player to disconnect runs out of time to reconnect.

    The result is NEVER while any player is connected, or if the table has only built-in bots.
    """
    left = []
    for chair in game.chairs:
        if not chair.player.level:
            if chair.grace_ends_at is None:
                return NEVER
            left.append(chair.grace_ends_at)
    return max(left, default=NEVER)
