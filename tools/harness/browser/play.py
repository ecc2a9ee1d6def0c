"""Sit at tables and play, by clicking on what the page shows."""

import time
from functools import partial

from playwright.sync_api import Error, expect

from quickpaws.games.specific.animals import fitting

# What a person sees on the board.
LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => n.offsetParent);
  const scene = document.querySelector(".scene");
  return {
    phase: scene?.dataset.phase, step: scene?.dataset.step, race: scene?.dataset.race,
    over: all(".results").length > 0,
    dice: Object.fromEntries(all(".die[data-face]").map((n) => [n.dataset.die, n.dataset.face])),
    tiles: all(".place:not([data-gap])").map((n) => n.dataset.tile),
    can: [".roll:not([aria-disabled=true])", ".choices button", ".stop", ".cell[data-offer]"]
      .filter((selector) => all(selector).length),
  };
}"""


def host(device, server, game, *, bots=(), options=None, url=None, **how):
    """Open a new table as its host, and take a seat. Return the page and the table's address."""
    table = server.new_table(game, bots=list(bots), options=options or {})
    keys = {"code": table["code"], "host": table["host_token"], "tokens": []}
    address = f"{url or server.url}/t/{table['code']}"
    remembers = {"tables": [keys], **how.pop("remembers", {})}
    return sit(device(address, remembers=remembers, **how)), address


def sit(page):
    page.locator(".join .option:enabled").first.click()
    expect(page.locator(".person .you:visible")).to_have_count(1)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def choose(control):
    """Click a control itself and not its place, for a lobby that moves as answers arrive."""
    expect(control).to_be_visible()
    expect(control).not_to_have_attribute("data-too-soon", "")
    control.dispatch_event("click")


def settings(page, *names):
    press(page, "Table settings")
    for name in names:
        page.get_by_role("dialog").locator("button", has_text=name).click()
    press(page, "Close")


def start(page, *, patient=True):
    """Start with the host first. A patient table never moves for a slow test."""
    if patient:
        settings(page, "Wait", "No time limit")
    first = page.locator(".first .option").nth(own_place(page))
    choose(first)
    expect(first).to_have_attribute("aria-pressed", "true")
    press(page, "Start")
    expect(page.locator(".scene[data-phase]")).to_be_visible()


def own_place(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(".person")]
            .findIndex((node) => !node.querySelector(".you").hidden)"""
    )


def phase(page, name):
    expect(page.locator(".scene")).to_have_attribute("data-phase", name)


def answer(seen):
    """Return the tile to touch: one that fits the dice, or else the "?"."""
    dice = seen["dice"]
    fits = fitting(dice.get("legs"), dice.get("environment"), dice.get("diet"))
    return next((tile for tile in seen["tiles"] if tile in fits), "?")


def wrong_answer(seen):
    dice = seen["dice"]
    fits = fitting(dice.get("legs"), dice.get("environment"), dice.get("diet"))
    return next(tile for tile in seen["tiles"] if tile not in fits and tile != "?")


def tile(page, name):
    return page.locator(f'.place[data-tile="{name}"]')


def click_next(page, seen, *, races=True):
    if seen["can"]:
        page.locator(seen["can"][0]).locator("visible=true").first.click(timeout=1000)
    elif seen["phase"] == "race" and races:
        tile(page, answer(seen)).click(timeout=1000)


def play_until(done, *pages, act=click_next, within=150):
    """Let each page take its turns, until `done` holds for what the first one shows."""
    give_up = time.monotonic() + within
    while not done(seen := pages[0].evaluate(LOOK)):
        assert time.monotonic() < give_up, f"stuck at {seen}"
        for page in pages:
            try:
                act(page, seen if page is pages[0] else page.evaluate(LOOK))
            except Error as error:
                # The game moved on between looking and clicking.
                if "Timeout" not in str(error):
                    raise
        pages[0].wait_for_timeout(30)
    return seen


def over(seen):
    return seen["over"]


def in_phase(name):
    return lambda seen: seen["phase"] == name


def eventually(page, check):
    """Wait until `check()` gives something, and return it."""
    give_up = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < give_up, "it never happened"
        page.wait_for_timeout(30)
    return found


def add_players_here(page, count):
    for seats in range(2, count + 2):
        press(page, "Add a player here")
        expect(page.locator(".person .you:visible")).to_have_count(seats)


def race(page, *others):
    """Roll, from whichever page is due to, and return what the first one then sees."""
    return play_until(in_phase("race"), page, *others, act=partial(click_next, races=False))
