"""Answer practice questions by reading what the page shows."""

from playwright.sync_api import expect

from tools.harness.browser.play import LOOK, answer, tile


def question(page, number):
    """Wait for a question, counted from 1, and return the dice and tiles that show."""
    page.wait_for_selector(f'[data-phase=race] [aria-label^="Question {number} of"]')
    return page.evaluate(LOOK)


def finish_practice(page, first=1, last=10):
    """Find the remaining tiles of a run at the first try, and return them."""
    tiles = []
    for number in range(first, last + 1):
        tiles.append(answer(question(page, number)))
        tile(page, tiles[-1]).press("Enter")
    expect(page.locator(".practice-outcome")).to_be_visible()
    return tiles
