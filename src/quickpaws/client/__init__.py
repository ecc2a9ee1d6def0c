"""Seat your own bot at a live table. `play` and `TableError` are public; the rest is private."""

import asyncio

from quickpaws.bots.bot import Bot
from quickpaws.client._connection import TableError
from quickpaws.client._session import BotSession

__all__ = ["TableError", "play"]


def play(bot: type[Bot], link: str, *, name: str | None = None, games: int = 1) -> int:
    """Join the table at `link`, play `games` games, leave, and return the number won.

    The host starts each game. `TableError` is raised if the bot cannot get or keep a seat.
    Exceptions raised by the bot itself propagate unchanged.
    """
    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise TypeError(f"give a subclass of Bot, not {bot!r}")
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    return asyncio.run(BotSession(bot, link, bot.__name__ if name is None else name).play(games))
