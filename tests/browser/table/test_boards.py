"""Boards drawn from just a view, events and pictures, with no table behind them."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from quickpaws import art
from quickpaws.games.specific.animals import ANIMALS
from tools.harness.browser.devices import check_accessible

DRAW = """async ([name, pictures]) => {
  const from = (path) => import(new URL(path, document.querySelector("script").src));
  const [{GAMES}, {createScene}, {Pictures}] = await Promise.all(
    ["games/index.js", "table/scene/scene.js", "board/pictures.js"].map(from));
  const game = await GAMES[name].load();
  window.did = [];
  const note = (hand) => [hand, (...what) => did.push([hand, ...what.slice(0, 2)])];
  const playerActions = Object.fromEntries(["roll", "move", "press", "pick"].map(note));
  const {signal} = new AbortController();
  window.scene = createScene(game, {name, pictures: new Pictures(pictures), playerActions, signal});
  document.getElementById("page").replaceChildren(scene.node);
}"""
PLAYERS = [
    {"id": seat, "face": face, "colour": colour, "level": None, "link": link, "head_start": 0}
    for seat, (face, colour, link) in enumerate(
        [("fox", "red", "good"), ("owl", "blue", "too-slow"), ("pig", "pink", "good")]
    )
]
RACE = {"id": 1, "show_at": 0, "ends_at": 0}


def board(device, server, game, mice=(), **how):
    page = device(server.url, **how)
    expect(page.locator(".home")).to_be_visible()
    drawn = {n: art.card(n, mouse=n in mice, camouflage="hard", salt=1) for n in (5, 73, 87, 96)}
    pictures = [{"card": n, "svg": svg, "things": things} for n, (svg, things, _) in drawn.items()]
    page.evaluate(DRAW, [game, msgspec.to_builtins(pictures)])
    return page


def show(page, view, step=1, **frame):
    frame = {"view": view, "players": PLAYERS, "live": True, "mine": [0], "step": step, **frame}
    page.evaluate("(frame) => { scene.show(frame) }", {"claimers": [0, 1, 2], **frame})


def eeek(phase, cards=(), **view):
    return {
        "phase": phase,
        "turn": 0,
        "target": 10,
        "highest": 100,
        "figurine": 14,
        "look": None,
        "hand": [],
        "grid": [dict(cards).get(cell, 0) for cell in range(36)],
        "dice": {"steps": 1, "arrow": "down", "category": "higher"},
        "to_beat": 5,
        "piles": [{"top": 5, "count": 1}] * 3,
        "sitting_out": [0] * 3,
        "winners": [],
        **view,
    }


def specific(phase, held, **view):
    return {
        "phase": phase,
        "turn": 0,
        "variant": "standard",
        "target": 4,
        "layout": list(ANIMALS),
        "dice": {"legs": "4", "environment": "water", "diet": "carnivore"},
        "held": held,
        "chosen": [],
        "touched": [],
        "owing": [],
        "winners": [],
        **view,
    }


def without_pictures(page):
    return re.sub(r'src="data:[^"]*"', "", page.locator("body").inner_html())


def test_nothing_but_the_picture_depends_on_a_mouse(device, server):
    shown = []
    for mice in ((), (73, 87)):
        page = board(device, server, "eeek", mice)
        show(page, eeek("look", {15: 73, 3: 87}, look=15), race=RACE)
        source = page.locator(".eeek-zoom-face img").get_attribute("src")
        shown.append((source, without_pictures(page), page.locator("body").aria_snapshot()))

    plain, mousy = shown
    assert plain[0] != mousy[0]
    assert plain[1:] == mousy[1:]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_card_turned_face_down_leaves_no_trace(device, server, motion):
    page = board(device, server, "eeek", reduced_motion=motion)
    show(page, eeek("look", {15: 73}, look=15, hand=[87], to_beat=87), race=RACE)
    sources = [
        page.locator(f"{at} img").first.get_attribute("src") for at in (".eeek-zoom", ".eeek-hand")
    ]
    expect(page.locator(".scene-caption")).to_contain_text("73!")

    missed = {"type": "missed", "seat": 0, "cell": 15, "lost": 1}
    show(page, eeek("roll", turn=1), step=2, events=[missed])

    expect(page.locator(".scene-caption")).to_contain_text("That was lower, and we wanted higher.")
    expect(page.locator(".eeek-zoom")).to_be_hidden()
    expect(page.locator(".flying")).to_have_count(0)
    words = re.sub(r'style="[^"]*"', "", without_pictures(page))
    assert not re.search(r"\b(73|87)\b", words)
    assert not set(sources) & set(page.evaluate("[...document.images].map(({src}) => src)"))


def test_any_face_up_card_can_be_enlarged_and_shouted_at(device, server):
    page = board(device, server, "eeek")
    show(page, eeek("flip", {15: 96, 3: 87}), moves=[{"do": "flip", "seat": 0, "cell": 15}])

    page.locator('[data-cell="3"]').click()
    expect(page.locator(".eeek-zoom-face .eeek-number")).to_have_text("87")
    check_accessible(page)
    page.locator(".eeek-shout").click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Look closely at a card").click()
    page.locator('[data-cell="15"]').click()  # Without the magnifier, this would flip it.

    expect(page.locator(".eeek-zoom-face .eeek-number")).to_have_css(
        "text-decoration-line", "underline"
    )
    assert page.evaluate("did") == [["press", 0, {"at": 3}]]


def test_between_looks_a_tap_on_a_pad_is_an_eeek_and_a_resting_hand_is_not(device, server):
    page = board(device, server, "eeek")
    show(page, eeek("roll", {3: 87}), mine=[0, 2])

    page.locator('.scene-pad[data-seat="0"]').click(delay=600)
    assert page.evaluate("did") == []
    page.locator('.scene-pad[data-seat="2"]').evaluate(
        """(pad) => ["pointerdown", "pointerup"]
            .map((type) => new PointerEvent(type, {bubbles: true}))
            .forEach((event) => pad.dispatchEvent(event))"""
    )
    show(page, eeek("roll", {3: 87}), mine=[0, 2], picking={"seat": 2, "picks": [{"at": 3}]})
    page.get_by_role("button", name="Point here").click()

    assert page.evaluate("did") == [["press", 2, {}], ["pick", {"at": 3}]]


def test_after_the_question_mark_the_page_asks_who_has_it_and_the_steal_travels(device, server):
    page = board(device, server, "specific", reduced_motion="no-preference")
    picks = [{"at": "?", "names": seat} for seat in (1, 2)]
    view = specific("race", [[], ["cow"], ["crocodile"]])
    page.evaluate("() => { performance.now = () => -1000 }")
    show(page, view, race=RACE, picking={"seat": 0, "picks": picks, "ends_at": 0})
    expect(page.locator('.scene-seat[data-seat="1"]')).to_contain_text("Too slow")

    page.get_by_role("button", name="who has Crocodile").click()
    assert page.evaluate("did") == []  # With no time gone by, it is a double tap on the "?".
    page.evaluate("delete performance.now")
    check_accessible(page)
    page.get_by_role("button", name="who has Crocodile").click()
    assert page.evaluate("did") == [["pick", picks[1]]]
    stolen = {"type": "touched", "seat": 0, "outcome": "stolen", "tile": "crocodile", "names": 2}
    show(page, specific("roll", [["crocodile"], ["cow"], []]), step=2, events=[stolen])

    expect(page.locator(".scene-caption")).to_contain_text("steals the crocodile from \u2068Pig")
    expect(page.locator('.specific-verdict [data-fits="true"]')).to_have_count(3)
    expect(page.locator('.scene-seat[data-seat="0"] [data-held="crocodile"]')).to_be_visible()


def test_a_lesson_stays_up_while_others_find_their_tiles(device, server):
    page = board(device, server, "specific")
    wrong = {"type": "touched", "seat": 0, "outcome": "wrong-tile", "tile": "tiger", "names": None}
    taken = {**wrong, "seat": 1, "outcome": "taken", "tile": "crocodile"}
    frames = [
        {"view": specific("race", [[]] * 3), "events": [wrong], "claimers": [1, 2]},
        {"view": specific("roll", [[], ["crocodile"], []]), "events": [taken]},
    ]

    shown = page.evaluate(
        """([frames, players]) => frames.map((frame, step) => {
          scene.show({...frame, players, step, mine: [0], live: true});
          return [".scene-story", ".specific-verdict b"]
            .map((at) => document.querySelector(at).textContent);
        })""",
        [frames, PLAYERS],
    )

    assert shown[0] == ["A tiger lives on land, and we wanted water.", "Tiger"]
    assert shown[1][1] == "Tiger"
    expect(page.locator(".specific-verdict")).to_be_hidden()


@pytest.mark.parametrize(("variant", "blurred"), [("standard", True), ("first-steps", False)])
def test_the_tiles_mist_over_for_a_pick_but_not_in_first_steps(device, server, variant, blurred):
    page = board(device, server, "specific")
    picking = {"seat": 0, "picks": [{"at": "cow"}], "ends_at": 0, "misty": True}

    show(page, specific("race", [[]] * 3, variant=variant), race=RACE, picking=picking, mine=[0, 1])

    style = page.locator('[data-tile="cow"] img').evaluate("(cow) => getComputedStyle(cow).filter")
    assert ("blur" in style) is blurred
