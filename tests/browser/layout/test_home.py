"""The home page, its dialogs, and the pages that only say that something is missing."""

from tests.support.browser.sweep import press


def test_home(sweep, device, server):
    made = [server.new_table("specific", bots=["easy"] * count) for count in (10, 2, 1)]
    tables = [{"code": one["code"], "game": "specific", "tokens": [], "seen": 1e12} for one in made]
    page = device(server.url, remembers={"tables": tables})
    for _ in sweep.languages(page):
        page.locator(".home-games .option").first.click()
        sweep.check(page, ".home", "home")
        page.locator(".home-games .option").last.click()
        sweep.check(page, ".home", "home with Eeek")
        press(page, "bot.which")
        sweep.check(page, ".dialog-panel", "bot.which")
        press(page, "common.close")
        press(page, "home.activities")
        sweep.check(page, ".home-activities", "more to play")
        press(page, "common.close")
        press(page, "home.grown-ups")
        sweep.check(page, ".home-pickers .art", "grown-ups")
        press(page, "home.all-games")
        sweep.check(page, ".dialog-panel", "home.all-games")
        press(page, "common.close")
        press(page, "home.grown-ups")
        press(page, "join.title")
        press(page, "join.go")
        sweep.check(page, ".dialog-panel .problem", "join")


def test_a_wrong_code(sweep, device, server):
    device.allowed += ["404"]
    page = device(f"{server.url}/t/BCDFGH")
    for _ in sweep.languages(page):
        sweep.check(page, ".notice")
