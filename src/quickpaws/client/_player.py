"""Play one game at a remote table with a user's bot."""

import asyncio
import math
import operator
from functools import reduce
from random import Random
from typing import Any

import msgspec

from quickpaws.bots.bot import Bot, Reaction
from quickpaws.client._connection import TableConnection, TableError
from quickpaws.games.game import AnyGame, Seat
from quickpaws.room.requests import Request
from quickpaws.table import requests


class BotPlayer:
    def __init__(
        self, connection: TableConnection, game: AnyGame, bot: type[Bot], seat: Seat, speed: float
    ) -> None:
        self._connection, self._game, self._seat, self._speed = connection, game, seat, speed
        self._bot, self._name = bot(seat, Random()), bot.__name__
        self._action_type: Any = reduce(operator.or_, game.actions)
        self._event_types = {event.__struct_config__.tag: event for event in game.events}
        self._play: dict[str, Any] = {}
        self._view: Any = None
        self._race: int | None = None
        # The bot's claim and reaction time for the race whose id is `_race`.
        self._reaction: Reaction | None = None
        self._disconnects = connection.disconnects
        self._pending_send: asyncio.Task[None] | None = None

    @property
    def won(self) -> bool:
        return self._seat in self._view.winners

    @property
    def over(self) -> bool:
        return self._view is not None and bool(self._view.winners)

    def handle_play(self, play: dict[str, Any]) -> None:
        is_new_step = play["step"] != self._play.get("step")
        self._play, self._view = play, msgspec.convert(play["view"], self._game.view_type)
        if is_new_step:
            # Skip event types from a newer server that this client has no class for.
            known = [event for event in play["events"] if event["type"] in self._event_types]
            events = [msgspec.convert(event, self._event_types[event["type"]]) for event in known]
            self._bot.observe(self._view, events)
        race = play["race"]["id"] if play["race"] else None
        if race is None:
            self.cancel_send()
            self._take_turn()
        elif race != self._race:
            self.react()
        elif self._reaction and self._disconnects != self._connection.disconnects:
            # Resend the press, which a disconnect may have lost. The server ignores duplicates.
            self._press(self._reaction)
        self._race, self._disconnects = race, self._connection.disconnects

    def react(self) -> None:
        """Request the bot's reaction to the open race, and schedule its press.

        This is called again if the server answers the press with "beaten" or "early".
        """
        self._reaction = None
        play, claims = self._play, self._game.claims_seen(self._view, self._seat)
        if not play["race"] or not claims or not (reaction := self._bot.react(self._view, claims)):
            return
        if not isinstance(reaction, Reaction) or reaction.claim not in claims:
            raise TableError(f"{self._name} reacted with {reaction!r}, not with one of its claims")
        if not (math.isfinite(reaction.ms) and reaction.ms >= 0):
            raise TableError(f"{self._name} reacted after {reaction.ms} ms, which is not a time")
        self._reaction = reaction
        self._press(reaction)

    def _press(self, reaction: Reaction) -> None:
        play = self._play
        show_at = play["race"]["show_at"]
        ms = max(-1000 * self._connection.until(show_at), reaction.ms / self._speed)
        pick = self._game.pick_of(reaction.claim)
        self._send_at(
            show_at + ms, requests.Press(play["step"], self._seat, play["race"]["id"], ms, pick)
        )

    def cancel_send(self) -> None:
        if self._pending_send:
            self._pending_send.cancel()

    def _take_turn(self) -> None:
        play, seat = self._play, self._seat
        offered = [msgspec.convert(move, self._action_type) for move in play["moves"]]
        # Send the throw or move at `ready_at`, so that human players can follow the game.
        if play["roller"] == seat:
            self._send_at(play["ready_at"], requests.Throw(play["step"], seat))
        elif moves := [move for move in offered if move.seat == seat]:
            move = self._bot.choose(self._view, moves)
            if move not in moves:
                raise TableError(f"{self._name} chose {move!r}, which is not one of its moves")
            self._send_at(
                play["ready_at"], requests.MakeMove(play["step"], seat, offered.index(move))
            )

    def _send_at(self, server_time: float, request: Request) -> None:
        async def send() -> None:
            # Wait an extra 5 ms, because the server ignores a press that arrives before the race
            # has started.
            await asyncio.sleep(self._connection.until(server_time + 5))
            await self._connection.send(request)

        self.cancel_send()
        self._pending_send = asyncio.create_task(send())
