"""What opens over a game: the invitation, the way in for a spectator, its ending and the pause."""

from tests.support.browser.sweep import press
from tools.harness.browser.play import host, start


def test_what_opens_over_a_game(sweep, device, server):
    page, address = host(device, server, "specific", bots=["easy"])
    start(page)
    spectator = device(address)
    for _ in sweep.languages(page, spectator):
        for dialog in ("invite.title", "menu.abandon"):
            press(page, "menu.title")
            press(page, dialog)
            sweep.check(page, ".dialog-panel", dialog)
            press(page, "common.close")
        press(spectator, "table.join-next")
        sweep.check(spectator, ".dialog-panel", "table.join-next")
    press(page, "menu.title")
    press(page, "table.pause")
    for _ in sweep.languages(page):
        sweep.check(page, ".table-cover", alone=True)
