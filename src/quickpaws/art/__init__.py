"""The hundred elephant cards of Hide and Eeek!, as SVG.

This package is private: its names and its pictures may change in any release.
"""

from .cards import THINGS, Card, card
from .mouse import Camouflage

__all__ = ["THINGS", "Camouflage", "Card", "card"]
