"""The pages look the same on every device: in our font, and in our colours."""

from io import BytesIO

from matplotlib.image import imread
from playwright.sync_api import expect

from tools.harness.browser.devices import TABLET, painted


def home(device, server, **how):
    page = device(server.url, TABLET, **how)
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    return page


def fonts_drawing(page, selector):
    """Return the fonts whose glyphs the browser really used, and whether each came from us."""
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    return {(font["familyName"], font["isCustomFont"]) for font in fonts}


def test_our_font_draws_the_four_languages_and_names_from_further_east(device, server):
    page = home(device, server)

    page.evaluate(
        """async () => {
          const text = "Œuf, größer, ¿cuál?… Łukasz, Şebnem, Dvořák";
          for (const tag of ["b", "span"]) {
            const node = document.body.appendChild(document.createElement(tag));
            node.append(text);
            await document.fonts.load(getComputedStyle(node).font, text);
          }
        }"""
    )

    for selector in ("h1", "body > b", "body > span"):
        assert fonts_drawing(page, selector) == {("Andika", True)}


def test_a_page_opens_even_if_the_font_does_not_arrive(device, server):
    device.allowed += ["net::ERR_FAILED"]
    page = device()
    page.route("**/*.woff2", lambda route: route.abort())

    page.goto(server.url)

    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()


def test_androids_forced_dark_mode_changes_no_colour(device, server):
    page = home(device, server, color_scheme="dark")  # Android forces it only in its dark theme.
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")

    def pixels():
        with painted(page):
            return imread(BytesIO(page.screenshot()))

    light = pixels()

    def recoloured():
        # An edge that is drawn afresh may come out a shade or two different.
        return abs(pixels() - light).max() > 4 / 255

    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    assert not recoloured()
    # Without our tag the same mode does recolour the page, so the check above can fail.
    page.evaluate("document.querySelector('meta[name=color-scheme]').remove()")
    assert recoloured()
