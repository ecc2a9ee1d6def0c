"""A teacher makes a deck, plays it and passes it on."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from quickpaws.decks.upload import read_upload
from tests.support.browser.alone import call
from tools.harness.browser.devices import LAN_NAME, TABLET, check_accessible
from tools.harness.browser.editing import (
    PHOTO,
    TILES,
    box_words,
    choose_file,
    open_sample,
    paste,
    tile_words,
    type_dice,
    type_groups,
)
from tools.harness.browser.play import grown_ups, host, press, start
from tools.harness.server import Server
from tools.harness.sheets import as_csv, as_xlsx, sample

VERBS = sample("verbs")
WORDS = [row[0] for row in VERBS[1:]]
GROUPS = {"wood": ["log", "plank"], "metal": ["nail", "tin can", "key"], "glass": ["jar"]}


@pytest.mark.parametrize(("size", "touch", "most"), [((1366, 633), False, 4), (TABLET, True, 10)])
def test_three_lists_are_a_game_within_ten_taps(device, server, size, touch, most):
    """On the laptop Enter moves on. On the tablet she taps every field, and types commas."""
    page = device(server.url, size=size, has_touch=touch)
    taps = []

    def tap(control):
        taps.append(control.tap() if touch else control.click())

    tap(page.locator(".home-grown-ups"))
    tap(page.get_by_role("link", name="Make or open a deck"))
    if touch:
        for at, (name, words) in enumerate(GROUPS.items()):
            tap(page.get_by_label(f"Group {at + 1}", exact=True))
            page.keyboard.insert_text(name)
            tap(page.locator(".editor-box").nth(at).locator("input"))
            page.keyboard.type(", ".join(words))
    else:
        type_groups(page, GROUPS)
    assert box_words(page) == list(GROUPS.values())
    tap(page.get_by_role("button", name="Play", exact=True))
    tap(page.get_by_role("button", name="Play a bot"))

    expect(page.locator(".specific-place", has_text="plank")).to_have_count(4)
    assert len(taps) == most <= 10


def test_pasted_lists_get_a_question_and_faults_are_named_and_no_die_loses_a_word(device, server):
    device.allowed.append("400")  # Words with their translations are not a deck.
    page = device(f"{server.url}/decks", size=TABLET)
    boxes, faults = page.locator(".editor-box"), page.locator(".problem:visible")
    choose_file(page, "class.jpg", bytes(2 * 2**20), "image/jpeg")
    expect(page.get_by_role("dialog")).to_contain_text("This is a picture")
    press(page, "Done")

    paste(page.get_by_label("Group 1", exact=True), "le\nchat\nchien")
    page.get_by_role("button", name="is the group's name").click()
    paste(boxes.nth(1).locator("input"), "vache\tcow\npoule\then")
    page.get_by_role("button", name="Only column 1").click()
    paste(boxes.nth(1).locator("input").last, "1\tchat\n2\toie")
    expect(faults).to_have_text(
        [re.compile(f"“.chat.” is also in .{one}") for one in ("Group 2", "le")]
    )
    check_accessible(page)
    press(page, "Play")
    expect(faults).to_have_count(5)
    expect(page.get_by_label("Group 2", exact=True)).to_have_attribute("aria-invalid", "true")
    words = [["chat", "chien"], ["vache", "poule", "chat", "oie"], []]
    assert box_words(page) == words

    press(page, "Add a second die")
    for line in ("Size", "small", "middle", "large"):
        page.keyboard.insert_text(line)
        page.keyboard.press("Enter")
    expect(faults).to_have_count(0)
    press(page, "6 words have no box")
    press(page, "Next")
    press(page, "chien")
    assert box_words(page)[:3] == [[], ["chien"], []]
    page.reload()
    press(page, "Remove die 2. The words stay.")
    assert box_words(page) == words


def test_from_a_list_of_words_to_a_game_with_three_dice(device, server):
    url = server.url.replace("127.0.0.1", LAN_NAME)
    page, _ = host(device, server, "specific", bots=["easy"], url=url, size=TABLET)
    press(page, "Table settings")
    page.locator(".small-picker").click()
    page.get_by_role("link", name="Make or open a deck").click()
    press(page, "Paste a list")
    page.locator("textarea").fill("\n".join(["typo", WORDS[0], *WORDS[2:]]))
    press(page, "Use these")
    expect(page.locator(".editor-tray-words button")).to_have_count(27)
    page.get_by_label("Title").fill("Les <b>verbes")
    page.get_by_label("Its words are spoken in").select_option("fr")
    press(page, "Add a second die")
    press(page, "Add a third die")
    type_dice(page, VERBS)
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    expect(page.locator(".editor-tray-top b")).to_contain_text("présent")
    page.get_by_role("button", name=WORDS[0], exact=True).dblclick()
    expect(page.locator(".editor-tray-top b")).to_contain_text("imparfait")
    press(page, "typo")
    page.locator(f"{TILES} input").nth(1).fill(WORDS[1])
    check_accessible(page)

    page.reload()
    press(page, "All, in order")
    assert tile_words(page) == WORDS
    press(page, "Play")
    expect(page.locator(".appearance")).to_contain_text("Les <b>verbes")
    start(page)
    expect(page.locator(".scene .art[lang=fr]", has_text="donniez")).to_be_visible()


def test_a_mended_deck_is_played_everywhere_until_it_is_deleted(device, server):
    page = device(f"{server.url}/decks?for=book", size=TABLET)
    open_sample(page, "English plurals")
    page.locator(".editor-box").last.locator("input").last.fill("Pony")
    press(page, "Play")
    expect(page.get_by_role("dialog")).to_contain_text("differ only in capitals")
    press(page, "That is on purpose")
    expect(page.locator(".book-shelf")).to_contain_text("pony")

    page.locator(".small-picker").click()
    page.get_by_role("link", name="Make or open a deck").click()
    press(page, "My decks")
    page.locator(".editor-drafts a").click()
    page.get_by_label("Title").and_(page.locator("[placeholder='English plurals']")).fill("Mended")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".small-picker")).to_contain_text("Mended")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".appearance:visible")).to_contain_text("Mended")
    grown_ups(page, "Teach a class")
    expect(page.get_by_role("button", name="Two dice")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".small-picker")).to_contain_text("Mended")
    page.get_by_role("link", name="Home").click()

    grown_ups(page, "Make or open a deck")
    press(page, "My decks")
    page.locator(".editor-drafts button").click()
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("There are none")
    press(page, "Close")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".home-play")).to_be_visible()
    assert "animals" in page.evaluate("localStorage['quickpaws/picks']")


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
        expect(colleague.get_by_label("Title")).to_have_value("Week 2")
        press(colleague, "Play")
        expect(colleague.locator(".small-picker")).to_have_attribute("data-deck", deck.id)

    # Her server has lost the deck, and her browser brings it back.
    (tmp_path / "anew").mkdir()
    with Server(tmp_path / "anew", port=other.port) as anew:
        colleague.goto(f"{anew.url}/decks")
        colleague.wait_for_selector(".editor-box")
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
    expect(page.locator(".editor-die")).to_have_count(3)
    assert tile_words(page) == WORDS
