"""Ping players who have not pressed, to confirm that no press is still in transit.

A socket delivers messages in order. So a pong sent after some moment proves that every press from
before that moment has arrived, however long the network has stalled.
"""

from functools import partial

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import ScheduledTask

# Milliseconds of slack: a cue may be painted a frame late, and a touch handled a frame later.
PAINT_MARGIN = 28
# The minimum ms between pings, when a pong came too early to prove anything.
_MIN_PING_INTERVAL = 8
_SLOW_LINK_PING_INTERVAL = 80


def proof_ping(connection: Connection, moment: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Return a task to send a ping whose pong will rule out any press before `moment`.

    Return None if such a ping has already been sent or queued.
    """
    lag = connection.lag
    due = moment - lag.quickest_trip / 2  # Timed so that the ping reaches the device at `moment`.
    if connection in outbox.to_ping or (lag.owes_pong and lag.pinged_at >= due):
        return None
    at = due if lag.owes_pong else max(due, lag.pinged_at + _MIN_PING_INTERVAL)
    return ScheduledTask(at, partial(_ping, connection, outbox))


def periodic_ping(connection: Connection, shown_at: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Return a task for the next regular ping of a slow connection during a race.

    With pongs already in transit, the race can be decided without waiting a full round trip.
    """
    lag = connection.lag
    if lag.stalled or connection in outbox.to_ping:
        return None
    return ScheduledTask(
        max(lag.pinged_at + _SLOW_LINK_PING_INTERVAL, shown_at), partial(_ping, connection, outbox)
    )


def _ping(connection: Connection, outbox: Outbox, now: Millis) -> None:
    outbox.to_ping.append(connection)
