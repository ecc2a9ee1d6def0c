"""Put bots in their seats, and in those of absent players when the host wants that."""

from functools import partial
from math import inf

from quickpaws.art import Camouflage
from quickpaws.bots import lend_eyes, seat_bot
from quickpaws.games.game import Millis, Seat
from quickpaws.room.chores import Chore, soonest
from quickpaws.table.position import Position


def fill_seat(position: Position, seat: Seat, camouflage: Camouflage, *, stand_in: bool) -> None:
    chair, game, rng = position.chairs[seat], position.game, position.rng
    chair.bot, chair.stand_in = None, stand_in
    if level := "easy" if stand_in else chair.player.level:
        chair.bot = seat_bot(game, level, seat, rng, camouflage)
    elif chair.player.program:
        chair.bot = lend_eyes(game, seat, rng, camouflage)


def next_swap(position: Position, camouflage: Camouflage, *, playing: bool) -> Chore | None:
    """A stand-in sits down only in play, but gets up whenever its player is back."""
    wanted, first = position.setup.settings.absent == "bot", None
    for seat, chair in enumerate(position.chairs):
        if not (wanted or chair.stand_in):
            continue
        due = chair.given_up_at if wanted else None
        if chair.stand_in and due is None:
            return Chore(-inf, partial(_swap, position, seat, camouflage))
        if playing and not chair.stand_in and due is not None:
            first = soonest(first, Chore(due, partial(_swap, position, seat, camouflage)))
    return first


def _swap(position: Position, seat: Seat, camouflage: Camouflage, now: Millis) -> None:
    chair = position.chairs[seat]
    fill_seat(position, seat, camouflage, stand_in=not chair.stand_in)
    if chair.bot:
        chair.bot.observe(position.view, ())
    position.outbox.show_setup = True
