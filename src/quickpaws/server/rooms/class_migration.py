"""Mark the answers that release 0.1.0 kept in its logs. They become a class's first lesson."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Raw, Struct

from quickpaws.games import GAMES
from quickpaws.games.appearance import USUAL_APPEARANCE
from quickpaws.record import decode_action, decode_header
from quickpaws.room.people import PlayerId
from quickpaws.storage import Entry, SkillMarks
from quickpaws.table.log import games_newest_first
from quickpaws.table.play.skills import marks_for


class _Attempt(Struct, frozen=True):
    player: PlayerId
    step: int  # How many actions had been played when the pupil answered.
    action: Raw
    ms: int | None = None  # How long a move took. A claim holds its own time.


_ATTEMPTS = msgspec.json.Decoder(_Attempt)


def marks_in(log: Sequence[Entry]) -> Iterator[SkillMarks]:
    for logged in games_newest_first(log):
        header = decode_header(logged.header)
        game = GAMES[header.game]
        states = [game.start(len(header.players), header.first, header.options)]
        for line in logged.actions if logged.attempts else ():
            states.append(game.apply(states[-1], decode_action(game, line))[0])
        for attempt in map(_ATTEMPTS.decode, logged.attempts):
            action = decode_action(game, bytes(attempt.action))
            if mark := game.mark(states[attempt.step], action):
                ms = getattr(action, "ms", attempt.ms)
                yield from marks_for(0, attempt.player, game, USUAL_APPEARANCE, mark, ms)
