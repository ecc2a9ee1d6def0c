"""What a class asks each of its tables to play.

Following a lineup twice changes nothing. A class and its tables are stored apart, so after a
crash between the two writes the lineup is simply given again.
"""

from quickpaws.classroom.register import Register, Seating
from quickpaws.room.people import PlayerId
from quickpaws.table.lineup import Lineup
from quickpaws.table.setup import Player, Setup

BOT_ID = PlayerId(-1)


def lineup_for(register: Register, seating: Seating) -> Lineup:
    pupils = [register.pupils[player] for player in seating.pupils]
    players = [Player(p.id, p.face, p.colour, p.name, p.token, gone=p.gone) for p in pupils]
    if len(players) == 1:
        players.append(Player(BOT_ID, "owl", "grey", level="easy"))
    paused = register.frozen or register.question is not None
    return Lineup(
        seating.code,
        seating.number,
        tuple(players),
        seating.game,
        seating.options,
        register.settings,
        paused,
    )


def empty_table(lineup: Lineup) -> Setup:
    return Setup(lineup.game, in_class=True)
