"""Sit at tables and play, by clicking on what the page shows."""

import time
from functools import partial

from playwright.sync_api import expect

from quickpaws.games.specific.animals import fitting

POLL_INTERVAL = 60  # Milliseconds between two checks of a condition.
# Returns what a person sees on the board.
LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => n.offsetParent);
  const scene = document.querySelector(".scene");
  return {
    phase: scene?.dataset.phase, step: scene?.dataset.step, race: scene?.dataset.race,
    over: all(".results").length > 0,
    dice: Object.fromEntries(
      all(".scene-die[data-face]").map((n) => [n.dataset.die, n.dataset.face])),
    tiles: all(".specific-place:not([data-gap])").map((n) => n.dataset.tile),
    can: [".scene-roll:not([aria-disabled=true])", ".specific-choices button",
      ".eeek-stop", ".eeek-cell[data-offer]"]
      .filter((selector) => all(selector).length),
  };
}"""
# Returns the middle of the first match that has the text and that a finger could touch there.
AIM = """([selector, text]) => {
  for (const node of document.querySelectorAll(selector)) {
    if (node.disabled || !node.offsetWidth || !node.textContent.includes(text)) continue;
    node.scrollIntoView({block: "nearest"});
    const {left, top, width, height} = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (node.contains(document.elementFromPoint(x, y))) return {x, y};
  }
}"""
# Other players and timers move a game on, so a move that `LOOK` showed may be gone by the time of
# the click. Returns `{point}` once the control can be touched, or a null point if the move is gone.
AIM_AT_MOVE = f"""([selector, seen]) => {{
  const now = ({LOOK})();
  const gone = ["phase", "step", "race", "over"].some((key) => now[key] != seen[key])
    || (seen.can.length ? !now.can.includes(selector) : now.can.length > 0)
    || document.querySelector(".scene[data-covered]");
  if (gone) return {{point: null}};
  const point = ({AIM})([selector, ""]);
  return point && {{point}};
}}"""

SKIP_CONTEST = """() => {
  document.querySelector(".lobby-contest .option:last-child")?.click();
  return document.querySelector(".scene[data-phase]");
}"""


def host(device, server, game, *, bots=(), options=None, url=None, **how):
    """Open a new table as its host, and take a seat. Return the page and the table's address."""
    table = server.new_table(game, bots=list(bots), options=options or {})
    keys = {"code": table["code"], "host": table["host_token"], "tokens": []}
    address = f"{url or server.url}/t/{table['code']}"
    remembers = {"tables": [keys], **how.pop("remembers", {})}
    return sit(device(address, remembers=remembers, **how)), address


def sit(page):
    page.locator(".lobby-join .option:enabled").first.click()
    expect(page.locator(".lobby-place")).to_have_count(1)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def settings(page, *names):
    press(page, "Table settings")
    for name in names:
        page.get_by_role("dialog").locator("button", has_text=name).click()
    press(page, "Close")


def start(page, *, patient=True):
    """Start with the host first, and so with no contest. A patient table waits for a slow test."""
    press(page, "Table settings")
    for name in ("Wait", "No time limit") if patient else ():
        page.get_by_role("dialog").locator("button", has_text=name).click()
    first = page.locator(".lobby-first .option").nth(own_place(page))
    first.click()
    expect(first).to_have_attribute("aria-pressed", "true")
    press(page, "Close")
    press(page, "Go")
    expect(page.locator(".scene[data-phase]")).to_be_visible()


def start_by_chance(page):
    """Press Go and skip the contest. On a fast server, the contest may end by itself first."""
    press(page, "Go")
    page.wait_for_function(SKIP_CONTEST)


def own_place(page):
    """Return the index of the page's first player in the open settings."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".lobby-person")]
            .findIndex((node) => !node.querySelector(".status-you").hidden)"""
    )


def grown_ups(page, name):
    """Press a button or link behind the home page's Grown-ups button."""
    page.locator(".home-grown-ups").click()
    page.get_by_role("dialog").locator("button, a").filter(has_text=name).click()


def more_to_play(page, name):
    """Follow a link behind the home page's More to play button."""
    page.locator(".home-alone").click()
    page.get_by_role("dialog").get_by_role("link", name=name).click()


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
    return page.locator(f'.specific-place[data-tile="{name}"]')


def next_move(seen):
    """Return the selector of the button that the game is waiting for, or else of the right tile."""
    return seen["can"][0] if seen["can"] else f'.specific-place[data-tile="{answer(seen)}"]'


def click_next(page, seen, *, races=True, touch=False):
    """Make the move that `seen` calls for, if there is one, unless the game moves on first."""
    if not seen["can"] and not (seen["phase"] == "race" and races):
        return
    aim = page.wait_for_function(AIM_AT_MOVE, arg=[next_move(seen), seen]).json_value()
    if point := aim["point"]:
        (page.touchscreen.tap if touch else page.mouse.click)(**point)


def play_until(done, *pages, act=click_next, within=150):
    """Let each page take its turns, until `done` holds for what the first one shows."""
    deadline = time.monotonic() + within
    while not done(seen := pages[0].evaluate(LOOK)):
        assert time.monotonic() < deadline, f"stuck at {seen}"
        for page in pages:
            act(page, seen if page is pages[0] else page.evaluate(LOOK))
        pages[0].wait_for_timeout(POLL_INTERVAL)
    return seen


def over(seen):
    return seen["over"]


def in_phase(name):
    return lambda seen: seen["phase"] == name


def eventually(page, check, within=30):
    """Poll `check()` until its result is truthy, and return that. Fail after `within` seconds."""
    deadline = time.monotonic() + within
    while not (found := check()):
        assert time.monotonic() < deadline, f"{check} was still false after {within} s"
        page.wait_for_timeout(POLL_INTERVAL)  # Unlike time.sleep, this handles the page's events.
    return found


def add_players_here(page, count):
    """Add new players to a device that has one seat, and remembers nobody who has none."""
    for seats in range(2, count + 2):
        press(page, "Add a player")
        expect(page.locator(".lobby-place")).to_have_count(seats)


def race(page, *others):
    """Roll, from whichever page is due to, and return what the first one then sees."""
    return play_until(in_phase("race"), page, *others, act=partial(click_next, races=False))
