"""The modal dialog: its focus, the ways to close it, and the notices that stay above it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import call
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import grown_ups


@pytest.fixture
def page(device, server):
    page = device(f"{server.url}/practice")
    page.get_by_role("button", name="Language and sound").press("Enter")
    expect(page.get_by_role("dialog", name="Language and sound")).to_be_visible()
    return page


def announced_text(page):
    """Return the text in Chromium's accessibility tree, which leaves out whatever is inert."""
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")
    return {node["name"]["value"] for node in tree["nodes"] if "name" in node}


def test_the_focus_stays_out_of_the_page_and_escape_returns_it_to_the_opener(page):
    expect(page.locator(".dialog-panel")).to_be_focused()
    check_accessible(page)
    for _ in range(page.locator("dialog button").count() + 3):
        page.keyboard.press("Tab")
        assert page.locator("#page :focus").count() == 0

    page.keyboard.press("Escape")

    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Language and sound")).to_be_focused()


def test_a_toast_is_on_top_and_announced_during_a_dialog_and_after_it(page):
    page.clock.set_fixed_time(0)
    page.clock.pause_at(1)  # The toast must not time out.
    call(page, "ui/toast.js", "({toast}) => toast('Saved')")
    on_top = """(toast) => {
      toast.style.pointerEvents = "auto";
      const {x, y, width, height} = toast.getBoundingClientRect();
      return toast.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for leave in ("closeDialog()", "openDialog('Another', [])", "closeDialog()"):
        assert page.locator(".toast").evaluate(on_top)
        assert "Saved" in announced_text(page)
        call(page, "ui/dialog.js", f"(module) => void module.{leave}")


def test_the_keys_of_a_game_are_ignored_until_the_dialog_closes(page):
    letter = "({letterOf}) => letterOf(new KeyboardEvent('keydown', {key: 'e'}))"
    assert call(page, "board/input.js", letter) == ""
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    assert call(page, "board/input.js", letter) == "E"


def test_typed_text_survives_a_dragged_selection_and_back(device, server):
    page = device(server.url)
    field = page.get_by_role("dialog").get_by_role("textbox")
    grown_ups(page, "Join a table")
    field.fill("BCD")

    field.hover()
    page.mouse.down()
    page.mouse.move(2, 2, steps=3)
    page.mouse.up()
    expect(field).to_be_visible()

    page.go_back()
    expect(field).to_have_count(0)
    grown_ups(page, "Join a table")
    expect(field).to_have_value("BCD")
    page.mouse.click(2, 2)
    expect(field).to_have_count(0)
