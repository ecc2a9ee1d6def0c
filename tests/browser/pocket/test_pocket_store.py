"""A store that is full, blocked, or lost as it is after WebKit's network process has died."""

import re
from pathlib import Path

from playwright.sync_api import expect

from quickpaws.decks.upload import read_upload
from tests.support.browser.pocket import IN_WORKER, alert, my_turn, play_a_bot, stored_actions
from tools.harness.browser.devices import TABLET
from tools.harness.browser.editing import type_groups
from tools.harness.browser.play import click_next, in_phase, play_until, press

# Chromium applies a changed quota only some time later, so the worker's writes are refused.
FILL = """() => {
  const {put} = IDBObjectStore.prototype;
  self.makeRoom = () => { IDBObjectStore.prototype.put = put };
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
LOSE = """IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
  throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
};"""
STILL_LOST = f"if (location.host && sessionStorage.lost) {IN_WORKER % LOSE}"
A_WEEK_LATER = "() => { const {now} = Date; Date.now = () => now() + 7 * 24 * 3600 * 1000 }"
BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(self, name, {get() { throw new DOMException("no", "SecurityError") }});"""
WORDS = {"wood": ["log", "plank"], "metal": ["nail"], "glass": ["jar"]}


def count_loads(page):
    """Return a list that gets an item each time the page loads again."""
    loads = []
    page.on("load", loads.append)
    return loads


def lose_the_store(page):
    [worker] = page.workers
    worker.evaluate(f"() => {{ {LOSE} }}")


def test_a_full_store_shows_no_move_and_the_game_goes_on_once_there_is_room(device, host):
    page = device(host.url)
    seen = play_a_bot(page)
    loads, [worker] = count_loads(page), page.workers
    scene = page.locator(".scene").element_handle()
    worker.evaluate(FILL)

    click_next(page, seen)

    expect(alert(page)).to_contain_text("could not save the last move")
    assert scene.get_attribute("data-step") == seen["step"] == str(stored_actions(page))
    expect(page.get_by_role("heading", name="no room left")).to_be_visible()

    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Carry on").click()

    expect(page.get_by_role("heading", name="no room left")).to_be_visible()
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    assert page.get_by_text("no room left").count() == 1
    worker.evaluate("makeRoom()")
    play_until(in_phase("race"), page)
    worker.evaluate(FILL)
    play_until(lambda seen: not seen["phase"], page)  # The refusal takes the screen.
    worker.evaluate("makeRoom()")
    expect(page.locator(".scene")).to_be_visible()
    assert loads == []


def test_a_browser_with_no_room_at_all_says_so(device, host):
    page = device()
    quota = {"origin": re.match(r"\w+://[^/]+", host.url)[0], "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url)
    press(page, "Play a bot")
    expect(alert(page)).to_contain_text("no room left")


def test_a_lost_store_reloads_the_game_once_for_each_loss(device, host):
    page = device(host.url, script=STILL_LOST)
    seen = play_a_bot(page)
    loads = count_loads(page)
    lose_the_store(page)

    with page.expect_event("load"):
        click_next(page, seen)

    assert my_turn(page) == seen

    page.evaluate("sessionStorage.lost = true")
    lose_the_store(page)
    with page.expect_event("load"):
        page.evaluate(A_WEEK_LATER)

    expect(alert(page)).to_contain_text("cannot reach its saved games")
    assert len(loads) == 2

    page.evaluate("delete sessionStorage.lost")
    press(page, "Try again")

    assert my_turn(page) == seen
    play_until(in_phase("race"), page)
    assert len(loads) == 3


def test_a_lost_store_does_not_reload_away_typed_text(device, host):
    page = device(f"{host.url}#decks", size=TABLET, script=IN_WORKER % LOSE)
    loads = count_loads(page)
    type_groups(page, WORDS)
    press(page, "Paste a list")
    page.get_by_role("dialog").get_by_role("textbox").fill("oak, ash, elm")
    press(page, "Close")

    press(page, "Play")

    expect(page.locator(".pocket-cover")).to_contain_text("Go back first")
    press(page, "Back")
    expect(page.get_by_role("dialog")).to_contain_text("could not save that")
    press(page, "Close")
    press(page, "Paste a list")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("oak, ash, elm")
    assert loads == []


def test_with_site_data_blocked_a_deck_is_saved_as_a_file_and_the_lesson_plays(device, built):
    home = (built / "quickpaws.html").as_uri()
    page = device(f"{home}#decks", size=TABLET, offline=True, script=BLOCK + IN_WORKER % BLOCK)
    loads = count_loads(page)

    type_groups(page, WORDS)
    with page.expect_download() as download:
        press(page, "Save as a file")

    assert read_upload(Path(download.value.path()).read_bytes()).deck.groups == (2, 1, 1)

    page.evaluate("location.hash = 'learn/specific'")
    page.locator(".learn-start .button.go").click()

    expect(page.locator(".scene .specific-place").first).to_be_visible()

    page.evaluate("location.hash = ''")
    press(page, "Play a bot")

    expect(page.locator(".pocket-cover")).to_contain_text("will not let the game save")
    assert loads == []
