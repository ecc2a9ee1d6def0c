"""Decks and ways of writing numbers, from the choice in the lobby to the replay."""

import re

import pytest
from playwright.sync_api import expect

from quickpaws.decks import BUILT_IN, Label
from tests.support.browser.alone import hurry
from tests.support.browser.eeek_table import CARD, CELL, open_table, take_over, tell
from tests.support.decks import png, shelve, verbs
from tests.support.small_decks import small_deck
from tools.harness.browser.devices import TABLET, TV, check_accessible
from tools.harness.browser.play import (
    LOOK,
    click_next,
    host,
    more_to_play,
    over,
    phase,
    play_until,
    press,
    race,
    sit,
    start,
    tile,
    wrong_answer,
)

SPEED = 8
MARKUP = "<img src=x onerror=alert(1)>"
FETCHED = "() => performance.getEntriesByType('resource').map(({name}) => name).join()"


def choose(page, name):
    page.locator(".small-picker").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}")).click()
    expect(page.locator("#page :is(.small-picker, .appearance)")).to_contain_text(name)


def test_sums_from_the_lobby_to_the_album(device, server):
    page, address = host(device, server, "specific", options={"target": 2}, size=TABLET)
    guest, tv = sit(device(address)), device(f"{address}/tv", size=TV)
    expect(guest.locator(".appearance")).to_be_hidden()
    assert not re.search(r"built-in[/-]maths[/-](shapes|sums|fractions)", page.evaluate(FETCHED))
    press(page, "Table settings")
    choose(page, "Sums")
    expect(guest.locator(".appearance")).to_contain_text("Sums")
    start(page)
    seen = race(page, guest)
    assert re.findall(r"built-in[/-]maths[/-](shapes|sums|fractions)", guest.evaluate(FETCHED)) == [
        "sums"
    ]
    # The page and the stories must mean the same sum by each tile.
    for place, label in tv.locator(".specific-place").evaluate_all(
        "(all) => all.map((one) => [one.dataset.tile, one.getAttribute('aria-label')])"
    ):
        assert place == "?" or label.replace("\xa0", " ") == BUILT_IN["sums"].words()[place]
    assert tv.locator(".specific-place .figure").count() == 27
    check_accessible(page)
    tile(page, wrong_answer(seen)).click()
    expect(guest.locator(".scene-caption")).to_contain_text(
        re.compile(r"\d\s.\s\d .*, and we wanted")
    )
    play_until(over, page, guest, act=lambda one, seen: click_next(one, seen, races=one is page))
    expect(page.locator(".results-follower[data-new] .figure").first).to_be_visible()
    page.get_by_role("link", name="My park").click()
    expect(page.locator("dialog h3")).to_have_text("Sums")
    expect(page.locator(".park-shelf .figure")).to_have_count(2)
    page.get_by_role("dialog").get_by_role("link", name="Animal book").click()
    expect(page.locator("h1")).to_have_text("Sums")
    page.locator(".book-animal").first.click()
    expect(page.locator(".entry-fact")).to_contain_text("10 + 2 makes 12.")


def test_a_teacher_s_words_stay_text_at_the_table_and_in_a_replay(device, server, tmp_path):
    deck = verbs(Label(MARKUP), Label("parlais", picture=png()))
    how = {"bots": ["expert", "expert"], "options": {"target": 2}, "start": True}
    table = server.new_table("specific", deck=shelve(server.data, deck), **how)
    page = device(f"{server.url}/t/{table['code']}/tv", size=TV)

    def check():
        expect(tile(page, "manatee").locator("text").first).to_contain_text("<img")
        expect(tile(page, "shark").locator("img")).to_have_attribute("src", png())
        expect(page.locator(".scene-die").first).to_have_attribute("lang", "fr")
        assert page.locator("img[src=x]").count() == 0

    check()
    expect(page.locator(".results")).to_be_visible()
    file = tmp_path / "game.jsonl"
    file.write_bytes(page.request.get(f"{server.url}/api/tables/{table['code']}/record").body())
    page = device(f"{server.url}/replay")
    page.locator("input[type=file]").set_input_files(file)
    check()
    assert "api/decks" not in page.evaluate(FETCHED)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".scene-caption .scene-prompt [lang=fr]")).to_have_count(3)


