"""Build a table's lineup: the players, game and settings that its class assigns to it.

A class and its tables are stored in separate writes, so a crash can leave a table behind its class.
The class therefore resends every lineup when it is loaded. That is safe, because applying the same
lineup twice changes nothing.
"""

from msgspec.structs import replace

from quickpaws.classroom.register import Pupil, Register, Seating
from quickpaws.room.people import PlayerId
from quickpaws.table.lineup import Lineup
from quickpaws.table.setup import Player, Setup

BOT_ID = PlayerId(-1)


def lineup_for(register: Register, seating: Seating) -> Lineup:
    players = [_player(at, register.pupils[p], seating) for at, p in seating.players.items()]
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
        members=register.members,
    )


def _player(id_at_table: PlayerId, pupil: Pupil, seating: Seating) -> Player:
    left = pupil.token is None or pupil.id in seating.left
    return Player(
        id_at_table,
        pupil.face,
        pupil.colour,
        pupil.name,
        pupil.token,
        gone=pupil.gone or ("left" if left else None),
        # `size` is a player's age group. A table adjusts a player's head start (their handicap)
        # from game to game only if `size` is set, so every pupil is given the same age group.
        size="big",
        learned=pupil.learned,
    )


def empty_table(lineup: Lineup) -> Setup:
    return Setup(lineup.game, in_class=True)
