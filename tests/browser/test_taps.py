"""Real touches and clicks on each kind of control. tests/web/taps.test.js covers the rules."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import call
from tools.harness.browser.fingers import Fingers, middle

# Keep is replaced by `next` when it is tapped. Each control adds its name to `taken`.
BENCH = """async ({button}) => {
  const main = document.querySelector("script[type=module]").src;
  const {onPress} = await import(new URL("board/input.js", main));
  window.taken = [];
  window.make = (label, then) => button({label, onPress() { taken.push(label); then?.(); }});
  window.next = make("Roll");
  window.paw = button({label: "Paw"});
  onPress(paw, () => taken.push("Paw"));
  const keep = make("Keep", () => keep.replaceWith(next));
  const rows = document.createElement("div");
  rows.style.cssText = "display: grid; gap: 30px; padding-bottom: 200vh";
  rows.innerHTML = `<label><input type=checkbox>Tick</label>
    <details><summary>Unfold</summary></details>
    <input aria-label=Name><input type=file hidden><a href=book>Book</a>`;
  rows.prepend(keep, make("More"), make("File", () => rows.querySelector("[type=file]").click()));
  document.getElementById("page").replaceChildren(rows);
}"""
NOWHERE = (180, 600)


@pytest.fixture
def page(device, server):
    page = device(f"{server.url}/practice", has_touch=True)
    page.locator("h1").wait_for()
    return page


@pytest.fixture
def bench(page):
    call(page, "ui/button.js", BENCH)
    return page


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def taken(page):
    return page.evaluate("taken.splice(0)")


def test_each_kind_of_control_acts_once_with_or_without_a_resting_thumb(bench):
    fingers = Fingers(bench)
    for resting in (False, True):
        if resting:
            fingers.down(NOWHERE)
        for name in ("More", "Tick", "Unfold"):
            fingers.tap(bench.get_by_text(name))
        with bench.expect_file_chooser():
            fingers.tap(named(bench, "File"))
        assert taken(bench) == ["More", "File"]
        expect(bench.get_by_role("checkbox")).to_be_checked(checked=not resting)
        expect(bench.locator("details")).to_have_js_property("open", not resting)

    fingers.tap(bench.get_by_role("link"))
    expect(bench.locator(".book-animal").first).to_be_visible()


def test_a_long_unsteady_press_counts_but_a_rest_or_a_scroll_does_not(bench):
    fingers, more = Fingers(bench), named(bench, "More")
    finger = fingers.down(more)
    expect(more).to_have_attribute("data-pressed", "")
    fingers.slide(finger, 25, 5)
    fingers.wait(1.2)
    fingers.up(finger)
    assert taken(bench) == ["More"]
    expect(more).not_to_have_attribute("data-pressed", "")

    finger = fingers.down(more)
    fingers.wait(2.6)
    fingers.up(finger)
    finger = fingers.down(more)
    fingers.slide(finger, 0, -80)
    bench.wait_for_function("() => scrollY > 0")
    fingers.up(finger)
    assert taken(bench) == []


def test_a_control_that_is_redrawn_under_a_pointer_keeps_its_tap(bench):
    fingers, more = Fingers(bench), named(bench, "More")
    redraw = "(node, label) => node.replaceWith(make(label))"
    bench.mouse.move(*middle(more))
    bench.mouse.down()
    more.evaluate(redraw, "More")
    bench.mouse.up()
    for label in ("More", "Other"):
        finger = fingers.down(more)
        more.evaluate(redraw, label)
        fingers.up(finger)

    assert taken(bench) == ["More", "More"]


@pytest.mark.parametrize(
    ("after", "acts"),
    [
        ("next", ["Keep", "Roll"]),
        ("paw", ["Keep", "Paw", "Paw", "Paw"]),
        ("document.querySelector('[aria-label=Name]')", ["Keep"]),
    ],
)
def test_a_double_tap_does_not_reach_the_next_control_unless_that_is_in_a_race(bench, after, acts):
    bench.evaluate(f"() => {{ next = {after} }}")
    fingers, place = Fingers(bench), middle(named(bench, "Keep"))
    fingers.tap(place)
    expect(bench.locator("input:focus")).to_have_count(0)
    for _ in range(3):
        fingers.wait(0.1)
        fingers.tap(place)
    assert taken(bench) == acts


def test_a_mouse_a_key_and_a_screen_reader_each_act_once(bench):
    named(bench, "Keep").dblclick()
    bench.get_by_text("Tick").click()
    named(bench, "Roll").press("Enter")
    named(bench, "More").click()
    named(bench, "More").press("Space")
    named(bench, "Roll").evaluate("(roll) => { roll.replaceWith(paw); paw.click() }")
    named(bench, "Paw").click()
    assert taken(bench) == ["Keep", "Roll", "More", "More", "Paw", "Paw"]
    expect(bench.get_by_role("checkbox")).to_be_checked()

    with bench.context.expect_page():
        bench.get_by_role("link").click(modifiers=["ControlOrMeta"])
    bench.get_by_label("Name").tap()
    expect(bench.get_by_label("Name")).to_be_focused()


def test_a_double_tap_neither_closes_a_new_dialog_nor_reaches_under_an_old_one(page):
    opener, dialog = middle(named(page, "Language and sound")), page.get_by_role("dialog")
    fingers = Fingers(page)

    fingers.tap(opener)
    expect(dialog).to_be_visible()
    fingers.tap(opener)
    expect(dialog).to_be_visible()

    fingers.wait(0.3)
    fingers.tap(opener)
    fingers.tap(opener)
    expect(dialog).to_have_count(0)
