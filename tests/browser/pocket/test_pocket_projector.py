"""The projector game in the single file, with no network."""

from playwright.sync_api import expect

from tools.harness.browser.play import grown_ups, press
from tools.harness.browser.projector import NEXT, PROJECTOR, click, click_until, phase_of


def test_both_games_run_offline_and_outlast_a_reload(device, built):
    home = (built / "quickpaws.html").as_uri()
    page = device(home, size=PROJECTOR, offline=True)
    grown_ups(page, "Projector game")
    press(page, "Hide and Eeek!")
    assert click(page, NEXT) == "welcome"
    click_until(page, "vote")
    picture = page.locator(".eeek-card > .art").get_attribute("src")

    page.reload()
    assert phase_of(page) == "vote"
    expect(page.locator(".eeek-card > .art")).to_have_attribute("src", picture)

    page.goto(f"{home}#projector?deck=clocks")
    expect(page.locator(".small-picker")).to_contain_text("Clocks")
    page.keyboard.press(NEXT)
    page.get_by_role("dialog").get_by_role("button", name="New game").click()
    assert phase_of(page) == "welcome"
    click_until(page, "scored")
    expect(page.locator(".specific-place .figure")).not_to_have_count(0)
