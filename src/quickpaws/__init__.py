"""Specific and Hide and Eeek!, two family reflex games.

The names in `__all__` are public, and the manual in docs/ lists the other public modules.
"""

from quickpaws import eeek, specific
from quickpaws.bots.bot import Bot, Reaction
from quickpaws.games.game import Action, Event, RuleError, TimeUp, Won
from quickpaws.match import Chance, Match, from_view, read, start
from quickpaws.record import RecordError
from quickpaws.simulation.simulate import simulate

__all__ = [
    "Action",
    "Bot",
    "Chance",
    "Event",
    "Match",
    "Reaction",
    "RecordError",
    "RuleError",
    "TimeUp",
    "Won",
    "eeek",
    "from_view",
    "read",
    "simulate",
    "specific",
    "start",
]
