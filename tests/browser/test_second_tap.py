"""A control that turns up under a finger does not take the tap meant for the last one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import call
from tools.harness.browser.play import host, over, play_until, press, start

SPEED = 20
# A tap on Keep puts Roll, or a race's button, in its place. Each notes what it takes.
BENCH = """async ({button}) => {
  const main = document.querySelector("script[type=module]").src;
  const {onPress} = await import(new URL("board/input.js", main));
  window.taken = [];
  const make = (label, then) => button({label, onPress() { taken.push(label); then?.(); }});
  window.next = make("Roll");
  window.paw = button({label: "Paw"});
  onPress(paw, () => taken.push("Paw"));
  const keep = make("Keep", () => { keep.replaceWith(next); next.focus(); });
  const row = document.createElement("div");
  row.style.cssText = "display: grid; gap: 100px";
  row.append(keep, make("More"));
  document.getElementById("page").replaceChildren(row);
}"""


def still_page(device, url, **how):
    """Open a page whose clock moves only when it is told to."""
    page = device(**how)
    page.clock.install(time=0)
    page.goto(url)
    page.locator("h1").wait_for()
    page.clock.pause_at(3600)
    return page


@pytest.fixture
def bench(device, server):
    page = still_page(device, f"{server.url}/practice", has_touch=True)
    call(page, "ui/button.js", BENCH)
    return page


def middle(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, place, *gaps):
    """Tap once, and again after each of these pauses."""
    page.touchscreen.tap(*place)
    for gap in gaps:
        page.clock.run_for(gap)
        page.touchscreen.tap(*place)


@pytest.mark.parametrize(
    ("gaps", "taken"),
    [
        ([0], ["Keep"]),
        ([400, 400, 400], ["Keep"]),
        ([200, 600], ["Keep", "Roll"]),
        ([400, 400, 400, 400], ["Keep", "Roll"]),  # Someone who insists gets through.
    ],
)
def test_a_newcomer_waits_for_the_finger_to_rest(bench, gaps, taken):
    tap(bench, middle(bench, "Keep"), *gaps)
    assert bench.evaluate("taken") == taken


def test_a_second_press_of_a_key_is_refused_too(bench):
    bench.get_by_role("button", name="Keep").focus()
    for gap in (100, 600, 0):
        bench.keyboard.press("Enter")
        bench.clock.run_for(gap)
    assert bench.evaluate("taken") == ["Keep", "Roll"]


def test_a_race_press_and_a_control_that_was_there_never_wait(bench):
    bench.evaluate("() => { next = paw; }")
    tap(bench, middle(bench, "Keep"), 20)
    tap(bench, middle(bench, "More"), 20)
    assert bench.evaluate("taken") == ["Keep", "Paw", "More", "More"]


def test_a_double_tap_neither_closes_a_new_dialog_nor_reaches_under_an_old_one(device, server):
    page = still_page(device, f"{server.url}/practice", has_touch=True)
    opener, dialog = middle(page, "Language and sound"), page.get_by_role("dialog")

    tap(page, opener)
    expect(dialog).to_be_visible()
    tap(page, opener)
    expect(dialog).to_be_visible()

    page.clock.run_for(600)
    tap(page, opener, 100)
    expect(dialog).to_have_count(0)


@pytest.mark.parametrize(("taps", "hidden_for"), [(0, 2000), (8, 4500), (16, 8000)])
def test_a_last_screen_offers_its_buttons_once_the_drumming_stops(bench, taps, hidden_for):
    call(bench, "ui/second-tap.js", "({holdBack}) => holdBack(document.getElementById('page'))")
    for _ in range(taps):
        bench.touchscreen.tap(200, 500)
        bench.clock.fast_forward(499)
    bench.clock.fast_forward(hidden_for - 499 * taps - 15)
    assert not bench.get_by_text("Keep").is_visible()
    bench.clock.fast_forward(30)
    assert bench.get_by_text("Keep").is_visible()


def test_the_winners_screen_is_such_a_screen(device, server):
    watch = """new MutationObserver(() => {
      const again = document.querySelector(".results .results-again");
      if (again) window.atFirst ??= getComputedStyle(again).visibility;
    }).observe(document, {subtree: true, childList: true})"""
    page, _ = host(device, server, "specific", bots=["easy"], options={"target": 2}, script=watch)
    start(page)
    play_until(over, page)

    assert page.evaluate("atFirst") == "hidden"
    press(page, "Play again")
    expect(page.locator(".results")).to_be_hidden()


def test_a_control_that_is_scrolled_to_and_tapped_at_once_takes_the_tap(bench):
    keep, more = middle(bench, "Keep"), middle(bench, "More")
    bench.evaluate("document.body.style.paddingBottom = '200vh'")
    bench.touchscreen.tap(*keep)
    bench.evaluate("(top) => scrollTo({top, behavior: 'instant'})", more[1] - keep[1])
    bench.touchscreen.tap(*keep)

    assert bench.evaluate("taken") == ["Keep", "More"]
