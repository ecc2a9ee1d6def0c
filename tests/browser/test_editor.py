"""A teacher makes a deck, plays it and passes it on."""

import base64
import json

from playwright.sync_api import expect

from quickpaws.decks.upload import read_upload
from tests.support.browser.alone import call
from tools.harness.browser.devices import LAN_NAME, TABLET, check_accessible
from tools.harness.browser.editing import PHOTO, TILES, choose_file, tile_words, type_dice
from tools.harness.browser.play import host, press, start
from tools.harness.server import Server
from tools.harness.sheets import as_csv, as_xlsx, sample

VERBS = sample("verbs")
WORDS = [row[0] for row in VERBS[1:]]


def test_from_a_list_of_words_to_a_game(device, server):
    device.allowed.append("400")  # A plain list is not yet a deck.
    url = server.url.replace("127.0.0.1", LAN_NAME)
    page, _ = host(device, server, "specific", bots=["easy"], url=url, size=TABLET)
    press(page, "Table settings")
    page.locator(".small-picker").click()
    page.get_by_role("link", name="Make or open a deck").click()
    page.get_by_label("Or paste cells or words").fill("\n".join([WORDS[1], WORDS[0], *WORDS[2:]]))
    check_accessible(page)
    press(page, "Use these")
    page.get_by_label("Title").fill("Les <b>verbes")
    page.get_by_label("Its words are spoken in").select_option("fr")
    press(page, "Play")
    expect(page.get_by_text("This face is empty.")).to_have_count(9)
    type_dice(page, VERBS)
    expect(page.locator(".editor-tray-top b")).to_contain_text("présent")
    page.get_by_role("button", name=WORDS[0], exact=True).dblclick()
    expect(page.locator(".editor-tray-top b")).to_contain_text("imparfait")
    check_accessible(page)

    page.reload()
    press(page, "All, in order")
    assert tile_words(page) == WORDS
    press(page, "Play")
    expect(page.locator(".appearance")).to_contain_text("Les <b>verbes")
    start(page)
    expect(page.locator(".scene .art[lang=fr]", has_text="donniez")).to_be_visible()


def test_a_deck_with_a_photo_outlasts_a_reload_and_opens_on_another_server(
    device, server, tmp_path
):
    device.allowed.append("404")
    page = device(f"{server.url}/decks?for=practice", size=TABLET)
    choose_file(page, "Week_2.xlsx", as_xlsx(VERBS))
    expect(page.get_by_label("Title")).to_have_value("Week 2")
    page.locator(f"{TILES} button").first.click()
    dialog = page.get_by_role("dialog")
    choose_file(dialog, "a.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml")
    expect(page.locator(".toast")).to_contain_text("Choose a JPEG, PNG or WebP")
    choose_file(dialog, "a.jpg", base64.b64decode(page.evaluate(PHOTO)), "image/jpeg")
    expect(dialog.locator(".figure-photo")).to_have_js_property("complete", True)
    press(page, "Done")

    page.reload()
    photo = page.locator(f"{TILES} .figure-photo").get_attribute("src")
    assert 1000 < len(photo) <= 64_000
    with page.expect_download() as saving:
        press(page, "Save as a file")
    file = saving.value.path().read_bytes()
    assert saving.value.suggested_filename == "Week 2.deck.json"
    deck = read_upload(file).deck
    assert (json.loads(file)["version"], deck.tiles[0].picture) == (1, photo)

    with Server(tmp_path) as other:
        colleague = device(f"{other.url}/decks?for=practice")
        choose_file(colleague, "download.json", file)
        press(colleague, "Play")
        expect(colleague.locator(".small-picker")).to_have_attribute("data-deck", deck.id)

    # Her server has lost the deck, and her browser brings it back.
    (tmp_path / "anew").mkdir()
    with Server(tmp_path / "anew", port=other.port) as anew:
        colleague.goto(f"{anew.url}/decks")
        colleague.wait_for_selector(".editor-drafts")
        fetched = call(colleague, "decks/source.js", f"({{fetchDeck}}) => fetchDeck({deck.id!r})")
        assert fetched["tiles"][0]["picture"] == photo


def test_a_fault_is_told_in_the_teachers_language_and_the_mended_file_opens(device, server):
    device.allowed.append("400")
    page = device(f"{server.url}/decks", locale="de-DE")
    good = as_csv(VERBS, ";", "cp1252")
    choose_file(page, "Verben.csv", good.replace(b"jouais;jouer", b"jouais;joeur"))
    told = page.locator(".dialog-body").get_by_role("alert")
    expect(told).to_contain_text("Zeile 3:")
    expect(told).to_contain_text("Meinten Sie „\u2068jouer\u2069“?")
    page.keyboard.press("Escape")
    choose_file(page, "Verben.csv", good)
    assert tile_words(page) == WORDS
