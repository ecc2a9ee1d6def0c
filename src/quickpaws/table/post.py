"""Address the present state to each connection, with whatever else that connection lacks."""

from msgspec.structs import replace

from quickpaws.room.connection import Connection
from quickpaws.room.messages import You, encode
from quickpaws.room.room import Mail
from quickpaws.table import powers, showing
from quickpaws.table.match import Match
from quickpaws.table.messages import Play, TableShown
from quickpaws.table.setup import Setup


def table(mail: Mail, connections: list[Connection], setup: Setup, shown: TableShown) -> None:
    body = encode(shown)
    for connection in connections:
        you = You(connection.players, powers.is_host(setup, connection))
        mail[connection] += (
            [encode(you), body] if connection.fresh or you != connection.told else [body]
        )
        connection.told = you


def play(mail: Mail, connections: list[Connection], match: Match, shown: Play) -> None:
    if not connections:
        return
    body = encode(shown)
    cards = match.position.game.showing(match.position.state)
    showing_now = sum([1 << card.card for card in cards])
    drawn: dict[int, bytes] = {}
    for connection in connections:
        letters = mail[connection]
        if lacks := showing_now & ~connection.pictured:
            if lacks not in drawn:
                wanted = [card for card in cards if lacks >> card.card & 1]
                drawn[lacks] = encode(showing.pictures(shown.number, match.sitting, wanted))
            letters.append(drawn[lacks])
            connection.pictured |= lacks
        # A returning player gets the present and never the past.
        letters.append(encode(replace(shown, events=())) if connection.fresh else body)
