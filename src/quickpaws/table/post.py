"""Address the present state to each link, with whatever else that link lacks."""

from msgspec.structs import replace

from quickpaws.table import powers, showing
from quickpaws.table.link import Link
from quickpaws.table.match import Match
from quickpaws.table.messages import Play, TableShown, You
from quickpaws.table.room import Mail, encode
from quickpaws.table.setup import Setup


def table(mail: Mail, links: list[Link], setup: Setup, shown: TableShown) -> None:
    body = encode(shown)
    for link in links:
        you = You(link.players, powers.is_host(setup, link))
        mail[link] = [encode(you), body] if link.fresh or you != link.told else [body]
        link.told = you


def play(mail: Mail, links: list[Link], match: Match, shown: Play) -> None:
    if not links:
        return
    body = encode(shown)
    cards = match.position.game.showing(match.position.state)
    showing_now = sum([1 << card.card for card in cards])
    drawn: dict[int, bytes] = {}
    for link in links:
        letters = mail.setdefault(link, [])
        if lacks := showing_now & ~link.pictured:
            if lacks not in drawn:
                wanted = [card for card in cards if lacks >> card.card & 1]
                drawn[lacks] = encode(showing.pictures(shown.number, match.sitting, wanted))
            letters.append(drawn[lacks])
            link.pictured |= lacks
        # A returning player gets the present and never the past.
        letters.append(encode(replace(shown, events=())) if link.fresh else body)
