"""Permission checks for lobby and host requests. In-game requests are checked elsewhere."""

from typing import get_args

from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import PlayerId
from quickpaws.room.requests import Request
from quickpaws.table import requests
from quickpaws.table.limits import MAX_SEATS_A_DEVICE
from quickpaws.table.setup import Setup

DEVICE_IS_FULL = f"one device can hold {MAX_SEATS_A_DEVICE} seats"
_HOST_ONLY = get_args(requests.HostRequest)


def is_host(setup: Setup, connection: Connection) -> bool:
    return connection.host or setup.deputy in connection.players


def left_players(setup: Setup, connection: Connection) -> tuple[PlayerId, ...]:
    """Return the ids of this connection's players who left the game voluntarily.

    The connection may bring these players back without the host's permission.
    """
    return tuple([p.id for p in setup.players if p.gone == "left" and p.token in connection.tokens])


def check(setup: Setup, connection: Connection, request: Request) -> None:
    host = is_host(setup, connection)
    if setup.in_class:
        raise RefusalError("not-host", "the teacher runs this table")
    if isinstance(request, requests.Readmit) and request.player in left_players(setup, connection):
        if len(connection.players) >= MAX_SEATS_A_DEVICE:
            raise RefusalError("full", DEVICE_IS_FULL)
        return
    if isinstance(request, _HOST_ONLY) and not host:
        raise RefusalError("not-host", "only the host can do that")
    match request:
        case requests.Sit() if len(connection.players) >= MAX_SEATS_A_DEVICE:
            raise RefusalError("full", DEVICE_IS_FULL)
        case requests.Leave() if request.player not in connection.players:
            raise RefusalError("not-yours", "that is another player's seat")
        case requests.Dress() | requests.Invite() if (
            not host and request.player not in connection.players
        ):
            raise RefusalError("not-yours", "that is another player's seat")
        case requests.Again() | requests.Pause() | requests.Resume() if not (
            host or connection.players
        ):
            raise RefusalError("not-yours", "a spectator cannot do that")
