"""Games that each release stored in a browser still open. release.py writes the fixtures."""

import json
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from tests.support.browser.pocket import RESTORE, my_turn, stored_actions
from tests.support.release.pocket import RELEASED
from tools.harness.browser.devices import TABLET
from tools.harness.browser.play import click_next, eventually, grown_ups, over, play_until

FILES = sorted(RELEASED.glob("*.json"))


def test_this_release_has_left_its_own():
    assert version("quickpaws") in [file.stem for file in FILES]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_stored_games_open_and_play_on(device, host, file):
    kept = json.loads(file.read_bytes())
    device.allowed += ["favicon"]
    page = device(f"{host.url}licences.txt", size=TABLET)
    page.evaluate(RESTORE, kept["stored"])
    page.goto(host.url)
    grown_ups(page, "All your games")
    expect(page.locator("dialog .home-table")).to_have_count(len(kept["tables"]))
    page.keyboard.press("Escape")

    for path, then in kept["tables"].items():
        page.goto(f"{host.url}#")
        expect(page.locator(".home")).to_be_visible()
        page.goto(f"{host.url}#{path}")
        now = play_until(over, page) if then["over"] else my_turn(page)
        assert (now["step"], now["tiles"]) == (then["step"], then["tiles"])
        if then["over"]:
            page.get_by_role("link", name="Watch the replay").click()
            expect(page.get_by_role("slider")).to_be_visible()
            continue
        if then["tiles"]:
            expect(page.locator(".scene")).to_contain_text("donniez")
        before = stored_actions(page)
        click_next(page, now)
        eventually(page, lambda before=before: stored_actions(page) > before)
