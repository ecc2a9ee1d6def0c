"""Whole games with no server: from the site's offline cache, and from the single file."""

import json
from pathlib import Path

from playwright.sync_api import expect

import quickpaws
from tests.support.browser.finder import find_with_help
from tests.support.browser.pocket import (
    my_turn,
    play_a_bot,
    reopen,
    share_the_screen,
    stored_actions,
    wait_until_offline_ready,
)
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import (
    grown_ups,
    in_phase,
    over,
    play_until,
    press,
    settings,
    start_by_chance,
)

ASKS_TO_KEEP = "if (isSecureContext) navigator.storage.persist = async () => { askedToKeep = true }"


def download_record(page):
    page.get_by_role("link", name="Watch the replay").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    page.go_back()
    assert download.value.suggested_filename.endswith(".jsonl")
    return Path(download.value.path())


def test_a_whole_game_from_a_folder_of_a_host_that_has_stopped(device, host):
    page = device(host.url, script=ASKS_TO_KEEP)
    wait_until_offline_ready(page)
    large = [name for name, _ in host.sent if name.endswith(".bin")]
    assert sorted(large) == sorted(name for name in host.files if name.endswith(".bin"))
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert icon["src"] in host.files
    host.stop()
    tools.send("Network.clearBrowserCache")

    page = reopen(page, host.url)
    play_a_bot(page)
    assert page.evaluate("window.askedToKeep") is True
    press(page, "Menu")
    expect(page.get_by_role("button", name="End game")).to_be_visible()
    expect(page.get_by_role("button", name="Invite")).to_have_count(0)
    settings(page, "Quick")
    play_until(in_phase("race"), page)
    before = play_until(lambda seen: seen["can"], page)
    assert stored_actions(page) == int(before["step"]) > 1

    page = reopen(page, host.url)
    page.get_by_role("link", name="Carry on").click()
    after = my_turn(page)
    assert (after["step"], after["tiles"]) == (before["step"], before["tiles"])
    play_until(over, page)

    record = download_record(page)
    assert quickpaws.read(record).winners
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("slider")).to_be_visible()
    page.goto(f"{host.url}#replay")
    page.locator("input[type=file]").set_input_files(record)
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_whole_game_for_two_from_the_single_file(device, built):
    file = built / "quickpaws.html"
    page = device(file.as_uri(), size=TABLET, offline=True)
    share_the_screen(page, "Hide and Eeek!", target=2)
    expect(page.get_by_role("button", name="Another device")).to_have_count(0)
    start_by_chance(page)
    my_turn(page)
    page.reload()

    play_until(over, page)

    assert quickpaws.read(download_record(page)).winners


def test_the_pages_that_need_no_table(device, built):
    page = device((built / "quickpaws.html").as_uri(), locale="de")
    page.locator(".home-grown-ups").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bereit zum Spielen ohne Netz")
    expect(page.get_by_role("dialog")).not_to_contain_text("nstallier")
    # The home page offers only the buttons and links that work without a server.
    expect(page.get_by_role("button", name="Mitspielen")).to_have_count(0)
    links = page.locator("a").evaluate_all("(all) => all.map((link) => link.hash)")
    assert {"#replay", "#about"} <= set(links)
    assert "#teach" not in links
    press(page, "Schließen")
    page.locator(".home-alone").click()
    links = page.locator("dialog a").evaluate_all("(all) => all.map((link) => link.hash)")
    assert links == ["#hunt", "#practice", "#book", "#learn/specific"]
    page.locator("dialog a").first.click()
    find_with_help(page)
    page.go_back()
    expect(page.locator(".home")).to_be_visible()
    screens = {
        "book": "#page ul button",
        "park": ".park-scenery[src]",
        "practice": ".practice",
        "about": ".pocket-about",
        "teach": ".pocket-about",
    }
    screens |= {"learn/specific": ".scene .specific-place", "learn/eeek": ".scene .eeek-cell"}
    for path, screen in screens.items():
        page.evaluate("(path) => { location.hash = path }", path)
        if path == "practice":  # It asks who is playing.
            press(page, "Schließen")
        if path.startswith("learn/"):
            page.locator("#page .button.go").click()
        expect(page.locator(screen).first).to_be_visible()
        assert page.evaluate("[...document.images].filter((i) => i.src.endsWith(',')).length") == 0
        page.go_back()
        expect(page.locator(".home")).to_be_visible()
    grown_ups(page, "Mehrere Geräte")
    expect(page.locator(".pocket-about")).to_contain_text("Windows, macOS oder Linux")
    press(page, "Sprache und Ton")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator("summary").click()
    for name in (
        "Mozilla Public License",
        "Python Software Foundation",
        "SIL OPEN FONT",
        "msgspec",
        "chardet: LICENSE",
        "Jake Archibald",  # The author of idb.
    ):
        expect(page.locator("pre")).to_contain_text(name)
    check_accessible(page)
