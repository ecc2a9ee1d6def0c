"""Find the mouse: the way in, a whole run, the hints, whose it is, and a card that is late."""

import math

from playwright.sync_api import expect

from tests.support.browser.alone import check_fits, hear, hurry
from tests.support.browser.family import family, known, person
from tests.support.browser.finder import (
    CARDS,
    find_with_help,
    searching,
    shown_card,
    touch_card,
    touch_mouse,
)
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import eventually, more_to_play, press
from tools.harness.browser.spies import VOICE_AND_SOUND


def test_a_new_child_finds_five_mice_that_hide_better_and_meets_them_in_her_park(device, server):
    page = device(server.url, TABLET, script=CARDS)
    more_to_play(page, "Find the mouse")
    searching(page)
    assert page.locator(".eeek-finder-card").bounding_box()["height"] > 0.95 * TABLET[1]
    assert not known(page)

    found = []
    for camouflage in ["easy"] * 3 + ["medium"] * 2:
        found.append(touch_mouse(page, camouflage))
        page.get_by_role("button", name="Next").dblclick()
    expect(page.get_by_role("heading", name="You found them all!")).to_be_visible()
    check_accessible(page)
    check_fits(page)

    hurry(page)
    page.get_by_role("link", name="My park").click()
    expect(page.locator(".park-new")).to_have_count(2)
    expect(page.locator(".park-tally")).to_have_text(["5", "5"])
    assert known(page)[0]["album"] == {"elephants": [str(card) for card in found]}
    press(page, "Find the mouse")
    assert searching(page) not in found


def test_a_reload_keeps_the_child_and_late_taps_do_not_skip_her_ending(device, server):
    page = device(f"{server.url}/hunt")
    find_with_help(page)
    page.clock.install()
    page.reload()
    hurry(page, 10)
    for _ in range(4):
        find_with_help(page)
        page.keyboard.press("Enter")
    find_with_help(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.press("Enter")

    expect(page.locator(".hunt-balloon")).to_have_text("6")
    expect(page.locator(".hunt-ways .button:visible")).to_have_count(0)
    page.clock.run_for(2000)
    expect(page.locator(".hunt-ways .button:visible")).to_have_count(2)


def test_a_decoy_is_named_and_hints_come_until_the_mouse_is_shown(device, server):
    people = family(person(0, "Mia", hunt={"skill": 3}))
    page = device(size=TABLET, remembers=people, script=f"{CARDS};{VOICE_AND_SOUND}")
    page.clock.install()
    page.goto(f"{server.url}/hunt?person=person-0")
    card = shown_card(page, "medium")
    check_accessible(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    words = page.locator(".eeek-finder-words")

    touch_card(page, *max(card["places"], key=lambda place: math.dist(place, card["spot"][:2])))
    expect(page.locator(".eeek-finder-lens")).to_be_visible()
    expect(words).not_to_contain_text("Not there")
    hear(page, words.inner_text())
    for hint in ("Look in the light", "very near", "There it is"):
        page.clock.run_for(10_600)
        expect(words).to_contain_text(hint)
    page.clock.run_for(60_000)
    assert known(page)[0].get("album", {}) == {}

    hand = page.locator(".eeek-finder-light > .icon").bounding_box()
    page.mouse.click(hand["x"] + hand["width"] / 2, hand["y"] + hand["height"] / 2)
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    page.clock.resume()
    searching(page)
    page.get_by_role("button", name="Help me").dblclick()
    expect(words).to_contain_text("Look in the light")
    touch_mouse(page, "easy")


def test_a_brother_says_that_he_is_someone_new_and_a_failed_card_is_tried_again(device, server):
    device.allowed.append("api/hunt/")
    page = device(server.url, remembers=family(person(0, "Mia")))
    page.route("**/api/hunt/*", lambda route: route.abort())
    more_to_play(page, "Find the mouse")
    page.get_by_role("dialog").get_by_role("button", name="Someone new").click()
    expect(page.locator(".people-owner")).to_have_accessible_name(
        "\u2068Panda\u2069's turn. Who is playing?"
    )
    expect(page.locator("#page [role=alert]")).to_contain_text("The card did not arrive")
    check_accessible(page)

    page.unroute("**/api/hunt/*")
    asked = []
    page.on("requestfinished", lambda request: asked.append(request.url))
    press(page, "Try again")
    first = find_with_help(page)
    eventually(page, lambda: sum("api/hunt/" in url for url in asked) == 5)
    page.context.set_offline(True)
    press(page, "Next")
    second = find_with_help(page)
    page.context.set_offline(False)

    assert [one["album"] for one in known(page)] == [{}, {"elephants": [f"{first}", f"{second}"]}]
