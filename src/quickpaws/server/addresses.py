"""Where this server is, as other devices see it."""

import ipaddress
import re
from contextlib import suppress
from typing import Literal, TypeAlias

import ifaddr
from aiohttp import web
from yarl import URL

from quickpaws.server.config import Config

Reach: TypeAlias = Literal["anyone", "network", "device"]

_EVERYWHERE = ("0.0.0.0", "::", "")
# Linux and macOS give an adapter a short name, and Windows a description in several words.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|bridge|lx[cd]br|virbr|veth|feth|vbox|vme?net|vnic|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|wsl|loopback|bluetooth"
    r"|vpn|tunnel|ipsec|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|warp",
    re.IGNORECASE,
)
_CLOUDFLARE_VISITOR = "CF-Connecting-IP"  # Cloudflare overwrites it, so it cannot be forged.
_HOST = re.compile(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
_PREFIX = re.compile(r"[\w.~/-]{1,200}", re.ASCII)


def lan_address() -> str | None:
    """Return this machine's likeliest address on the local network. Nothing is sent."""
    found = [
        (_doubts(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("0.", "127.", "169.254."))
    ]
    return min(found)[1] if found else None


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """Return the signs that phones cannot reach this address, the strongest first."""
    return (
        bool(_VIRTUAL.search(adapter)),
        address.endswith(".1"),  # A computer is usually .1 only on a virtual network of its own.
        not ipaddress.ip_address(address).is_private,
        not address.startswith("192.168."),
    )


def reach(url: URL) -> Reach:
    """Say who can open a URL.

    >>> [reach(URL(f"http://{host}/")) for host in ("localhost", "10.0.0.7", "example.org")]
    ['device', 'network', 'anyone']
    """
    host = url.raw_host or ""
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        if address.is_loopback or address.is_unspecified:
            return "device"
        return "anyone" if address.is_global else "network"
    if host == "localhost" or host.endswith(".localhost"):
        return "device"
    local = "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))
    return "network" if local else "anyone"


def own_url(config: Config, port: int) -> URL:
    """Return the home page's address for a browser on this machine."""
    host = "localhost" if config.host in _EVERYWHERE else config.host
    return URL.build(scheme="http", host=host, port=port, path="/")


def origin_url(config: Config, port: int) -> URL:
    """Return where a tunnel on this machine finds the server, with no name to look up."""
    own = own_url(config, port)
    return own.with_host("127.0.0.1") if config.host in _EVERYWHERE else own


def shared_url(config: Config, seen_as: URL) -> URL:
    """Return the home page's address to give to others, for someone who opened `seen_as`."""
    if config.share and (tunnel := config.share.url):
        return tunnel
    if config.public_url:
        return URL(config.public_url.rstrip("/") + "/")
    if reach(seen_as) == "device" and config.host in _EVERYWHERE:
        with suppress(OSError):
            return seen_as.with_host(lan_address() or seen_as.raw_host or "localhost")
    return seen_as


def _from_this_machine(request: web.Request) -> bool:
    remote, listening = request.remote or "", request.get_extra_info("sockname")
    return remote.startswith("127.") or bool(listening and remote == listening[0])


def _tunnelled(request: web.Request, config: Config) -> bool:
    """Whether our own tunnel brought a request. A device on the wifi cannot pretend so."""
    said = config.share is not None and _CLOUDFLARE_VISITOR in request.headers
    return said and _from_this_machine(request)


def at_this_computer(request: web.Request) -> bool:
    """Whether a request began on this machine, and was not passed on by a tunnel or proxy."""
    passed_on = _CLOUDFLARE_VISITOR in request.headers or "X-Forwarded-For" in request.headers
    by_link = ".trycloudflare.com" in request.headers.get("Host", "").lower()
    return _from_this_machine(request) and not passed_on and not by_link


def _forwarded(request: web.Request, config: Config, name: str) -> str | None:
    if _tunnelled(request, config):
        # Cloudflare passes a visitor's own X-Forwarded headers on, so none is believed.
        return {"For": request.headers[_CLOUDFLARE_VISITOR], "Proto": "https"}.get(name)
    if not config.trust_proxy:
        return None
    # The last entry is the one that our own proxy wrote; a client can make up the others.
    said = ",".join(request.headers.getall(f"X-Forwarded-{name}", ()))
    return said.rpartition(",")[2].strip() or None


def visitor(request: web.Request, config: Config) -> str:
    """Return whom to count guesses and new tables against."""
    address = _forwarded(request, config, "For") or request.remote or ""
    if ":" in address:
        with suppress(ValueError):
            whole = ipaddress.IPv6Address(address)
            # One home has a whole /64 to choose from.
            return str(whole.ipv4_mapped or int(whole) >> 64)
    return address


def seen_as(request: web.Request, config: Config) -> URL:
    """Return the home page's address as this visitor's browser has it."""
    scheme = "https" if _forwarded(request, config, "Proto") == "https" else "http"
    host = (_forwarded(request, config, "Host") or request.headers.get("Host", "")).lower()
    prefix = (_forwarded(request, config, "Prefix") or "").strip("/")
    if _HOST.fullmatch(host):
        with suppress(ValueError):
            url = URL(
                f"{scheme}://{host}/{prefix}/"
                if _PREFIX.fullmatch(prefix)
                else f"{scheme}://{host}/"
            )
            if url.host:  # Reading it checks the port and the spelling.
                return url
    listening = request.get_extra_info("sockname")
    return own_url(config, listening[1] if listening else config.port)


def same_origin(request: web.Request, config: Config) -> bool:
    """Whether a request comes from one of our pages, or from a program, which sends no origin."""
    origin = request.headers.get("Origin")
    if origin is None:
        return True
    ours = [seen_as(request, config), *([URL(config.public_url)] if config.public_url else [])]
    # The scheme is left out, since a proxy that ends TLS may not be trusted to say so.
    return origin.lower().partition("://")[2] in [url.host_port_subcomponent for url in ours]
