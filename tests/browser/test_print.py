"""The print page, read back from PDFs. The right answers come from the Python package."""

import json
import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise, product
from urllib.parse import unquote

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quickpaws.decks import Deck, Die, Label
from quickpaws.games.specific.animals import ANIMALS
from tests.support.browser.paper import PIXELS, await_sheets, printed, runs
from tests.support.decks import png, shelve
from tests.support.small_decks import small_deck
from tools.harness.browser.devices import LAN_NAME, ROOT, TABLET, check_accessible
from tools.harness.browser.editing import open_sample
from tools.harness.browser.play import press

DICE = {
    "Size": ("tiny", "big", "huge"),
    "Hue": ("red", "blue", "gold"),
    "Pet": ("ox", "cat", "emu"),
}
THREE_DICE = Deck(
    title="Codes",
    dice=tuple(Die(name, tuple(map(Label, faces))) for name, faces in DICE.items()),
    tiles=tuple(Label(f"w{number}") for number in range(27)),
)
DECKS = {1: small_deck(1), 2: small_deck(2), 3: THREE_DICE}
LONGEST = "W" * 40
SOURCES = "(nodes) => nodes.map((node) => node.src)"


def faces_by_word(deck):
    """Read a deck as its file format defines it."""
    rolls = product(*([face.word for face in die.faces] for die in deck.dice))
    faces = [set(roll) for roll, size in zip(rolls, deck.sizes, strict=True) for _ in range(size)]
    return {tile.word: own for tile, own in zip(deck.tiles, faces, strict=True)}


def open_with(device, server, deck, query="", **options):
    return device(f"{server.url}/print?deck={shelve(server.data, deck)}&{query}", TABLET, **options)


@pytest.mark.parametrize(("dice", "paper"), [(1, "A4"), (2, "Letter"), (3, "A4")])
def test_each_tile_has_its_own_faces_behind_it_and_each_die_is_fair(device, server, dice, paper):
    fits = faces_by_word(DECKS[dice])
    every_face = set().union(*fits.values())
    rules, _, *sides, nets = printed(open_with(device, server, DECKS[dice]), paper)
    assert "Shuffle" in rules.words() and len(sides) == 4

    words = []
    for front, back in (sides[:2], sides[2:]):
        columns, rows = (front.lines(across=across, length=130) for across in (False, True))
        for (left, right), (top, bottom) in product(pairwise(columns), pairwise(rows)):
            assert min(right - left, bottom - top) >= 45
            # The paper is turned over on its long edge.
            behind = back.words(back.width - right, top, back.width - left, bottom)
            if word := "".join(front.words(left, top, right, bottom)):
                words.append(word)
                assert set(behind) == {word, *fits[word]}
        # A back survives if the printer shifts it by 2.5 mm.
        tiles = back.grey[round(rows[0] * PIXELS) :]
        cuts = [
            tiles[:, round((back.width - x - 2.5) * PIXELS) :][:, : 5 * PIXELS] for x in columns
        ]
        cuts += [back.grey[round((y - 2.5) * PIXELS) :][: 5 * PIXELS] for y in rows]
        assert min(cut.min() for cut in cuts) == 255
    assert len(words) == 27 and set(words) == set(fits)
    assert Counter(w for w in nets.words() if w in every_face) == dict.fromkeys(every_face, 2)


@pytest.mark.parametrize(("dice", "level"), [(1, 1), (2, 2), (3, 3)])
def test_an_answer_sheet_rings_the_only_tile_that_fits(device, server, dice, level):
    fits = faces_by_word(DECKS[dice])
    page = open_with(device, server, DECKS[dice], f"what=worksheet&dice={level}")
    sheet, answers = printed(page, "Letter")
    number = page.get_by_label("Sheet number").input_value()
    assert number in sheet.words() and number in answers.words()
    assert "ANSWERS" in answers.words() and "ANSWERS" not in sheet.words()

    rules = sheet.lines(across=True, length=180)
    _, *rows = [(top, bottom) for top, bottom in pairwise(rules) if bottom - top > 20]
    assert len(rows) == 7
    added = answers.grey.astype(int) - sheet.grey < -100
    for top, bottom in rows:
        words = sheet.words(0, top, sheet.width, bottom)
        assert answers.words(0, top, sheet.width, bottom) == words
        roll = {word for word in words if any(word in faces for faces in fits.values())}
        [(left, right)] = runs(added[round(top * PIXELS) : round(bottom * PIXELS)].any(axis=0))
        assert len(roll) == level and sum(word in fits for word in words) == 5
        fitting = [word for word in words if roll <= fits.get(word, set())]
        assert answers.words(left, top, right, bottom) == fitting and len(fitting) == 1


def test_a_deck_of_photos_and_the_longest_words_fits_its_sheets(device, server):
    labels = (Label(LONGEST), Label(LONGEST, picture=png()), Label(picture=png()))
    deck = replace(THREE_DICE, title="W" * 60, dice=(Die(LONGEST, labels),) * 3, tiles=labels * 9)
    page = open_with(device, server, deck, "dice=3", locale="de-DE")
    assert len(printed(page, "Letter")) == 7
    press(page, "Arbeitsblatt")
    assert len(printed(page, "Letter")) == 2
    expect(page.locator(".print-note")).to_contain_text("eigenen Kartensatz")


@cache
def drawings():
    files = (ROOT / "src/quickpaws/web/art").glob("*/*.svg")
    return {file.read_bytes().decode().strip(): file.stem for file in files}


