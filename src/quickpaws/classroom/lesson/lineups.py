"""Build a table's lineup: the players, game and settings that its class assigns to it.

A class and its tables are stored in separate writes. Applying a lineup is idempotent, so after a
crash between the two writes the class sends the lineup again.
"""

from msgspec.structs import replace

from quickpaws.classroom.register import Pupil, Register, Seating
from quickpaws.room.people import PlayerId
from quickpaws.table.lineup import Lineup
from quickpaws.table.setup import Player, Setup

BOT_ID = PlayerId(-1)


def lineup_for(register: Register, seating: Seating) -> Lineup:
    players = [_player(register.pupils[player], seating) for player in seating.pupils]
    if len(players) == 1:
        players.append(Player(BOT_ID, "owl", "grey", level="easy"))
    appearance = seating.appearance or register.settings
    return Lineup(
        seating.code,
        seating.number,
        tuple(players),
        seating.game,
        seating.options,
        replace(register.settings, **appearance.appearance()),
        paused=register.frozen or register.question is not None,
        lesson=len(register.lessons) - 1,
    )


def _player(pupil: Pupil, seating: Seating) -> Player:
    left = pupil.token is None or pupil.id in seating.left
    return Player(
        pupil.id,
        pupil.face,
        pupil.colour,
        pupil.name,
        pupil.token,
        gone=pupil.gone or ("left" if left else None),
        # A table keeps a learned head start only for a player with a size, so all pupils get the
        # same.
        size="big",
        learned=pupil.learned,
    )


def empty_table(lineup: Lineup) -> Setup:
    return Setup(lineup.game, in_class=True)
