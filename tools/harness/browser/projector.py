"""A teacher at the projector game's page."""

from playwright.sync_api import expect

PROJECTOR = (1280, 720)
NEXT, BACK = "PageDown", "PageUp"


def saved_game(game="specific", teams=4, seed=5, variant="standard", highest=100, **settings):
    """Return the storage of a device on which a game has just been started."""
    options = {"variant": variant, "highest": highest}
    choices = {"game": game, "teams": teams, "options": options, "settings": settings}
    return {"projector/game": {"choices": choices, "seed": seed, "steps": []}}


def phase_of(page):
    """Wait until the page has drawn the result of the last press, and return its phase."""
    return page.locator('.projector[aria-busy="false"]').get_attribute("data-phase")


def click(page, *keys):
    """Press keys as a clicker does, and return the phase that they lead to."""
    for key in keys:
        page.keyboard.press("Shift")  # With another key between them, two presses are not a double.
        page.keyboard.press(key)
        phase = phase_of(page)
    return phase


def click_until(page, *phases):
    """Press Next, which marks every team as right, until one of these phases."""
    while (phase := click(page, NEXT)) not in phases:
        assert phase != "over"
    return phase


def check_scores(page, *scores):
    expect(page.locator(".projector-score")).to_have_text(list(map(str, scores)))
