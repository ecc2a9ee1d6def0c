"""Build the `table` message, which describes a table and its players."""

from collections.abc import Mapping

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from quickpaws.games import GAMES
from quickpaws.games.game import Millis
from quickpaws.room.people import PlayerId
from quickpaws.table.chair import Chair
from quickpaws.table.messages import PlayerView, Status, TableView
from quickpaws.table.setup import Setup


def table_view(
    code: str,
    setup: Setup,
    chairs: Mapping[PlayerId, Chair],
    *,
    status: Status,
    paused: bool,
    resumes_at: Millis | None,
    contest_ends_at: Millis | None,
    speed: float,
) -> TableView:
    game = GAMES[setup.game]
    count = min(max(len(setup.seated()), game.players[0]), game.players[-1])
    targets = game.targets(count)
    return TableView(
        code,
        setup.game,
        status,
        setup.number,
        msgspec.to_builtins(game.read_options(setup.options)),
        replace(setup.settings, outline=UNSET),
        tuple(_player_view(setup, chairs[player.id]) for player in setup.players),
        setup.first,
        setup.locked,
        paused,
        resumes_at,
        setup.in_class,
        speed,
        (game.players[0], game.players[-1]),
        (targets[0], targets[-1]),
        game.usual_target(count),
        setup.settings.deck,
        setup.settings.numbers,
        setup.idle,
        contest_ends_at,
    )


def _player_view(setup: Setup, chair: Chair) -> PlayerView:
    player, playing = chair.player, setup.sitting.players if setup.sitting else ()
    return PlayerView(
        player.id,
        playing.index(player.id) if player.id in playing else None,
        player.name,
        player.face,
        player.colour,
        player.level,
        bot=player.level is not None or player.program,
        head_start=player.head_start,
        link=chair.grade,
        stand_in=chair.stand_in,
        host=player.id == setup.deputy or any(connection.host for connection in chair.connections),
        gone=player.gone,
        size=player.size,
        learned=player.learned if player.size else None,
    )
