"""The deck editor."""

from playwright.sync_api import expect

from tests.support.browser.sweep import press
from tools.harness.browser.editing import TILES

WORDS = [f"word {number}" for number in range(27)]
DRAFT = {
    "key": "a",
    "id": "",
    "words": WORDS,
    "deck": {
        "title": "Irregular verbs for the second half of the spring term",
        "language": "fr",
        "dice": [{"name": "Tense", "faces": [{"word": f"passé simple {n}"} for n in range(3)]}] * 3,
        "tiles": [{"word": "twice", "emoji": "🐻"}] * 2 + [{}] * 25,
    },
}


def test_the_editor(sweep, device, server):
    page = device(f"{server.url}/decks", remembers={"deck-drafts": [DRAFT]})
    for _ in sweep.languages(page):
        sweep.check(page, ".editor-tiles", "a new deck", overlays=".editor-bar")
        press(page, "editor.mine")
        sweep.check(page, ".editor-drafts", "my decks")
        page.locator(".editor-drafts a").click()
        sweep.check(page, ".editor-die", "a draft", overlays=".editor-bar")
        page.locator(f"{TILES} button").first.click()
        sweep.check(page, ".dialog-panel", "a tile's picture")
        press(page, "common.done")
        press(page, "editor.mine")
        page.locator(".dialog-body > a").click()
        expect(page.locator(".editor-box")).to_have_count(3)
