"""What a class may ask of one of its tables, and what the table says in return."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from quickpaws.games.game import Seat
from quickpaws.room.people import PlayerId
from quickpaws.table.messages import Status
from quickpaws.table.setup import Player, Settings, Setup


class Lineup(Struct, frozen=True):
    """Who should be playing what at a table. A higher `number` begins a new game."""

    code: str
    number: int
    players: tuple[Player, ...]
    game: str
    options: dict[str, Any]
    settings: Settings
    paused: bool


class Standing(Struct, frozen=True):
    """How a table is getting on. It holds no more than a spectator would see."""

    code: str
    number: int
    game: str
    status: Status
    players: tuple[PlayerId, ...]  # By seat.
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()
    view: Any = None


def take_seats(setup: Setup, lineup: Lineup) -> None:
    """Seat a lineup for a new game. Those who stay at the table keep their head starts."""
    before = {player.id: player for player in setup.players}
    setup.players = []
    for player in lineup.players:
        old = before.get(player.id, player)
        kept = {"head_start": old.head_start, "spare": old.spare, "learned": dict(old.learned)}
        # Somebody who was removed after the deal is dealt in, and `catch_up` takes them out.
        setup.players.append(replace(player, gone=None, **kept))
    setup.game, setup.options, setup.settings = lineup.game, lineup.options, lineup.settings
    setup.number, setup.paused = lineup.number, lineup.paused


def catch_up(setup: Setup, lineup: Lineup) -> bool:
    """Take over what may change during a game, and return whether anything did."""
    wanted = {player.id: player for player in lineup.players}
    stale = [p for p in setup.players if (p.name, p.gone) != (wanted[p.id].name, wanted[p.id].gone)]
    for player in stale:
        player.name, player.gone = wanted[player.id].name, wanted[player.id].gone
    changed = (setup.settings, setup.paused) != (lineup.settings, lineup.paused)
    setup.settings, setup.paused = lineup.settings, lineup.paused
    return changed or bool(stale)
