"""A page that stays open while the server is upgraded."""

import re

from playwright.sync_api import expect

from tools.harness.browser.play import host, start


def test_a_page_from_before_an_upgrade_reloads_by_itself_and_keeps_its_seat(device, server):
    ana, _ = host(device, server, "specific", bots=["easy"])
    start(ana)
    expect(ana.locator(".scene-seat")).to_have_count(2)
    own_seat = ana.locator(".scene-seat", has=ana.locator(".status-you:visible"))
    expect(own_seat).to_have_count(1)
    name = own_seat.text_content().split("You")[0]

    # The page asks for one more script, and the server no longer has the page's version.
    script = ana.locator("script").evaluate("({src}) => src").replace("main.js", "book.js")
    with ana.expect_event("load"):
        ana.evaluate("(url) => void import(url)", re.sub(r"@\w+", "@00", script))

    expect(own_seat).to_contain_text(name)


def test_a_page_that_names_another_edition_gets_todays_scripts_and_does_not_loop(device, server):
    page, loads = device(server.url), []

    def from_another_node(route):
        response = route.fetch()
        loads.append(route.request.url)
        route.fulfill(response=response, body=re.sub(r"static/@\w+", "static/@00", response.text()))

    page.route("**/book", from_another_node)
    page.goto(f"{server.url}/book")

    expect(page.locator("main h1")).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)
    assert len(loads) == 1
