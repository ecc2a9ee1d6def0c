"""Ask a silent seat to prove that it has not pressed.

A socket keeps its messages in order. So a pong that left a device after some moment shows that
no press from before that moment is still on its way, however long the wifi has stalled.
"""

from functools import partial

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import ScheduledTask

PAINT_MARGIN = 28  # A cue is painted up to a frame late, and a touch is handled a frame later.
_MIN_PING_INTERVAL = (
    8  # The soonest that a ping follows one whose pong came too early to prove anything.
)
_SLOW_LINK_PING_INTERVAL = 80


def proof_ping(connection: Connection, moment: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Return the ping that will prove silence up to `moment`, unless it has been sent."""
    lag = connection.lag
    due = moment - lag.quickest_trip / 2  # So that it reaches the device as the moment passes.
    if connection in outbox.to_ping or (lag.owes_pong and lag.pinged_at >= due):
        return None
    at = due if lag.owes_pong else max(due, lag.pinged_at + _MIN_PING_INTERVAL)
    return ScheduledTask(at, partial(_ping, connection, outbox))


def periodic_ping(connection: Connection, shown_at: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Ping a far device all through a race, so that its proof is on its way before it is needed."""
    lag = connection.lag
    if lag.stalled or connection in outbox.to_ping:
        return None
    return ScheduledTask(
        max(lag.pinged_at + _SLOW_LINK_PING_INTERVAL, shown_at), partial(_ping, connection, outbox)
    )


def _ping(connection: Connection, outbox: Outbox, now: Millis) -> None:
    outbox.to_ping.append(connection)
