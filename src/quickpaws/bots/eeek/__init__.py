"""The built-in bots for Hide and Eeek! This package is private.

The bots only choose moves. `MousePerception` simulates spotting the mice.
"""

from quickpaws.bots.bot import Bot
from quickpaws.bots.eeek.casual import Easy, Normal
from quickpaws.bots.eeek.expert import Expert

BOTS = {"random": Bot, "easy": Easy, "normal": Normal, "expert": Expert}
