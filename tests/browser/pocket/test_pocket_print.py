"""Printing with no server."""

import re

from playwright.sync_api import expect

from quickpaws.galleries.hunt import printed_cards
from tests.support.browser.paper import printed
from tools.harness.browser.devices import LAN_NAME, TABLET
from tools.harness.browser.play import press


def test_the_site_prints_a_qr_code_that_leads_back_to_it(device, host):
    home = host.url.replace("127.0.0.1", LAN_NAME)
    page = device(f"{home}#print?deck=clocks&what=worksheet&dice=3", TABLET)
    [link] = printed(page)[0].qr_codes()
    assert link == f"{home}#practice?deck=clocks&dice=3"
    page.goto(link)
    expect(page.locator("[data-phase=race] .scene-die[data-face]")).to_have_count(3)


def test_the_single_file_prints_everything_and_says_why_it_has_no_link(device, built):
    page = device((built / "quickpaws.html").as_uri(), TABLET)
    press(page, "Grown-ups")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("button", name="Print 7 pages")).to_be_enabled()
    press(page, "Worksheet")
    expect(page.locator(".print-note")).to_contain_text("is a file on this device")
    press(page, "Mice to find")
    assert len(printed(page, "Letter")) == 2
    expect(page.locator(".print-ring")).to_have_count(6)
    # Its sheets are a server's, so either edition can print the other's keys.
    cards = printed_cards(int(page.get_by_label("Sheet number").input_value()), "easy")
    for picture, card in zip(
        page.locator("[data-sheet=key] .print-cards img").all(), cards, strict=True
    ):
        expect(picture).to_have_attribute("alt", re.compile(rf"\b{card.card}\b"))
