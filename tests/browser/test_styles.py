"""A page looks the same whichever pages came before it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import call
from tools.harness.browser.devices import TABLET
from tools.harness.browser.editing import TILES
from tools.harness.browser.play import host, start

DECK = {"title": "Verbs", "language": "en", "dice": [{"faces": [{}] * 3}] * 3, "tiles": [{}] * 27}
DEVICE = {
    "size": TABLET,
    "remembers": {"deck-drafts": [{"key": "a", "id": "", "words": [], "deck": DECK}]},
}


def editor_rows(page):
    """Go to the editor without a reload, open the draft, and return the sizes of its rows."""
    call(page, "core/router.js", "({go}) => go('decks?edit=a')")
    expect(page.locator(TILES)).to_have_count(27)
    return page.locator(TILES).evaluate_all(
        "(rows) => rows.map((row) => [row.offsetWidth, row.offsetHeight])"
    )


@pytest.mark.parametrize("before", ["practice", "a table"])
def test_the_editors_rows_have_one_size_by_every_route(device, server, before):
    direct = device(f"{server.url}/decks", **DEVICE)
    expect(direct.locator(".editor")).to_be_visible()
    if before == "practice":
        page = device(f"{server.url}/practice", **DEVICE)
        expect(page.locator(".practice-levels")).to_be_visible()
    else:
        page, _ = host(device, server, "specific", bots=["easy"], **DEVICE)
        start(page)

    rows = editor_rows(page)

    assert rows == editor_rows(direct)
    assert max(height for _, height in rows) <= 77
