"""The lobby and its dialogs, the book, the park, and the winner's screen."""

import pytest
from playwright.sync_api import expect

from quickpaws.games.specific.animals import ANIMALS
from tests.support.browser.crowd import long_name, seat_guests
from tests.support.browser.family import family, finish, hold_contest, person, seat_known
from tests.support.browser.sweep import press
from tools.harness.browser import spies
from tools.harness.browser.play import host, start

TILES = list(ANIMALS)


def crowd(count, **more):
    return family(*(person(number, long_name(number), **more) for number in range(count)))


def test_the_lobby(sweep, device, server):
    people = crowd(5)
    people["people"]["people"][1]["size"] = None
    page, address = host(device, server, "specific", bots=["expert"], remembers=people)
    seat_known(page, 3)
    guest = device(address, remembers=crowd(12))
    tv = device(f"{address}/tv")
    seat_guests(page, address[-6:], 5)
    for _ in sweep.languages(page, guest, tv):
        sweep.check(page, ".lobby-place .people-sizes", "lobby")
        sweep.check(guest, ".lobby-join", "lobby for a guest")
        sweep.check(tv, ".lobby", "lobby on a TV")
        page.locator(".lobby-swap").first.click()
        sweep.check(page, ".dialog-panel", "someone else")
        press(page, "common.close")
        press(page, "lobby.settings")
        sweep.check(page, ".dialog-panel", "settings")
        page.locator(".lobby-person").nth(1).click()
        sweep.check(page, ".dialog-panel", "seat")
        press(page, "seat.pass")
        sweep.check(page, ".dialog-panel .lobby-qr", "a seat's link")


def test_who_starts(sweep, device, server):
    page, _ = host(device, server, "specific", bots=["easy"] * 9, script=spies.SOCKET)
    for _ in sweep.languages(page):
        hold_contest(page)
        sweep.check(page, ".lobby-contest", "who starts")


def test_the_book_and_the_park(sweep, device, server):
    album = {"animals": TILES[::2], "elephants": ["1", "47", "88", "100"], "shapes": TILES}
    seen = dict.fromkeys(TILES, 1) | {"elephants": 4, "mice": 404, "decks": 27}
    people = crowd(12, album=album, park={"seen": seen, "mice": {"100": 400}})
    for one in people["people"]["people"][2:]:  # These go by their animals' names.
        one["name"] = ""
    page = device(f"{server.url}/book", remembers=people)
    home = device(server.url, remembers=people)
    park, empty = device(f"{server.url}/park", remembers=people), device(f"{server.url}/park")
    for _ in sweep.languages(page, home, park, empty):
        sweep.check(page, ".book-shelf", "animal book")
        page.locator(".book-animal").nth(TILES.index("flying-squirrel")).click()
        sweep.check(page, ".entry", "an animal's page")
        press(page, "common.close")
        page.locator(".book-die .option").first.click()
        sweep.check(page, '[data-symbols="1"]', "narrowed book")
        sweep.check(empty, ".park", "empty park", unscrolled=True, overlays=".park-bubble")
        sweep.check(park, ".park", "park", unscrolled=True)
        for spot in ("elephants", "decks"):
            park.locator(f'[data-spot="{spot}"]').click()
            sweep.check(park, ".park-shelf", f"the park's {spot}")
            press(park, "common.close")
        press(home, "home.bot")
        sweep.check(home, ".dialog-panel", "who is playing")
        for key in ("common.close", "home.grown-ups", "people.forget"):
            press(home, key)
        sweep.check(home, ".dialog-panel", "whom to forget")
        home.locator(".dialog-body button").last.click()
        sweep.check(home, ".dialog-panel", "sure to forget")


@pytest.mark.parametrize(
    ("here", "bots", "held", "winners"),
    [
        (1, ["easy"], [[], TILES[:7]], [1]),
        (2, ["easy"] * 2, [[], [], TILES[:5], TILES[5:10]], [2, 3]),
        (6, ["easy"] * 4, [*[[]] * 4, *(TILES[n : n + 3] for n in range(0, 18, 3))], [4, 5, 6]),
    ],
)
def test_the_winners_screen(sweep, device, server, here, bots, held, winners):
    how = {"remembers": crowd(here), "script": spies.SOCKET}
    page, _ = host(
        device, server, "specific", bots=bots, options={"variant": "intermediate"}, **how
    )
    seat_known(page, here)
    start(page)
    for _ in sweep.languages(page):
        finish(page, winners, held=held)
        expect(page.locator(".results-follower[data-new]").first).to_be_visible()
        sweep.check(page, ".results", f"results for {here}", alone=True, unscrolled=True)
