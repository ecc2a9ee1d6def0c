"""The data that a class and its tables exchange: lineups go to a table, standings come back."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from quickpaws.games import GAMES
from quickpaws.games.game import Seat
from quickpaws.room.effects import Effect
from quickpaws.room.people import PlayerId
from quickpaws.table.messages import Status
from quickpaws.table.race import head_starts
from quickpaws.table.setup import Learned, Player, Settings, Setup


class Lineup(Struct, frozen=True):
    """The players, game and settings assigned to a table. A higher `number` starts a new game."""

    code: str
    number: int
    players: tuple[Player, ...]
    game: str
    options: dict[str, Any]
    settings: Settings
    paused: bool
    lesson: int


class Standing(Struct, frozen=True):
    """The state of a table's game, as reported to its class."""

    code: str
    number: int
    game: str
    status: Status
    players: tuple[PlayerId, ...]  # In seat order.
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()
    view: Any = None
    idle: bool = False
    # Each seat's learned head starts, which the class stores for its pupils.
    learned: tuple[dict[str, Learned], ...] = ()


class ReportStanding(Effect, frozen=True):
    """Pass a table's new standing to `Classroom.set_standing` of its class."""

    standing: Standing


def take_seats(setup: Setup, lineup: Lineup) -> None:
    """Seat a lineup for a new game."""
    # A pupil removed since the deal still gets a seat, and `catch_up` then marks them as gone.
    setup.players = [replace(p, gone=None, learned=dict(p.learned)) for p in lineup.players]
    setup.game, setup.options, setup.settings = lineup.game, lineup.options, lineup.settings
    setup.number, setup.paused, setup.lesson = lineup.number, lineup.paused, lineup.lesson
    _give_head_starts(setup)


def catch_up(setup: Setup, lineup: Lineup) -> bool:
    """Copy the lineup's fields that may change during a game, and return True if any changed."""
    wanted = {p.id: (p.name, p.token, p.gone) for p in lineup.players}
    stale = [p for p in setup.players if (p.name, p.token, p.gone) != wanted[p.id]]
    for player in stale:
        player.name, player.token, player.gone = wanted[player.id]
    orders = lineup.settings, lineup.paused, lineup.lesson
    if (setup.settings, setup.paused, setup.lesson) == orders:
        return bool(stale)
    evened = setup.settings.even_out
    setup.settings, setup.paused, setup.lesson = orders
    setup.missed_turns = 0
    if setup.settings.even_out != evened:
        _give_head_starts(setup)
    return True


def _give_head_starts(setup: Setup) -> None:
    for player in setup.players:
        player.head_start = player.spare = 0
    if setup.settings.even_out:
        head_starts.fit(setup.players, GAMES[setup.game])
