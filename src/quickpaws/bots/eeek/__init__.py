"""Bots for Hide and Eeek! They choose moves, and `MousePerception` spots the mice. Private."""

from quickpaws.bots.bot import Bot
from quickpaws.bots.eeek.casual import Easy, Normal
from quickpaws.bots.eeek.expert import Expert

BOTS = {"random": Bot, "easy": Easy, "normal": Normal, "expert": Expert}
