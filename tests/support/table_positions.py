"""Tables in known game positions, for tests to start from."""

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
    """Return a deal with card 1 on cell 0, card 2 on cell 1 and so on, and the figurine on 14."""
    return eeek.Deal(tuple(order), mice, 14)


# Seat 0 rolls "odd" and moves to cell 15. Its first legal flip is cell 9, whose card 10 is a miss.
WALK = (eeek.Roll(1, "up", "odd"), eeek.Move(0, 15))
# After these actions, card 10 lies face up and seat 1 is to roll.
MISS = (*WALK, eeek.Flip(0, 9), TimeUp())


def duel(game="specific", options=None, *, ana=None, ben=None, start=(), **settings):
    """Return a table in play and its two players. `ana` and `ben` are arguments for `seat`."""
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
    """Return a two-player table and its screens, while card 10 is being turned over."""
    table, ana, ben = duel("eeek", {"mice": 1}, start=(cards(10 if mouse else 99), *WALK), **keys)
    table.cue()
    return table, ana, ben


def overlooked(*, mouse=True, **keys):
    """Return a two-player table and its screens, while card 10 lies face up on cell 9."""
    return duel("eeek", {"mice": 1}, start=(cards(10 if mouse else 99), *MISS), **keys)


def claims(table):
    """Return the seats whose claims counted, in order."""
    return [action["seat"] for action in table.actions if action["do"] in ("touch", "grab")]


def events(screen, kind):
    return [e for play in screen.received("play") for e in play["events"] if e["type"] == kind]