def test_the_home_page_shows_a_deck_only_once_one_was_chosen(device, server):
    page = device(server.url)
    expect(page.locator(".home")).to_be_visible()
    assert page.locator(".appearance:visible").count() == 0
    more_to_play(page, "Practice")
    hurry(page)
    choose(page, "Shapes")
    page.locator(".practice-level").last.press("Enter")
    phase(page, "race")
    hurry(page, 0.01)  # Keep the explanation on the screen until the test has read it.
    tile(page, wrong_answer(page.evaluate(LOOK))).press("Enter")
    expect(page.locator(".scene-caption")).to_contain_text(re.compile("That .*, and we wanted"))
    page.goto(server.url)
    expect(page.locator(".appearance:visible")).to_contain_text("Shapes")
    page.locator(".home-play").click()
    page.get_by_role("dialog").locator(".option").first.click()  # The person who practised.
    expect(tile(page, "shark")).to_have_attribute("aria-label", "Two red circles")


def test_a_deck_with_one_die_is_played_whatever_level_was_remembered(device, server_at):
    server = server_at(1)  # At SPEED, the round can time out before a busy browser has clicked.
    deck = shelve(server.data, small_deck(1))
    picks = {"levels": {"specific": "standard"}, "scenery": {"specific": {"deck": deck}}}
    page = device(server.url, remembers={"picks": picks}, size=TABLET)
    press(page, "Play a bot")
    phase(page, "roll")
    expect(page.locator(".scene-die")).to_have_count(1)
    expect(page.locator(".scene-caption")).to_contain_text("Roll the die!")
    page.keyboard.press("Enter")
    phase(page, "race")
    tile(page, wrong_answer(page.evaluate(LOOK))).click()
    expect(page.locator(".scene-caption")).to_contain_text("goes with")

    page.goto(f"{server.url}/book")
    expect(page.locator(".book-animal")).to_have_count(9)
    expect(page.locator(".book-die .option")).to_have_text(["wood", "metal", "glass"])


def test_a_remembered_deck_that_has_gone_gives_way_to_the_animals(device, server):
    device.allowed.append("404")
    picks = {"scenery": {"specific": {"deck": "0" * 24}}}
    page = device(server.url, remembers={"picks": picks})
    page.locator(".home-play").click()
    expect(page.get_by_text("That deck is no longer here")).to_be_visible()
    expect(tile(page, "shark")).to_have_attribute("aria-label", "Shark")


@pytest.mark.parametrize(
    ("choices", "written", "said"),
    [
        (["Words", "Français"], "quatre-vingt-huit", "Quatre-vingt-huit"),
        (["Tens and ones"], "", "8 tens and 8 ones"),
        (["Times tables"], "9×9 +7", "9 × 9 + 7"),
    ],
)
def test_a_card_is_written_the_table_s_way_until_judged(device, server, choices, written, said):
    page = open_table(device, server, numbers=choices)
    take_over(page)
    tell(page, "look")
    corner = page.locator(".eeek-zoom-face .eeek-number")
    expect(corner.locator(".figure")).to_have_text(written)
    expect(page.locator(".scene-caption")).to_contain_text(said)
    assert str(CARD) not in page.locator(".scene").evaluate(
        "(scene) => scene.textContent + [...scene.querySelectorAll('*')].map((n) => n.ariaLabel)"
    )
    check_accessible(page)
    expect(page.locator(".eeek-to-beat")).to_contain_text("99")
    tell(page, "roll", events=[{"type": "missed", "seat": 0, "cell": CELL, "lost": 0}])
    expect(corner).to_have_text(str(CARD))
