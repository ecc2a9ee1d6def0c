"""What pages of several kinds have in common."""

from playwright.sync_api import expect

from tests.browser.play import eventually, press
from tests.browser.school import open_class

WAKE_LOCKS = """window.locks = 0;
const request = async () => { locks++; return {release: () => locks--} };
Object.defineProperty(navigator, "wakeLock", {value: {request}});"""


def test_a_class_keeps_its_screens_awake_until_they_leave(device, server):
    teacher, address = open_class(device, server.url, script=WAKE_LOCKS)
    pupil = device(address, script=WAKE_LOCKS)

    eventually(pupil, lambda: pupil.evaluate("locks") == teacher.evaluate("locks") == 1)

    teacher.get_by_role("link", name="Home").click()
    eventually(teacher, lambda: teacher.evaluate("locks") == 0)


def test_a_page_that_fails_to_load_says_so_and_offers_another_try(device, server):
    device.allowed += ["net::ERR_FAILED", "dynamically imported module"]
    page = device(server.url)
    page.route("**/book/book.js", lambda route: route.abort(), times=1)

    page.get_by_role("link", name="Animal book").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    press(page, "Try again")

    expect(page.get_by_role("heading", name="Animal book")).to_be_visible()
