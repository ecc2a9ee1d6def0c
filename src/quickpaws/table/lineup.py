"""The data exchanged between a classroom and each of its game tables.

The classroom sends a `Lineup` (who plays what), and the table reports a `Standing` (the score).
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from quickpaws.games.game import Seat
from quickpaws.room.effects import Effect
from quickpaws.room.people import PlayerId
from quickpaws.table.messages import Status
from quickpaws.table.race import head_starts
from quickpaws.table.setup import Learned, Player, Settings, Setup


class Lineup(Struct, frozen=True):
    """The players, game and settings that a classroom assigns to one table.

    `number` counts the games at the table. The table starts a new game when it receives a lineup
    whose `number` is greater than that of its current game.
    """

    code: str
    number: int
    players: tuple[Player, ...]
    game: str
    options: dict[str, Any]
    settings: Settings
    paused: bool
    lesson: int
    members: tuple[str, ...]  # The token hashes of the teacher and all the pupils.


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
    waiting_for: tuple[Seat, ...] = ()  # The seats that must roll or move before the game goes on.
    # The automatic head start data of each seat, keyed by game name. The classroom saves this data
    # for its pupils.
    learned: tuple[dict[str, Learned], ...] = ()


class ReportStanding(Effect, frozen=True):
    """A request that the server deliver `standing` to the classroom that runs this table.

    The classroom receives it through `Classroom.set_standing`.
    """

    standing: Standing


def take_seats(setup: Setup, lineup: Lineup) -> None:
    """Copy the lineup's players, game and settings into `setup`, ready for a new game."""
    # The lineup may list a pupil who has since been removed from the class. That pupil still gets a
    # seat here, and `catch_up` marks the pupil as gone afterwards.
    setup.players = [replace(p, gone=None, learned=dict(p.learned)) for p in lineup.players]
    setup.game, setup.options, setup.settings = lineup.game, lineup.options, lineup.settings
    setup.number, setup.paused, setup.lesson = lineup.number, lineup.paused, lineup.lesson
    _give_head_starts(setup)


def catch_up(setup: Setup, lineup: Lineup) -> bool:
    """Update `setup` from `lineup` during a game, and return True if anything changed.

    Only the fields that may change in the middle of a game are copied.
    """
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
        head_starts.fit(setup)
