"""What pages of several kinds have in common."""

from playwright.sync_api import expect

from tests.support.browser.school import open_class
from tools.harness.browser.devices import LAN_NAME, TV
from tools.harness.browser.play import eventually, more_to_play, press, sit, start_by_chance

WAKE_LOCKS = """window.locks = 0;
const request = async () => { locks++; return {release: () => locks--} };
Object.defineProperty(navigator, "wakeLock", {value: {request}});"""
# As a browser does when it is set to block site data.
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError") },
});"""


def test_a_class_keeps_its_screens_awake_until_they_leave(device, server):
    teacher, address = open_class(device, server.url, script=WAKE_LOCKS)
    pupil = device(address, script=WAKE_LOCKS)

    eventually(pupil, lambda: pupil.evaluate("locks") == teacher.evaluate("locks") == 1)

    teacher.get_by_role("link", name="Home").click()
    eventually(teacher, lambda: teacher.evaluate("locks") == 0)


def test_over_plain_http_a_tv_that_nobody_touches_plays_a_video_until_it_leaves(device, server):
    code = server.new_table("eeek")["code"]
    tv = device(f"http://{LAN_NAME}:{server.port}/t/{code}/tv", TV)
    video = tv.locator("video").element_handle()

    eventually(tv, lambda: video.evaluate("(video) => video.currentTime > 0"))
    video.evaluate("(video) => { video.currentTime = video.duration }")
    eventually(tv, lambda: video.evaluate("(video) => !video.paused && video.currentTime < 5"))

    tv.get_by_role("link", name="Home").click()
    eventually(tv, lambda: video.evaluate("(video) => video.paused"))


def test_with_storage_blocked_a_reload_keeps_the_seat_and_the_hosts_powers(device, server):
    ana = device(server.url, script=NO_STORAGE)
    press(ana, "Play together")
    expect(ana.get_by_role("alert")).to_contain_text("not saving anything")
    expect(ana.locator(".lobby-place")).to_have_count(2)
    ben = sit(device(ana.url, script=NO_STORAGE))

    for page in (ana, ben):
        page.reload()

    expect(ana.locator(".lobby-place")).to_have_count(2)
    expect(ben.locator(".lobby-place")).to_have_count(1)
    start_by_chance(ana)
    expect(ben.locator(".scene[data-phase]")).to_be_visible()


def test_a_page_that_fails_to_load_says_so_and_offers_another_try(device, server):
    device.allowed += ["net::ERR_FAILED", "dynamically imported module"]
    page = device(server.url)
    page.route("**/*book.js", lambda route: route.abort(), times=1)

    more_to_play(page, "Animal book")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    press(page, "Try again")

    expect(page.get_by_role("heading", name="Animal book")).to_be_visible()


def test_a_request_to_another_name_would_fail_any_test(device, server):
    page = device()
    url = f"http://localhost:{server.port}/healthz"

    page.evaluate("(url) => fetch(url, {mode: 'no-cors'}).catch(() => {})", url)

    eventually(page, lambda: f"a request to another host: {url}" in device.faults)
    device.allowed.append(url)
