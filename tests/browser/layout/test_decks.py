"""The choice of tiles and of numbers, and a teacher's longest words on the board."""

import json

from playwright.sync_api import expect

from quickpaws.decks import BUILT_IN, Label
from tests.support.browser.scenes import HOLD_STILL, IN_SIGHT, PANELS, Scene, closed, touched
from tests.support.decks import verbs
from tools.harness.browser.devices import PHONE

LONGEST = [Label(f"{at:02} anticonstitutionnellement dirons-nous") for at in range(27)]


def test_the_pickers(sweep, device, server):
    appearance = {"specific": {"deck": "fractions"}, "eeek": {"numbers": "words"}}
    mine = [{"id": f"{at:024}", "title": "Unregelmäßige Verben im Präteritum"} for at in range(3)]
    page = device(server.url, remembers={"picks": {"scenery": appearance}, "decks": mine})
    for _ in sweep.languages(page):
        sweep.check(page, ".appearance .art", "home with a deck", overlays=".appearance")
        page.locator(".home-grown-ups").click()
        page.locator(".small-picker[data-deck]").click()
        sweep.check(page, ".deck-subjects", "decks")
        page.keyboard.press("Escape")
        page.locator(".home-grown-ups").click()
        page.locator(".small-picker[data-numbers]").click()
        sweep.check(page, ".deck-covered", "numbers")


def test_a_phone_shows_all_the_ready_decks_at_once(device, server):
    page = device(server.url, size=PHONE, locale="de")
    page.locator(".home-grown-ups").click()
    page.locator(".small-picker[data-deck]").click()
    for name in BUILT_IN:
        expect(page.locator(f".deck-subject [data-deck={name}] b")).to_be_in_viewport(ratio=1)


def test_long_words(sweep, device, server):
    page = device(server.url, script=HOLD_STILL)
    for _ in sweep.languages(page):
        scene = Scene(page, 2, 1, deck=json.loads(verbs(*LONGEST).encode()))
        scene.deal(4)
        scene.show("roll", events=[touched(0, "wrong-tile", "tiger"), closed("crocodile")])
        sweep.check(page, ".specific-verdict", "long verdict", overlays=PANELS, clear=IN_SIGHT)
        page.evaluate("() => { delete window.scene }")
