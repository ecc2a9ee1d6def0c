"""Work out the server's URLs and each client's address, allowing for proxies and tunnels."""

import ipaddress
import re
from contextlib import suppress

import ifaddr
from aiohttp import web
from yarl import URL

from quickpaws.links.reach import Reach, reach_of
from quickpaws.server.config import Config

_EVERYWHERE = ("0.0.0.0", "::", "")
# Matches virtual network adapters, by short name on Linux and macOS, and by description on Windows.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|bridge|lx[cd]br|virbr|veth|feth|vbox|vme?net|vnic|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|wsl|loopback|bluetooth"
    r"|vpn|tunnel|ipsec|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|warp",
    re.IGNORECASE,
)
_CLOUDFLARE_VISITOR = "CF-Connecting-IP"  # Cloudflare sets this, so a client cannot forge it.
_HOST = re.compile(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
_PREFIX = re.compile(r"[\w.~/-]{1,200}", re.ASCII)


def lan_address() -> str | None:
    """Return this machine's most likely address on the local network, without sending packets."""
    found = [
        (_rank(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("0.", "127.", "169.254."))
    ]
    return min(found)[1] if found else None


def _rank(adapter: str, address: str) -> tuple[bool, ...]:
    """Return a sort key that puts first the address that phones are most likely to reach."""
    return (
        bool(_VIRTUAL.search(adapter)),
        address.endswith(".1"),  # On a real network, .1 is usually the router.
        not ipaddress.ip_address(address).is_private,
        not address.startswith("192.168."),
    )


def reach(url: URL) -> Reach:
    """Return who can open a URL: only this device, the local network, or anyone."""
    return reach_of(url.raw_host or "")


def own_url(config: Config, port: int) -> URL:
    """Return the home page's address for a browser on this machine."""
    host = "localhost" if config.host in _EVERYWHERE else config.host
    return URL.build(scheme="http", host=host, port=port, path="/")


def origin_url(config: Config, port: int) -> URL:
    """Return the URL that a local tunnel forwards to, with 127.0.0.1 in place of localhost."""
    own = own_url(config, port)
    return own.with_host("127.0.0.1") if config.host in _EVERYWHERE else own


def shared_url(config: Config, seen_as: URL) -> URL:
    """Return the home page's URL to use in links that are shared with other people.

    `seen_as` is the home page's URL in the browser of the person who shares the link.
    """
    if config.share and (tunnel := config.share.url):
        return tunnel
    return direct_url(config, seen_as)


def direct_url(config: Config, seen_as: URL) -> URL:
    """Return the home page's URL for other devices that do not use the tunnel."""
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
    """Return whether a request came through the Cloudflare tunnel that `--share` opens.

    The request must have Cloudflare's header and also come from this machine, where the tunnel
    ends. The header alone is not enough, since another device on the network could send it.
    """
    has_header = config.sharing and _CLOUDFLARE_VISITOR in request.headers
    return has_header and _from_this_machine(request)


def at_this_computer(request: web.Request) -> bool:
    """Return whether a request was made on this machine, not forwarded by a tunnel or proxy."""
    forwarded = _CLOUDFLARE_VISITOR in request.headers or "X-Forwarded-For" in request.headers
    by_link = ".trycloudflare.com" in request.headers.get("Host", "").lower()
    return _from_this_machine(request) and not forwarded and not by_link


def _forwarded(request: web.Request, config: Config, name: str) -> str | None:
    """Return the value of `X-Forwarded-<name>`, or None if it is missing or not trusted."""
    if _tunnelled(request, config):
        # Cloudflare passes on the X-Forwarded headers that a client sent, so they are not trusted.
        return {"For": request.headers[_CLOUDFLARE_VISITOR], "Proto": "https"}.get(name)
    if not config.trust_proxy:
        return None
    # The trusted proxy wrote the last entry. A client can forge the earlier ones.
    entries = ",".join(request.headers.getall(f"X-Forwarded-{name}", ()))
    return entries.rpartition(",")[2].strip() or None


def visitor(request: web.Request, config: Config) -> str:
    """Return the client's key for rate limits: its IPv4 address, or its IPv6 /64 prefix."""
    address = _forwarded(request, config, "For") or request.remote or ""
    if ":" in address:
        with suppress(ValueError):
            whole = ipaddress.IPv6Address(address)
            # One household can use any address in its /64, so the prefix identifies it.
            return str(whole.ipv4_mapped or int(whole) >> 64)
    return address


def seen_as(request: web.Request, config: Config) -> URL:
    """Return the home page's URL as it appears in the requesting browser."""
    scheme = "https" if _forwarded(request, config, "Proto") == "https" else "http"
    host = (_forwarded(request, config, "Host") or request.headers.get("Host", "")).lower()
    prefix = (_forwarded(request, config, "Prefix") or "").strip("/")
    if _HOST.fullmatch(host):
        with suppress(ValueError):
            path = f"/{prefix}/" if _PREFIX.fullmatch(prefix) else "/"
            url = URL(f"{scheme}://{host}{path}")
            if url.host:  # yarl raises ValueError here if the host or port is invalid.
                return url
    listening = request.get_extra_info("sockname")
    return own_url(config, listening[1] if listening else config.port)


def same_origin(request: web.Request, config: Config) -> bool:
    """Return whether the `Origin` header names this server or is missing.

    A missing header is allowed because clients other than browsers do not send one.
    """
    origin = request.headers.get("Origin")
    if origin is None:
        return True
    ours = [seen_as(request, config), *([URL(config.public_url)] if config.public_url else [])]
    # Ignore the scheme: behind an untrusted proxy that terminates TLS, HTTPS looks like HTTP.
    return origin.lower().partition("://")[2] in [url.host_port_subcomponent for url in ours]
