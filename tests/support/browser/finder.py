"""Help for the card in which a mouse is searched for."""

from playwright.sync_api import expect

# Keeps the answers of the route that draws the cards of Find the mouse.
CARDS = """window.cards = {};
const realFetch = fetch;
window.fetch = async (path, init) => {
  const response = await realFetch(path, init);
  const number = String(path).split("api/hunt/")[1];
  if (number && response.ok) cards[number] = await response.clone().json();
  return response;
}"""


def searching(page):
    """Wait until a card takes touches, and return its number."""
    return int(page.locator(".eeek-finder-card[data-state=searching]").get_attribute("data-card"))


def shown_card(page, camouflage):
    """Return the card on screen as the server sent it. The page needs the script `CARDS`."""
    return page.evaluate("([n, level]) => cards[n][level]", [searching(page), camouflage])


def touch_card(page, x, y):
    box = page.locator(".eeek-finder-card").bounding_box()
    page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])


def touch_mouse(page, camouflage):
    """Find the mouse at the first touch, and return the card's number."""
    card = shown_card(page, camouflage)
    assert page.locator(".eeek-finder-card > img").evaluate(
        "(picture, svg) => decodeURIComponent(picture.src).endsWith(svg)", card["svg"]
    ), f"the card is not the {camouflage} one"
    touch_card(page, *card["spot"][:2])
    expect(page.locator(".eeek-finder-card")).to_have_attribute("data-state", "found")
    return card["card"]


def find_with_help(page):
    """Ask for every hint and touch the mouse, by keyboard. Return the card's number."""
    number = searching(page)
    page.locator(".eeek-finder-buttons > button").first.evaluate(
        "(help) => { while (!help.hidden) help.click() }"
    )
    page.locator(".eeek-finder-card").press("Enter")
    expect(page.locator(".eeek-finder-card .eeek-hop-ring")).to_be_visible()
    return number
