"""Tell from a host's name or address who can open a link to it."""

import ipaddress
from contextlib import suppress
from typing import Literal, TypeAlias

Reach: TypeAlias = Literal["anyone", "network", "device"]

# The endings that routers and schools give to names on their own networks.
_LOCAL = (
    *(".local", ".lan", ".home.arpa", ".internal", ".localdomain", ".home", ".corp"),
    *(".intranet", ".intern", ".private", ".fritz.box"),
)


def reach_of(host: str) -> Reach:
    """Return who can open a link to `host`: only this device, the local network, or anyone.

    >>> [reach_of(host) for host in ("localhost", "10.0.0.7", "example.org")]
    ['device', 'network', 'anyone']
    """
    host = host.rstrip(".")
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        if address.is_loopback or address.is_unspecified:
            return "device"
        return "anyone" if address.is_global else "network"
    if host == "localhost" or host.endswith(".localhost"):
        return "device"
    return "network" if "." not in host or f".{host}".endswith(_LOCAL) else "anyone"
