"""The offline copy, and what Grown-ups says about it and about installing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.pocket import HOME_SCREEN_APP, IPAD, NO_PYTHON, reopen
from tools.harness.browser.devices import LAN_NAME, check_accessible
from tools.harness.browser.play import eventually, press

CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
PAGE_IS_CACHED = "async () => Boolean(await caches.match(document.baseURI))"
OFFER_TO_INSTALL = """() => {
  const prompt = async () => dispatchEvent(new Event("appinstalled"));
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt}));
}"""


def open_status(page):
    page.locator(".home-grown-ups").click()
    return page.locator(".pocket-status")


def test_a_visit_refills_a_cleared_copy_which_is_called_ready_only_when_whole(device, host):
    page = device(host.url, script=NO_PYTHON)
    tools = page.context.new_cdp_session(page)
    expect(open_status(page)).to_contain_text("Ready to play offline")
    press(page, "Close")

    page.evaluate(CLEAR_CACHES)
    tools.send("Network.clearBrowserCache")
    icon = host.named("icon-512")
    whole, fails = host.files.pop(icon), host.hold(icon)

    status = open_status(page)
    expect(status).to_contain_text("Saving for offline play")
    fails.set()
    expect(status).to_contain_text("Not ready offline")

    host.files[icon] = whole
    page.evaluate(CLEAR_CACHES)
    page = reopen(page, host.url)
    eventually(page, lambda: page.evaluate(PAGE_IS_CACHED))
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page = reopen(page, host.url)
    expect(open_status(page)).to_contain_text("Ready to play offline")


def test_the_browsers_offer_becomes_an_install_button(device, host):
    page = device(host.url, script=NO_PYTHON)
    status = open_status(page)
    expect(status).to_contain_text("in the browser’s menu")
    expect(status).not_to_contain_text("iPad")

    page.evaluate(OFFER_TO_INSTALL)

    expect(status).not_to_contain_text("in the browser’s menu")
    check_accessible(page)
    press(page, "Install")
    expect(status).to_have_text("Ready to play offline")


@pytest.mark.parametrize("installed", [False, True])
def test_an_ipad_is_told_to_install_first_unless_it_has(device, host, installed):
    page = device(host.url, script=NO_PYTHON + (HOME_SCREEN_APP if installed else IPAD))
    status = open_status(page)

    status.get_by_text("Several players on this iPad?").click()

    expect(status.get_by_text("Multitasking & Gestures")).to_be_visible()
    assert ("Install it before you play" in status.inner_text()) is not installed
    assert ("Install" in page.locator(".home-grown-ups").inner_text()) is not installed


def test_plain_http_makes_no_promise_and_gives_no_advice_to_install(device, host):
    page = device(host.url.replace("127.0.0.1", LAN_NAME), script=NO_PYTHON)
    expect(open_status(page)).to_have_text("Here it needs the network to start.")
