"""The desktop app in a browser: the built folder, and each state of its panel in Grown-ups."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support import cloudflared
from tests.support.browser.sweep import find_faults
from tests.support.cloudflared import CONNECTED, CREATED, LINK
from tests.support.desktop import Computer
from tests.support.paths import ROOT
from tools.app.build import size_of
from tools.harness.browser.devices import PHONE, check_accessible
from tools.harness.browser.play import grown_ups, over, play_until, press

LAPTOP = (1366, 650)


def open_panel(page):
    page.locator(".home-grown-ups").click()
    return page.locator(".desktop")


@pytest.mark.timeout(600)
def test_the_built_app_plays_shares_and_quits_with_no_python_on_the_path(device, tmp_path):
    build = [sys.executable, "-m", "tools.app", "--check", "--out", tmp_path / "dist"]
    subprocess.run(build, cwd=ROOT, check=True)
    shutil.unpack_archive(tmp_path / "dist/app/Quickpaws-linux.tar.gz", tmp_path / "Zoë's files")
    shutil.rmtree(tmp_path / "dist")
    folder = tmp_path / "Zoë's files/Quickpaws"
    names = ["Licences.txt", "Quickpaws", "Read me.txt", "_internal", "icon.png"]
    assert sorted(file.name for file in folder.iterdir()) == names
    assert size_of(folder) <= 70e6
    licences = (folder / "Licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("\naiohttp ", "\nchardet ", "OpenSSL", "Andika"))

    computer = Computer(tmp_path, [folder / "Quickpaws"])
    # The app's own libraries must not reach the browser that it starts.
    computer.install("browser", 'echo "$1$LD_LIBRARY_PATH"')
    with computer.app as app, closing(cloudflared.StandIn(computer.programs)) as stand_in:
        [address] = computer.calls("browser")
        assert address == f"{app.url}/#launch={computer.published()['secret']}"
        page = device(address, LAPTOP)
        press(page, "Play a bot")
        play_until(over, page)

        page.goto(app.url)
        panel = open_panel(page)
        panel.get_by_role("switch").click()
        stand_in.started()
        stand_in.log(*CREATED, CONNECTED)
        expect(panel).to_contain_text("The link appears here within 20 seconds")

        press(page, "Quit")
        expect(page.get_by_role("dialog")).to_contain_text("Quit Quickpaws?")
        press(page, "Quit")
        expect(page.get_by_role("heading", name="Quickpaws has stopped")).to_be_visible()
        assert (app.process.wait(20), stand_in.has_ended()) == (0, True)

    computer.install("zenity")
    with computer.app as app:
        computer.calls("browser", 2)
        folder.rename(tmp_path / "Desktop")
        assert "Its folder was moved" in computer.calls("zenity")[0]
        assert (app.process.wait(20), app.log.count("INFO stopped")) == (1, 2)


def test_the_panel_follows_the_faraway_link_and_needs_the_secret(device, tmp_path):
    device.allowed += ["401", "ERR_CONNECTION"]
    computer = Computer(tmp_path)
    with computer.app as app:
        stranger = open_panel(device(app.url))
        expect(stranger).to_contain_text("double-click Quickpaws again")
        expect(stranger.locator("button:visible")).to_have_count(0)

        first = device(computer.calls("browser")[0], PHONE)
        expect(first).to_have_url(f"{app.url}/")
        page = first.context.new_page()
        page.goto(app.url)
        expect(page.locator(".home-grown-ups")).to_contain_text("Quit")
        panel = open_panel(page)
        switch = panel.get_by_role("switch", name="Faraway link")
        expect(panel).to_contain_text("Other devices cannot reach this computer")
        switch.click()
        expect(panel.get_by_role("link", name="Download cloudflared")).to_be_visible()
        expect(switch).not_to_be_checked()

        with closing(cloudflared.StandIn(computer.programs)) as stand_in:
            switch.click()
            stand_in.started()
            stand_in.log(*CREATED, CONNECTED)
            expect(panel.get_by_role("textbox", name="Link")).to_have_value(LINK)
            expect(panel).to_contain_text("Classes keep the wifi’s address")
            assert find_faults(page, "dialog") == []
            check_accessible(page)
            expect(open_panel(first).get_by_role("switch")).to_be_checked()

            switch.click()
            press(page, "Cancel")
            assert computer.ask()[1]["sharing"] == "open"
            grown_ups(page, "Faraway link")
            press(page, "Switch off")
            expect(first.get_by_role("switch", name="Faraway link")).not_to_be_checked()
            assert stand_in.has_ended()

    expect(first.locator(".desktop")).to_contain_text("Quickpaws is not running")
