"""The link to practice that is printed on a worksheet, or on a pupil's page for home.

Paper lasts, and leaves the school. So there is a link only if its address is public and permanent.
"""

from typing import Annotated, Literal, TypeAlias
from urllib.parse import SplitResult, urlencode, urlsplit

from msgspec import Meta, Struct, to_builtins

from quickpaws.decks import BUILT_IN
from quickpaws.games.appearance import Numbers, NumbersLanguage
from quickpaws.games.eeek.model import Highest
from quickpaws.links.qr import qr_svg
from quickpaws.links.reach import reach_of

Obstacle: TypeAlias = Literal["file", "device", "network", "temporary"]

_TUNNELS = ".trycloudflare.com"


class Level(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The query of the practice page. Each field is one of a few words, so none can be a name."""

    deck: str | None = None
    dice: int | None = None
    highest: Highest | None = None
    numbers: Numbers | None = None
    language: NumbersLanguage | None = None

    def __post_init__(self) -> None:
        if self.highest and self.deck is None and self.dice is None:
            return
        if self.deck is None or self.deck not in BUILT_IN:
            raise ValueError("a link needs a built-in deck, or the highest number")
        most = len(BUILT_IN[self.deck].dice)
        if self.dice is None or not 1 <= self.dice <= most:
            raise ValueError(f"`dice` must be from 1 to {most} with this deck")


class LinkRequest(Struct, frozen=True):
    home: Annotated[str, Meta(max_length=500)]  # The home page's URL in the teacher's browser.
    level: Level

    def __post_init__(self) -> None:
        urlsplit(self.home)  # Raises ValueError for a malformed host.


class HomeLink(Struct, frozen=True, omit_defaults=True):
    """A link with its QR code as SVG, or else the reason why there is none."""

    url: str = ""
    qr: str = ""
    obstacle: Obstacle | None = None


def server_link(request: LinkRequest, public_url: str | None, *, shared: bool) -> HomeLink:
    """Return the link to a server. `shared` is true if the server has a temporary tunnel."""
    home = urlsplit(public_url or request.home)
    if obstacle := _obstacle(home):
        return HomeLink(obstacle="temporary" if shared else obstacle)
    return _link(home, f"{home.path.rstrip('/')}/practice", request.level)


def pocket_link(request: LinkRequest) -> HomeLink:
    """Return the link to a pocket edition, which has the page's path in the URL's fragment."""
    home = urlsplit(request.home)
    if obstacle := _obstacle(home):
        return HomeLink(obstacle=obstacle)
    return _link(home, f"{home.path}#practice", request.level)


def _obstacle(home: SplitResult) -> Obstacle | None:
    if home.scheme not in ("http", "https") or not home.hostname:
        return "file"
    if home.hostname.rstrip(".").endswith(_TUNNELS):
        return "temporary"
    reach = reach_of(home.hostname)
    return None if reach == "anyone" else reach


def _link(home: SplitResult, path: str, level: Level) -> HomeLink:
    host = home.netloc.rpartition("@")[2]  # A user name and password are never printed.
    url = f"{home.scheme}://{host}{path}?{urlencode(to_builtins(level))}"
    return HomeLink(url, qr_svg(url).decode())
