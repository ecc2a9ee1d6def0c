"""A year's report on a projector, and the pupils' pages for home on paper."""

import asyncio
import csv
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quickpaws.classroom.register import Lesson, new_register
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.decks import BUILT_IN
from quickpaws.decks.deck import MAX_TITLE, MAX_WORD, Die, Label
from quickpaws.games.specific.animals import DICE
from quickpaws.room.messages import encode
from quickpaws.storage.changes import AddMarks
from quickpaws.storage.opening import open_store
from tests.support.answers import EEEK, SPECIFIC, rows, sorter, tallied
from tests.support.browser.paper import to_sheets
from tests.support.browser.school import download_csv
from tools.harness.browser.devices import LAN_NAME, PHONE, TABLET, check_accessible
from tools.harness.browser.play import press
from tools.harness.server import Server

CODE, TOKEN, WEEK, LESSONS = "BCDFGH", "the-token-of-the-teacher", 7 * 86_400, 40
LONGEST = "Maximiliane-Wilhelmine Schwarzenberg-Omm"
NAMES = ["Zoé", "Benedikt", "Cemile", "Devi", "Emeka", "Farah", LONGEST]
WORD = "Wassermolekülverbindungen im Meerwasser, "
WORDY = [
    replace(
        BUILT_IN["sums"],
        title=(f"{number} {WORD}" * 2)[:MAX_TITLE],
        dice=(Die(WORD[:MAX_WORD], (Label(WORD[:MAX_WORD]),) * 3),) * 3,
        tiles=tuple(Label(NAMES[at % 6]) for at in range(27)),
    )
    for number in range(2)
]
# The figures in the report's panels that stick out of their panel or the screen.
CUT_OFF = """() => [...document.querySelectorAll(".report-charts > .panel *")]
  .filter((node) => node.getBoundingClientRect().right > 1 + Math.min(innerWidth,
    node.parentNode.closest(".report-table, .panel").getBoundingClientRect().right))
  .map((node) => node.textContent.slice(0, 40))"""


def years_marks():
    """Zoé learns two dice, Benedikt guesses, Cemile knows numbers, and Emeka is always away."""
    rng, marks = Random(0), []
    for lesson in range(LESSONS):
        zoe = sorter(rng, 12, "standard", DICE[:2], slips=0.3 * (1 - lesson / LESSONS))
        own = rows(SPECIFIC, zoe, 0) + rows(SPECIFIC, sorter(rng, 2, "standard"), 1)
        marks += [row._replace(lesson=lesson) for row in own]
    perfect = sorter(rng, 20, "standard", DICE)
    last = [
        *rows(EEEK, tallied("number-match", odd=(30, 1), lower=(9, 9)), 2, numbers="blocks"),
        *rows(SPECIFIC, sorter(rng, 3, "first-steps", DICE), 3, deck="shapes"),
        *rows(SPECIFIC, perfect, 5, deck="fractions"),
        *rows(EEEK, tallied("number-match", odd=(20, 0), lower=(20, 0)), 5, numbers="tables"),
        *rows(SPECIFIC, sorter(rng, 40, "standard", DICE[:2]), 6, deck=WORDY[0].id),
        *rows(SPECIFIC, perfect, 6, deck=WORDY[1].id),
    ]
    return marks + [row._replace(lesson=LESSONS - 1) for row in last]


async def store_class(data):
    register, now = new_register("specific", {}, TOKEN), time.time()
    add_names(register, [*NAMES, ""])
    register.lessons = [Lesson(now - n * WEEK, now, over=True) for n in range(LESSONS, 0, -1)]
    store = await open_store(data, None)
    await store.create(CODE, "class", encode(register), expires=now + WEEK)
    await store.append(CODE, 0, None, [], [AddMarks(years_marks())], expires=now + WEEK)
    for deck in WORDY:
        await store.put_deck(deck.id, {"deck.json": deck.encode()}, expires=now + WEEK)
    await store.close()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("year"))
    with ThreadPoolExecutor() as thread:  # Playwright's event loop is running on this thread.
        thread.submit(asyncio.run, store_class(server.data)).result()
    with server:
        yield f"{server.url}/c/{CODE}/teacher#key={TOKEN}"


