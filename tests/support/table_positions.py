"""Positions to start a test from."""

from quickpaws.games.eeek import model as eeek
from quickpaws.games.game import TimeUp
from quickpaws.games.specific import model as specific
from quickpaws.games.specific.animals import ANIMALS
from tools.harness.table import LiveTable

TILES = specific.Deal(tuple(ANIMALS))
COW = specific.Roll("4", "land", "herbivore")
SHARK = specific.Roll("0-2", "water", "carnivore")
ANA_HAS_THE_COW = (TILES, COW, specific.Touch(0, "cow"))
LAND = specific.Roll(environment="land")


def cards(*mice, order=range(1, 101)):
    """Cell 0 holds card 1, and so on. The figurine is on cell 14."""
    return eeek.Deal(tuple(order), mice, 14)


# Seat 0 steps to cell 15, where its first flip on offer is cell 9, card 10: even, so a miss.
WALK = (eeek.Roll(1, "up", "odd"), eeek.Move(0, 15))
# Then card 10 lies face up, and seat 1 is to roll.
MISS = (*WALK, eeek.Flip(0, 9), TimeUp())


def duel(game="specific", options=None, *, ana=None, ben=None, start=(), **settings):
    """Return a table in play and its two players. `ana` and `ben` describe their seats."""
    table = LiveTable(game, options, **settings)
    screens = table.seat(**ana or {}), table.seat(**ben or {})
    table.start(*start)
    return table, *screens


def tablet(*start, game="specific", options=None, seats=2, **settings):
    """Return a table in play, and the one screen that all its players share."""
    table = LiveTable(game, options, **settings)
    screen = table.seat(seats)
    table.start(*start)
    return table, screen


def picking(table):
    return table.until(lambda: table.host.play["picking"])


def look(*, mouse, **keys):
    """Return a duel at which card 10 is being turned over."""
    table, ana, ben = duel("eeek", {"mice": 1}, start=(cards(10 if mouse else 99), *WALK), **keys)
    table.cue()
    return table, ana, ben


def overlooked(*, mouse=True, **keys):
    """Return a duel at which card 10 lies face up on cell 9."""
    return duel("eeek", {"mice": 1}, start=(cards(10 if mouse else 99), *MISS), **keys)


def claims(table):
    """Return the seats whose claims counted, in order."""
    return [action["seat"] for action in table.actions if action["do"] in ("touch", "grab")]


def events(screen, kind):
    return [e for play in screen.received("play") for e in play["events"] if e["type"] == kind]
