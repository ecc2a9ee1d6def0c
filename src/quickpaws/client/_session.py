"""A bot's session at a remote table: take a seat, play a number of games, and leave."""

from contextlib import aclosing
from typing import Any

from quickpaws.bots.bot import Bot
from quickpaws.client._connection import TableConnection, TableError
from quickpaws.client._player import BotPlayer
from quickpaws.games import GAMES
from quickpaws.room.people import MAX_NAME, PlayerId
from quickpaws.table import requests

# The server's error codes that the client can ignore, because the server's next message brings the
# client up to date.
_TRANSIENT_REFUSALS = ("stale", "not-stored")


class BotSession:
    def __init__(self, bot: type[Bot], link: str, name: str) -> None:
        self._bot, self._name, self._connection = bot, name[:MAX_NAME], TableConnection(link)
        self._id: PlayerId | None = None
        self._number = 0
        self._player: BotPlayer | None = None

    async def play(self, games: int) -> int:
        results: list[bool] = []
        async with aclosing(self._connection.messages()) as messages:
            try:
                async for message in messages:
                    await self._handle(message)
                    if self._player and self._player.over:
                        results.append(self._player.won)
                        self._player = None
                        if len(results) == games:
                            break
            finally:
                if self._id is not None:
                    await self._connection.send(requests.Leave(self._id))
        return sum(results)

    async def _handle(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "you" if message["players"]:
                self._id = message["players"][0]
            case "you" if self._id is None:
                await self._connection.send(
                    requests.Sit(self._connection.token, self._name, program=True)
                )
            case "you":
                raise TableError("the host has taken the bot's seat away")
            case "refused" if message["cause"] == "busy" and self._id is not None:
                # The server has too many connections. The bot already has a seat, so keep
                # reconnecting until the server accepts it.
                pass
            case "refused" if message["cause"] not in _TRANSIENT_REFUSALS:
                raise TableError(message["reason"])
            case "table":
                self._handle_table(message)
            case "play" if self._player:
                self._player.handle_play(message)
            case "heard" if self._player and message["outcome"] in ("beaten", "early"):
                self._player.react()

    def _handle_table(self, table: dict[str, Any]) -> None:
        seat = next((p["seat"] for p in table["players"] if p["id"] == self._id), None)
        if self._player and (seat is None or table["number"] != self._number):
            self._player.cancel_send()
            self._player = None
        if seat is not None and table["status"] == "playing" and table["number"] != self._number:
            if table["game"] not in GAMES:
                raise TableError(f"this table plays {table['game']}; upgrade Quickpaws to join in")
            self._number = table["number"]
            self._player = BotPlayer(
                self._connection, GAMES[table["game"]], self._bot, seat, table["speed"]
            )
