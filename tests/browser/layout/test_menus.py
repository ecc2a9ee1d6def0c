"""What opens over a game: the question before ending it, and the pause."""

from tests.browser.layout.sweep import press
from tests.browser.play import host, start


def test_ending_and_pausing_a_game(sweep, device, server):
    page, _ = host(device, server, "specific", bots=["easy"])
    start(page)
    for _ in sweep.languages(page):
        press(page, "menu.title")
        press(page, "menu.abandon")
        sweep.check(page, ".sheet", "menu.abandon")
        page.keyboard.press("Escape")
    press(page, "menu.title")
    press(page, "table.pause")
    for _ in sweep.languages(page):
        sweep.check(page, ".cover", alone=True)
