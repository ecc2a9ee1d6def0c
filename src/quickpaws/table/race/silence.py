"""Ping players who have not pressed, to confirm that no press is still in transit.

A socket delivers messages in order. So when a device's reply to a ping (a pong) arrives, every
press that the device sent before the pong has arrived too, even if the network stalled.
"""

from functools import partial

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import ScheduledTask

# The time allowed for a browser's own delays, in ms. A browser may draw the start of a race one
# frame late, and take another frame to handle a touch.
PAINT_MARGIN = 28
# The minimum time between two pings, in ms. A device is pinged again if it replied too early to
# rule out a faster press.
_MIN_PING_INTERVAL = 8
_SLOW_LINK_PING_INTERVAL = 80


def proof_ping(connection: Connection, moment: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Return a task that pings `connection`, to check that no press is still in transit.

    `moment` is the latest server time at which a press on that device could still win the race. The
    ping is timed to reach the device then. Messages arrive in order, so once the reply arrives,
    every earlier press has arrived too.

    Return None if such a ping has already been sent or queued.
    """
    lag = connection.lag
    # Send the ping half a round trip early, so that it reaches the device at `moment`.
    due = moment - lag.quickest_trip / 2
    if connection in outbox.to_ping or (lag.owes_pong and lag.pinged_at >= due):
        return None
    at = due if lag.owes_pong else max(due, lag.pinged_at + _MIN_PING_INTERVAL)
    return ScheduledTask(at, partial(_ping, connection, outbox))


def periodic_ping(connection: Connection, shown_at: Millis, outbox: Outbox) -> ScheduledTask | None:
    """Return a task for the next regular ping of a slow connection during a race.

    A reply shows that the device has no earlier press still in transit. Frequent pings keep replies
    arriving, so the winner can be announced without waiting for a full round trip.
    """
    lag = connection.lag
    if lag.stalled or connection in outbox.to_ping:
        return None
    return ScheduledTask(
        max(lag.pinged_at + _SLOW_LINK_PING_INTERVAL, shown_at), partial(_ping, connection, outbox)
    )


def _ping(connection: Connection, outbox: Outbox, now: Millis) -> None:
    outbox.to_ping.append(connection)
