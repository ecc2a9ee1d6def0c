"""Queue the table and game state for each connection, with any data it has not yet received."""

from msgspec.structs import replace

from quickpaws.room.connection import Connection
from quickpaws.room.messages import You, encode
from quickpaws.room.room import Mail
from quickpaws.table.lobby import permissions
from quickpaws.table.messages import Pictures, TableView
from quickpaws.table.play.live_game import LiveGame
from quickpaws.table.setup import Setup


def table(mail: Mail, connections: list[Connection], setup: Setup, shown: TableView) -> None:
    body = encode(shown)
    for connection in connections:
        left = permissions.left_players(setup, connection)
        you = You(connection.players, permissions.is_host(setup, connection), left)
        if connection.fresh or you != connection.last_you:
            mail[connection].append(encode(you))
        mail[connection].append(body)
        connection.last_you = you


def play(mail: Mail, connections: list[Connection], game: LiveGame) -> None:
    shown, gallery = game.shown(), game.gallery
    body = encode(shown)
    anyone_picks = game.anyone_picks
    drawn: dict[int, bytes] = {}
    for connection in connections:
        messages = mail[connection]
        if missing := gallery.showing & ~connection.pictures_sent:
            if missing not in drawn:
                drawn[missing] = encode(Pictures(shown.number, gallery.draw(missing)))
            messages.append(drawn[missing])
            connection.pictures_sent |= missing
        picking = game.picking(connection) if anyone_picks else None
        if picking or connection.fresh:
            # A new connection gets no events, or reloading would show past cards again.
            events = () if connection.fresh else shown.events
            messages.append(encode(replace(shown, events=events, picking=picking)))
        else:
            messages.append(body)
