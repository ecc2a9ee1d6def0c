"""Keep what a browser stores under this release: python -m tests.support.release.pocket

It plays three tables on the site that scripts/pocket has built, and never replaces a file.
"""

import json
from importlib.metadata import version

from tests.support import paths
from tests.support.browser.pocket import DUMP, play_a_bot, share_the_screen, use_sample_deck
from tools.harness.browser.devices import ROOT, TABLET, Devices, chromium
from tools.harness.browser.play import over, play_until, start_by_chance
from tools.harness.static import StaticHost

RELEASED = paths.RELEASED / "pocket"


def play(page, home):
    """Yield each table when it is to be left, with what it shows."""
    use_sample_deck(page, home)
    play_a_bot(page)
    yield play_until(lambda seen: seen["can"] and int(seen["step"]) > 3, page)
    page.goto(f"{home}#")
    page.locator(".home-games .option", has_text="Hide and Eeek!").click()
    play_a_bot(page)
    yield play_until(lambda seen: seen["can"] and int(seen["step"]) > 2, page)
    page.goto(f"{home}#")
    share_the_screen(page, "Hide and Eeek!", target=2)
    start_by_chance(page)
    yield play_until(over, page)


def main():
    with chromium() as browser, StaticHost(ROOT / "dist/pocket") as host:
        page = Devices(browser)(host.url, size=TABLET)
        tables = {page.url.partition("#")[2]: seen for seen in play(page, host.url)}
        stored = page.evaluate(DUMP)
    with (RELEASED / f"{version('quickpaws')}.json").open("x", encoding="utf-8") as file:
        json.dump({"tables": tables, "stored": stored}, file, ensure_ascii=False, indent=1)


if __name__ == "__main__":
    main()
