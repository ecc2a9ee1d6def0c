"""The projector game, run with a clicker and on a touch board."""

import json

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.sweep import find_faults
from tests.support.decks import shelve
from tests.support.small_decks import small_deck
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import grown_ups, press
from tools.harness.browser.projector import (
    BACK,
    NEXT,
    PROJECTOR,
    check_scores,
    click,
    click_until,
    phase_of,
    saved_game,
)

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".projector :not(svg, svg *)")]
  .filter((node) => node.checkVisibility() && [...node.childNodes].some((one) => one.data?.trim()))
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""
# These lie over their neighbours by design.
OVERLAYS = "[data-answer], [aria-current], .specific-mark, .projector-reference, .projector-grid"


def test_a_clicker_runs_a_whole_game_with_a_wrong_mark_and_a_reload(device, server):
    page = device(server.url, size=PROJECTOR)
    grown_ups(page, "Projector game")
    press(page, "2 teams")
    check_accessible(page)
    assert click(page, NEXT) == "welcome"

    click_until(page, "explain")
    left = page.locator(".specific-place:not([aria-disabled])")
    expect(page.locator(".specific-mark")).to_have_text(str(left.count()))
    click_until(page, "answer")
    expect(left).to_have_count(1)
    expect(page.locator("h1")).to_contain_text(left.locator(".projector-reference").inner_text())
    check_accessible(page)
    assert click(page, NEXT, BACK, NEXT) == "scored"
    check_scores(page, 0, 1)
    assert click(page, BACK, BACK, NEXT, NEXT) == "answer"
    check_scores(page, 0, 0)

    before = page.locator(".projector").inner_text()
    page.reload()
    assert phase_of(page) == "answer"
    assert page.locator(".projector").inner_text() == before
    assert click(page, "F5", "Escape", ".", BACK) == "answer"
    assert click(page, BACK) == "scored"
    check_scores(page, 1, 0)

    click_until(page, "over")
    expect(page.locator("h1")).to_have_text("Lion wins!")
    expect(page.locator(".projector-podium b")).to_have_text(["13", "12"])


def test_a_touch_board_chooses_a_roll_of_an_own_deck_and_outlasts_a_lost_request(device, server):
    link = f"{server.url}/projector?deck={shelve(server.data, small_deck(1))}"
    page = device(link, size=PROJECTOR, has_touch=True)
    for name in ("Class against a bot", "Start"):
        page.get_by_role("button", name=name).tap()
    assert click(page, "Escape", NEXT) == "ready"
    for name in ("Choose the roll", "glass"):
        page.get_by_role("button", name=name).tap()
    page.get_by_role("dialog").get_by_role("button", name="Roll").tap()
    expect(page.locator("h1")).to_contain_text("glass")
    click_until(page, "answer")
    assert page.locator("[data-answer] .unseen").text_content() in ("jar", "window")

    page.get_by_role("button", name="Our class").tap()
    device.allowed.append("ERR_FAILED")
    page.route("**/api/projector", lambda route: route.abort(), times=1)
    assert click(page, NEXT) == "answer"
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Give the stars").tap()
    expect(page.locator(".projector-score").first).to_have_text("1")

    for name in ("Menu", "Finish now"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator(".projector-caption")).to_contain_text("Pip: “")

    page.goto(f"{server.url}/projector?deck=animals")
    expect(page.get_by_role("button", name="Full game")).to_have_attribute("aria-pressed", "true")


def test_finishing_early_counts_the_marks_that_are_on_the_screen(device, server):
    page = device(f"{server.url}/projector?play", PROJECTOR, saved_game(teams=3))
    phase_of(page)
    click_until(page, "answer")
    click(page, "2")
    press(page, "Menu")
    press(page, "Finish now")
    expect(page.locator(".projector")).to_have_attribute("data-phase", "over")

    assert click(page, BACK) == "scored"
    check_scores(page, 0, 1, 0)


def test_every_scene_is_legible_and_whole_at_1280_by_720(device, server):
    for game, locale, last in (("specific", "de", "scored"), ("eeek", "fr", "verdict")):
        stored = saved_game(game, teams=6, numbers="words")
        page = device(f"{server.url}/projector?play", PROJECTOR, stored, locale=locale)
        phases = [phase_of(page)]
        while phases[-1] != last:
            if (phase := click(page, NEXT)) != phases[-1]:
                phases.append(phase)
                assert page.evaluate(SMALLEST_TEXT) >= 26, phase
                assert find_faults(page, ".projector", overlays=OVERLAYS) == [], phase
        assert len(phases) >= 8


def test_a_stored_game_carries_on_in_two_tabs_and_a_damaged_one_says_so(device, server):
    stored = json.loads((paths.RELEASED / "web/0.3.0/storage.json").read_bytes())
    game = stored["quickpaws/projector/game"]
    page = device(f"{server.url}/projector", PROJECTOR, {"projector/game": game})
    press(page, "New game")
    expect(page.get_by_role("dialog")).to_contain_text("Unfinished game: Specific, 4 teams")
    press(page, "Cancel")
    press(page, "Carry on")
    phase_of(page)
    other = page.context.new_page()
    other.goto(page.url)
    assert click(other, "Escape", NEXT) == "scored"
    check_scores(page, 2, 1, 1, 1)

    device.allowed.append("400")
    damaged = game | {"steps": [{"type": "mark", "teams": []}]}
    page = device(f"{server.url}/projector?play", PROJECTOR, {"projector/game": damaged})
    expect(page.locator(".notice")).to_contain_text("no team can be marked now")
    expect(page.get_by_role("link", name="New game")).to_be_visible()
