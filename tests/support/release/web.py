"""Keep what a browser stores under this release: python -m tests.support.release.web

A child plays real games on a real server, practises and visits her park. Until the version is
released, run this again after a change to what is stored. After that the file must never change.
"""

import json
from importlib.metadata import version
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.alone import call, hurry
from tests.support.browser.family import family, known, person
from tests.support.browser.finder import CARDS, touch_mouse
from tests.support.browser.practice import finish_practice
from tools.harness.browser.devices import TABLET, Devices, chromium
from tools.harness.browser.play import click_next, host, over, phase, play_until, press, start
from tools.harness.browser.projector import click, click_until, phase_of
from tools.harness.server import Server

PREFIX = "quickpaws/"
DUMP = "() => Object.fromEntries(Object.entries(localStorage).map(([k, v]) => [k, JSON.parse(v)]))"
# Two games to 14 of the 27 tiles must share an animal, which then grows.
LONG_GAME = {"variant": "standard", "target": 14}


def grab_at_every_look(page, seen):
    if seen["phase"] == "look":
        page.keyboard.press("e")
    click_next(page, seen, races=False)


class Tablet:
    """One browser's storage, carried from each page to the next."""

    def __init__(self, device, server):
        self.device, self.server = device, server
        self.stored = family(person(0, "Zoé"), person(1))

    def keep(self, page):
        now = {key.removeprefix(PREFIX): value for key, value in page.evaluate(DUMP).items()}
        tables = {one["code"]: one for one in self.stored.get("tables", []) + now["tables"]}
        self.stored = now | {"tables": list(tables.values())}
        child = known(page)[0]
        page.close()
        return child

    def play(self, game, options, act=click_next, deck=None):
        remembers = {key: value for key, value in self.stored.items() if key != "tables"}
        how = {"bots": ["random"], "options": options, "remembers": remembers, "size": TABLET}
        page, _ = host(self.device, self.server, game, **how)
        if deck:
            press(page, "Table settings")
            page.locator(".small-picker").click()
            page.get_by_role("dialog").get_by_role("button", name=deck).click()
            expect(page.locator("#page .appearance")).to_contain_text(deck)
        start(page)
        play_until(over, page, act=act)
        return self.keep(page)

    def find_a_mouse(self):
        """Find one at the first touch, which raises her skill."""
        link = f"{self.server.url}/hunt?person=person-0"
        page = self.device(link, size=TABLET, remembers=self.stored, script=CARDS)
        touch_mouse(page, "easy")
        self.keep(page)

    def visit_park(self):
        page = self.device(f"{self.server.url}/park", size=TABLET, remembers=self.stored)
        expect(page.locator(".park-spot")).to_have_count(31)
        hurry(page)
        expect(page.locator(".park-present")).to_have_count(0)
        call(page, "core/prefs.js", "({setPrefs}) => setPrefs({speech: false})")
        self.keep(page)

    def practise(self):
        """Finish a run with the animals, and begin one with numbers."""
        page = self.device(f"{self.server.url}/practice?dice=1", remembers=self.stored)
        hurry(page)
        finish_practice(page)
        page.goto(f"{self.server.url}/practice?highest=10")
        phase(page, "race")
        press(page, "Show me")
        self.keep(page)

    def host_a_show(self):
        """Leave a projector game in the middle of marking its second roll."""
        page = self.device(f"{self.server.url}/projector", size=TABLET, remembers=self.stored)
        press(page, "Start")
        phase_of(page)
        click_until(page, "scored")
        click_until(page, "answer")
        click(page, "1")
        self.keep(page)


def main():
    with TemporaryDirectory() as folder, Server(folder, speed=8) as server, chromium() as browser:
        tablet = Tablet(Devices(browser, paint=False), server)
        child = tablet.play("specific", {"target": 2}, deck="Sums")
        while not child["park"]["mice"]:  # Until she has caught a second mouse on some card.
            child = tablet.play("eeek", {"mice": 40, "target": 5}, grab_at_every_look)
        tablet.play("specific", LONG_GAME)
        tablet.find_a_mouse()
        tablet.visit_park()
        tablet.practise()
        tablet.host_a_show()
        tablet.play("specific", LONG_GAME)
    stored = {PREFIX + key: value for key, value in sorted(tablet.stored.items())}
    file = paths.RELEASED / "web" / version("quickpaws") / "storage.json"
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(stored, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
