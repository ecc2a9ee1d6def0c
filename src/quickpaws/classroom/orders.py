"""How a class runs a table: it says what should be, and the table makes it so.

Following an order twice changes nothing. A class and its tables are stored apart, so after a
crash between the two writes the order is simply given again.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from quickpaws.classroom.register import Register, Seating
from quickpaws.games.game import Millis, Seat
from quickpaws.room.people import PlayerId
from quickpaws.table.messages import Status
from quickpaws.table.setup import Player, Settings, Setup
from quickpaws.table.table import Table

BOT_ID = PlayerId(-1)


class Order(Struct, frozen=True):
    code: str
    number: int
    players: tuple[Player, ...]
    game: str
    options: dict[str, Any]
    settings: Settings
    paused: bool


class Progress(Struct, frozen=True):
    """A table as the teacher sees it: no more than a spectator would."""

    code: str
    number: int
    game: str
    status: Status
    players: tuple[PlayerId, ...]  # By seat.
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()
    view: Any = None


def order_for(register: Register, seating: Seating) -> Order:
    pupils = [register.pupils[player] for player in seating.pupils]
    players = [Player(p.id, p.face, p.colour, p.name, p.token, gone=p.gone) for p in pupils]
    if len(players) == 1:
        players.append(Player(BOT_ID, "owl", "grey", level="easy"))
    paused = register.frozen or register.question is not None
    return Order(
        seating.code,
        seating.number,
        tuple(players),
        seating.game,
        seating.options,
        register.settings,
        paused,
    )


def empty_table(order: Order) -> Setup:
    return Setup(order.game, in_class=True)


def follow(order: Order, table: Table, now: Millis) -> Progress:
    setup = table.setup
    if order.number > setup.number:
        _begin(order, table, now)
    elif order.number == setup.number:
        wanted = {player.id: player for player in order.players}
        stale = [
            p for p in setup.players if (p.name, p.gone) != (wanted[p.id].name, wanted[p.id].gone)
        ]
        for player in stale:
            player.name, player.gone = wanted[player.id].name, wanted[player.id].gone
        if stale or (setup.settings, setup.paused) != (order.settings, order.paused):
            setup.settings, setup.paused = order.settings, order.paused
            table.changed(now)

    if table.match is None or setup.sitting is None:
        return Progress(table.code, setup.number, setup.game, "lobby", ())
    position = table.match.position
    return Progress(
        table.code,
        setup.number,
        setup.game,
        table.status,
        setup.sitting.players,
        position.game.scores(position.state),
        position.game.winners(position.state),
        position.view,
    )


def _begin(order: Order, table: Table, now: Millis) -> None:
    setup = table.setup
    head_starts = {player.id: player.head_start for player in setup.players}
    table.to_lobby(now)
    # Somebody removed since the order was made is taken out again by the next `follow`.
    setup.players = [
        replace(player, head_start=head_starts.get(player.id, 0), gone=None)
        for player in order.players
    ]
    table.chairs.clear()
    setup.game, setup.options, setup.settings = order.game, order.options, order.settings
    setup.number, setup.paused = order.number, order.paused
    table.changed(now)
    if order.players:
        setup.number -= 1  # Starting counts the game.
        table.start(now)
        assert table.match
        table.match.suspend()  # For a countdown, while the pupils' pages find their new table.