def drawing_names(pictures):
    """Name pictures by the files under art/ that they show."""
    sources = pictures.evaluate_all(SOURCES)
    return [drawings()[unquote(src.partition(",")[2]).strip()] for src in sources]


def test_worksheets_differ_until_a_number_is_typed_and_the_animals_are_right(device, server):
    page = device(
        server.url, TABLET, script="print = () => { window.prints = 1 + (window.prints ?? 0) }"
    )
    press(page, "Grown-ups")
    page.get_by_role("link", name="Print").click()
    press(page, "Worksheet")
    press(page, "3 dice")
    press(page, "Different sheets: more")
    page.get_by_label("Sheet number").fill("9999")
    await_sheets(page)
    expect(page.locator(".print-number")).to_have_text(["Sheet 9999", "Sheet 1"] * 2)
    expect(page.locator(".print-note")).to_contain_text("works only on this computer")
    expect(page.locator(".homelink")).to_have_count(0)
    check_accessible(page)

    faces, tiles, ringed = (
        drawing_names(page.locator(f"[data-sheet=answers] {part} img"))
        for part in (".print-roll", ".print-choices", "[data-ringed]")
    )
    assert len(ringed) == 16
    for row, answer in enumerate(ringed):
        roll = [name.removeprefix("legs-") for name in faces[3 * row :][:3]]
        shown = tiles[5 * row :][:5]
        assert [one for one in shown if [f.rstrip("+") for f in ANIMALS[one]] == roll] == [answer]

    def rows_of(at):
        await_sheets(page)
        return drawing_names(page.locator(".print-sheet").nth(at).locator(".print-choices img"))

    first = rows_of(0)
    assert rows_of(1) != first == rows_of(2)
    page.get_by_label("Sheet number").fill("12x")
    expect(page.get_by_text("A sheet’s number is from 1 to 9999.")).to_be_visible()
    press(page, "Make a new one")
    assert rows_of(0) != first

    press(page, "Only answers")
    page.get_by_label("Sheet number").fill("9999")
    page.reload()
    assert rows_of(0) == first
    press(page, "Print 2 pages")
    assert page.evaluate("prints") == 1


def test_a_key_rings_each_mouse_and_still_matches_after_a_reload(device, server):
    device.allowed.append("api/mice/")
    page = device(size=TABLET)
    page.route("**/api/mice/*/*", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/print?what=mice&camouflage=hard")
    press(page, "Try again")
    press(page, "No answers")
    [sheet] = printed(page)
    pictures = page.locator(".print-cards img").evaluate_all(SOURCES)
    page.reload()
    press(page, "Only answers")
    [key] = printed(page, "Letter")
    assert page.locator(".print-cards img").evaluate_all(SOURCES) == pictures
    number = page.locator(".print-number").inner_text().split()[-1]
    assert number in sheet.words() and number in key.words()
    # Only the outlines are dark, so that a photocopier does not blacken a night scene.
    assert (sheet.grey < 150).mean() < 0.1

    def shapes(svg):
        return re.findall(r" (?:d|transform)='[^']+'", svg)

    drawn = json.loads(server.request(f"/api/mice/{number}/hard")[1])
    assert len(drawn) == len(pictures) == 6
    for src, cell in zip(pictures, page.locator(".print-cards > div").all(), strict=True):
        [card] = [one for one in drawn if shapes(one["svg"]) == shapes(src)]
        frame, ring = (cell.locator(part).bounding_box() for part in ("img", ".print-ring"))
        centre = [(ring[at] + ring["width"] / 2 - frame[at]) / frame["width"] for at in "xy"]
        place = card["places"][card["things"][-len(card["places"]) :].index("mouse")]
        assert math.dist(centre, place) < 0.11 < ring["width"] / frame["width"] < 0.3


def test_a_worksheets_qr_code_opens_its_deck_and_level_on_another_device(device, server):
    home = f"http://{LAN_NAME}:{server.port}"  # This name has the form of a public one.
    page = device(f"{home}/print?deck=shapes&what=worksheet&dice=2", TABLET)
    page.get_by_label("Sheet number").fill("1")
    expect(page.locator(".print-number").first).to_have_text("Sheet 1")
    # A ring in the last column comes nearest to the margin.
    expect(page.locator("[data-ringed]:last-child").first).to_be_attached()
    sheet, answers = printed(page)
    [link] = sheet.qr_codes()
    assert link == f"{home}/practice?deck=shapes&dice=2"
    assert link in sheet.words() and answers.qr_codes() == []
    page.get_by_role("switch", name="Link to practice at home").click()
    await_sheets(page)
    expect(page.locator(".homelink")).to_have_count(0)

    phone = device(link)
    phone.wait_for_selector("[data-phase=race]")
    expect(phone.locator(".scene-die[data-face]")).to_have_count(2)
    expect(phone.get_by_role("button", name=re.compile("circle|square|triangle"))).to_have_count(12)


def test_the_editor_and_the_teachers_page_print_their_deck(device, server):
    page = device(f"{server.url}/decks", TABLET)
    open_sample(page, "French verbs")
    press(page, "Print")
    expect(page.get_by_role("heading", name="how to play")).to_contain_text("French verbs")
    page.goto(f"{server.url}/teach?deck=clocks")
    press(page, "Print")
    expect(page.get_by_role("heading", name="how to play")).to_contain_text("Clocks")
