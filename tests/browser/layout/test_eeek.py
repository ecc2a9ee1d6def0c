"""Hide and Eeek! at a full table: the board in each phase, its menu, and the last search."""

import pytest

from tests.support.browser.eeek_table import (
    HAND,
    catch,
    end_game,
    open_table,
    show_photo_finish,
    take_over,
    tell,
)
from tests.support.browser.sweep import press
from tools.harness.browser import spies

# The figurine stands on a card, cards in hand are fanned, and the large card lies over the grid.
BOARD = {
    "overlays": ".eeek-figurine, .eeek-hand, .eeek-zoom, .eeek-stake, .eeek-risk-scene",
    "clear": ".scene-seat, .eeek-to-beat",
    "fans": ".eeek-hand, .eeek-stake",
}


def test_a_device_of_ones_own(sweep, device, server):
    page = open_table(device, server, guests=5)
    for _ in sweep.languages(page):
        take_over(page)
        tell(page, "roll")
        sweep.check(page, ".scene-roll", "eeek roll", **BOARD)
        tell(page, "decide", category="even")
        sweep.check(page, ".eeek-stop", "eeek decide", **BOARD)
        tell(page, "look")
        sweep.check(page, ".eeek-pass", "eeek look", **BOARD)
        press(page, "menu.title")
        sweep.check(page, ".dialog-panel", "eeek menu")


@pytest.mark.parametrize("here", [4, 6])
def test_round_one_screen(sweep, device, server, here):
    page = open_table(device, server, here=here, guests=0, highest={4: 10, 6: 20}[here])
    for _ in sweep.languages(page):
        take_over(page)
        tell(page, "decide")
        sweep.check(page, ".eeek-stop", f"eeek with {here}", **BOARD)
        if here == 6:
            tell(page, "look")
            assert page.locator(".scene-die").first.bounding_box()["width"] >= 44
            # On a phone the card covers the seats, but never the dice.
            clear = {"clear": ".scene-die, .eeek-to-beat, .numbers-line"}
            sweep.check(page, ".eeek-zoom", "eeek look with 6", **BOARD | clear)


def test_in_a_class(sweep, device, server):
    page = open_table(device, server, guests=3, remembers={"prefs": {"numberLine": True}})
    for _ in sweep.languages(page):
        take_over(page, in_class=True)
        tell(page, "look", category="lower")
        sweep.check(page, ".eeek-pass", "eeek look in a class", **BOARD)


@pytest.mark.parametrize(
    "spot", [(0.5, 0.9, 0.06), (0.2, 0.1, 0.06), (0.85, 0.52, 0.06), (0.45, 0.5, 0.06)]
)
def test_a_caught_mouse_stays_in_sight(sweep, device, server, spot):
    page = open_table(device, server)
    mouse = {"alone": True, "overlays": ".eeek-hop", "clear": ".eeek-hop-ring, .eeek-hop-mouse"}
    for _ in sweep.languages(page):
        take_over(page, spot=spot)
        catch(page, seat=1)
        sweep.check(page, ".eeek-zoom", "eeek caught", **mouse)
        show_photo_finish(page)
        sweep.check(page, ".eeek-hop", "eeek photo finish", **mouse)


def test_the_last_search(sweep, device, server):
    page = open_table(device, server, guests=5)
    tv = device(f"{page.url}/tv", script=spies.SOCKET)
    for _ in sweep.languages(page, tv):
        for screen in (page, tv):
            take_over(screen)
            end_game(screen, HAND)
        sweep.check(
            tv,
            ".eeek-search-show",
            "eeek results on a TV",
            clear=".eeek-search-card, .results-parade",
        )
        sweep.check(page, ".results", "eeek results", unscrolled=True)
        page.locator(".eeek-last-search").click()
        sweep.check(page, ".eeek-search", "eeek search", clear=".eeek-finder-card")
