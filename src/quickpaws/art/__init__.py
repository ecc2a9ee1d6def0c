"""The hundred elephant cards of Hide and Eeek!, as SVG.

This package is private: its names and its pictures may change in any release.
"""

from .cards import THINGS, DrawnCard, card, place_centres

__all__ = ["THINGS", "DrawnCard", "card", "place_centres"]
