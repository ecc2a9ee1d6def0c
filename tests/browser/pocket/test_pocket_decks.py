"""Built-in decks and a teacher's own, with no server."""

import csv
import json
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from quickpaws.server.web_files import WEB
from tests.support.browser.pocket import my_turn, play_a_bot
from tools.harness.browser.devices import TABLET
from tools.harness.browser.play import grown_ups, press


def test_a_workbook_becomes_a_deck_file_and_a_game(device, built, tmp_path):
    book = openpyxl.Workbook()
    for row in csv.reader((WEB / "editor/samples/verbs.csv").read_text("utf-8-sig").splitlines()):
        book.active.append(row)
    book.save(tmp_path / "verbs.xlsx")
    home = (built / "quickpaws.html").as_uri()
    page = device(f"{home}#decks", size=TABLET, offline=True)

    page.locator("input[type=file]").first.set_input_files(tmp_path / "verbs.xlsx")
    expect(page.get_by_label("Title")).to_have_value("verbs")
    with page.expect_download() as download:
        press(page, "Save as a file")
    saved = Path(download.value.path())
    assert "donniez" in [tile["word"] for tile in json.loads(saved.read_bytes())["tiles"]]

    page.goto(f"{home}#decks")
    expect(page.get_by_label("Group 1", exact=True)).to_be_visible()
    page.locator("input[type=file]").first.set_input_files(saved)
    expect(page.get_by_label("Title")).to_have_value("verbs")
    press(page, "Play")
    play_a_bot(page)
    page.reload()
    my_turn(page)
    expect(page.locator(".scene")).to_contain_text("donniez")

    page.goto(f"{home}#")
    grown_ups(page, "Tiles")
    page.get_by_role("dialog").locator("button", has_text="Sums").click()
    expect(page.locator(".appearance:visible")).to_contain_text("Sums")
    play_a_bot(page)
    expect(page.locator(".scene")).not_to_contain_text("donniez")
    expect(page.locator(".specific-place svg").first).to_be_visible()


def test_a_csv_is_read_in_each_encoding(device, built, tmp_path):
    text = (WEB / "editor/samples/verbs.csv").read_text("utf-8-sig")
    home = (built / "quickpaws.html").as_uri()
    page = device(home, size=TABLET, offline=True)

    for encoding in ("cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be"):
        file = tmp_path / f"{encoding}.csv"
        file.write_bytes(text.encode(encoding, "replace"))
        page.goto(f"{home}#decks")
        expect(page.get_by_label("Group 1", exact=True)).to_be_visible()
        page.locator("input[type=file]").first.set_input_files(file)
        expect(page.get_by_label("Title")).to_have_value(encoding)
        with page.expect_download() as download:
            press(page, "Save as a file")
        tense = json.loads(Path(download.value.path()).read_bytes())["dice"][2]
        assert tense["faces"][0]["word"] == "présent"