def sheets_in_pdf(page, paper):
    return page.pdf(format=paper).count(b"/Type /Page\n")


def printed_text(page):
    page.emulate_media(media="print")
    text = page.locator("body").inner_text()
    page.emulate_media(media="null")
    return text


def test_the_figures_the_csv_and_one_pupils_page_follow_the_chosen_lessons(device, address):
    page = device(address, (1280, 720), script="print = () => { window.printed = true }")
    press(page, "Report")
    figures = page.locator(".report-progress").first.get_by_role("listitem")
    expect(figures).to_have_count(LESSONS)
    page.get_by_label("First lesson").select_option(index=LESSONS - 3)
    page.get_by_label("Last lesson").select_option(index=LESSONS - 2)
    expect(figures).to_contain_text(["of 14", "of 14"])
    expect(figures).to_have_count(2)
    assert page.evaluate(CUT_OFF) == []
    assert next(csv.DictReader(download_csv(page).splitlines()))["answers"] == "24"

    press(page, "Pages for home")
    expect(page.get_by_text("There is no link for home")).to_contain_text("only on this computer")
    page.get_by_label("Whose page?").select_option(index=1)
    press(page, "Print 1 page")
    page.wait_for_function("() => window.printed")
    expect(page.locator(".takehome-sheet:visible")).to_have_count(0)
    text = printed_text(page)
    assert [word for word in [*NAMES, CODE] if word in text] == ["Zoé"]
    can, to_do = text.split("The next step")
    assert "how many legs" in can and "what they eat" in to_do and "24 answers" in to_do
    assert sheets_in_pdf(page, "A4") == 1

    page.get_by_role("switch", name="Show on this screen").click()
    expect(page.get_by_role("heading", name="Try this at home")).to_be_visible()
    check_accessible(page)
    press(page, "Close")
    assert "Which die was missed" in printed_text(page)


def test_a_german_report_fits_its_panels_and_everybody_gets_one_sheet(device, address):
    page = device(address, locale="de-DE")
    press(page, "Bericht")
    expect(page.locator(".report-progress")).to_have_count(2)
    for width, height in (PHONE, TABLET, (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF) == []

    press(page, "Seiten für zu Hause")
    expect(page.get_by_role("button", name="8 Seiten drucken")).to_be_visible()
    assert [sheets_in_pdf(page, paper) for paper in ("A4", "Letter")] == [8, 8]
    expect(page.locator(".takehome-sheet").first).to_have_attribute("style", "font-size: 14pt;")
    sheets = page.locator(".takehome-sheet").all_text_contents()
    assert [[name for name in NAMES if name in sheet] for sheet in sheets] == [
        *([name] for name in NAMES),
        [],
    ]


def test_at_a_public_address_a_page_links_to_the_next_step_or_to_a_chosen_deck(device, address):
    address = address.replace("127.0.0.1", LAN_NAME)
    practice = address.partition("/c/")[0] + "/practice?"
    page = device(address, TABLET)
    press(page, "Report")
    press(page, "Pages for home")
    expect(page.get_by_role("button", name="Print 8 pages")).to_be_enabled()
    expect(page.get_by_text("1 page has no link.")).to_contain_text("with your own deck")
    sheets = to_sheets(page, "Letter")
    assert len(sheets) == 8
    assert [sheets[pupil].qr_codes() for pupil in (0, 2, 6)] == [
        [f"{practice}deck=animals&dice=1"],
        [f"{practice}highest=100&numbers=blocks"],
        [],
    ]

    page.get_by_label("Whose page?").select_option(index=len(NAMES))
    page.get_by_label("Link to practice at home").select_option(label="Clocks")
    page.get_by_label("Level of the link").select_option(label="2 dice")
    expect(page.locator(".homelink")).to_contain_text("dice=2")
    [sheet] = to_sheets(page)
    assert sheet.qr_codes() == [f"{practice}deck=clocks&dice=2"]
    page.get_by_label("Link to practice at home").select_option(label="No link")
    expect(page.locator(".homelink")).to_have_count(0)
