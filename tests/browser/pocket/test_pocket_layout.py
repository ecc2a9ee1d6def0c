"""Check the layout of the screens that only the pocket edition has."""

from tests.support.browser.pocket import IPAD
from tests.support.browser.sweep import Sweep


def test_the_pocket_editions_own_screens(device, host):
    device.allowed += ["404"]
    sweep, wasm = Sweep(), host.named("wasm")
    del host.files[wasm]
    for language in sweep.languages():
        fails = host.hold(wasm)
        page = device(host.url, locale=language, script=IPAD)
        page.locator(".home-grown-ups").click()
        page.locator(".pocket-status summary").click()
        sweep.check(page, ".dialog-panel", "pocket grown-ups")
        page.keyboard.press("Escape")
        page.locator(".home .home-play").click()
        sweep.check(page, ".pocket-cover .notice", "loading", alone=True)
        fails.set()
        page.locator(".pocket-cover [role=alert]").wait_for()
        sweep.check(page, ".pocket-cover .notice", "broken", alone=True)
        page.goto(f"{host.url}#about")
        sweep.check(page, ".pocket-about")
        page.goto(f"{host.url}#elsewhere/BCDFGH")
        sweep.check(page, "#page .notice", "elsewhere")
    assert sweep.report() == ""
