"""Seat your own bot at a live table. `play` and `TableError` are public; the rest is private."""

import asyncio

from quickpaws.bots.bot import Bot
from quickpaws.client._connection import TableError
from quickpaws.client._session import BotSession

__all__ = ["TableError", "play"]


def play(bot: type[Bot], link: str, *, name: str | None = None, games: int = 1) -> int:
    """Sit at the table behind `link`, play so many games, leave, and return how many were won.

    The host starts each game. `TableError` says why the bot could not sit or stay, and
    whatever the bot itself raises comes through as it is.
    """
    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise TypeError(f"give a subclass of Bot, not {bot!r}")
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    return asyncio.run(BotSession(bot, link, bot.__name__ if name is None else name).play(games))
