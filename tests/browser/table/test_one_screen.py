"""Several players round one tablet, with real fingers: a board each, and one board with pads."""

import json
import random
import time
from functools import partial
from itertools import count

import pytest
from playwright.sync_api import expect

from quickpaws.games.specific.animals import ANIMALS
from tests.support.browser.scenes import Scene, closed, paw, touched
from tests.support.browser.school import heading, join, open_class
from tools.harness.browser import spies
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.fingers import Fingers, middle
from tools.harness.browser.play import (
    LOOK,
    add_players_here,
    answer,
    click_next,
    eventually,
    host,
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
from tools.harness.server import Server

SPEED = 1
ONE_BOARD = {"prefs": {"boardEach": False}}


def fingers(page):
    """Return a function that puts fingers down together, and returns one that lifts them."""
    screen, ids = page.context.new_cdp_session(page), count()

    def touch(*targets):
        boxes = [target.bounding_box() for target in targets]
        points = [
            {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": next(ids)}
            for box in boxes
        ]
        event = {"type": "touchStart", "touchPoints": points, "timestamp": time.time()}
        screen.send("Input.dispatchTouchEvent", event)
        return lambda: screen.send("Input.dispatchTouchEvent", {**event, "type": "touchEnd"})

    return touch


def family(device, server, people, **how):
    how = {"size": TABLET, "has_touch": True, "script": spies.SOCKET, **how}
    page, _ = host(device, server, "specific", **how)
    add_players_here(page, people - 1)
    start(page)
    return page


def board(page, seat):
    return page.locator(f'.scene-middle[data-owner="{seat}"]')


def held(page, seat):
    return page.locator(f'.scene-seat[data-seat="{seat}"] [data-held]')


def claims(page, kind):
    return [(one["seat"], one["pick"].get("at")) for one in spies.sent(page, kind)]


def test_on_a_board_each_three_touch_at_once_and_each_wins_their_own_tile(device, server):
    page = family(device, server, 3, options={"variant": "first-steps"}, bots=["easy"])
    seats = [int(one.get_attribute("data-owner")) for one in page.locator(".scene-middle").all()]
    expect(page.locator(".scene-pad")).to_have_count(0)
    seen = race(page)
    check_accessible(page)
    wanted = []
    for _ in seats:
        wanted.append(answer({**seen, "tiles": [t for t in seen["tiles"] if t not in wanted]}))

    touch = fingers(page)
    places = [tile(board(page, seat), name) for seat, name in zip(seats, wanted, strict=True)]
    touch(*places)()

    assert sorted(claims(page, "press")) == sorted(zip(seats, wanted, strict=True))
    for seat, name in zip(seats, wanted, strict=True):
        # Everyone's tiles are on every board.
        expect(held(page, seat).and_(page.locator(f'[data-held="{name}"]'))).to_have_count(3)

    press(page, "Menu")
    page.get_by_role("switch", name="A board each").click()
    expect(page.locator(".scene-pad")).to_have_count(3)
    expect(page.locator(".specific-tiles")).to_have_count(1)


def test_a_child_who_touches_later_wins_by_a_head_start_and_both_boards_say_so(device, server):
    page, _ = host(device, server, "specific", size=TABLET, has_touch=True, script=spies.SOCKET)
    add_players_here(page, 1)
    child = spies.heard(page, "table")[-1]["players"][1]["id"]
    request = json.dumps({"type": "head-start", "player": child, "ms": 5000})
    page.evaluate("(request) => wires.at(-1).send(request)", request)
    start(page)
    name = answer(race(page))

    touch = fingers(page)
    for seat in (0, 1):
        touch(tile(board(page, seat), name))()

    words = "Panda\u2069 was first, with a head start!"
    expect(page.locator(".scene-photo")).to_contain_text([words, words])
    expect(held(page, 1)).to_have_count(2)


def test_two_pupils_on_a_tablet_both_answer(device, server):
    teacher, address = open_class(device, server.url, "No time limit")
    tablet = partial(device, has_touch=True, script=spies.SOCKET)
    page = join(tablet, address, sharing=True)
    page.set_viewport_size({"width": 1024, "height": 768})
    heading(teacher, "2 pupils")
    press(teacher, "Deal the tables")
    expect(page.locator(".scene-middle[data-owner]")).to_have_count(2)
    seen = race(page)

    wanted = [(0, answer(seen)), (1, answer(seen))]
    fingers(page)(*(tile(board(page, seat), name) for seat, name in wanted))()

    paws = eventually(page, lambda: spies.heard(page, "finish"))[-1]["paws"]
    assert sorted((paw["seat"], paw["at"]) for paw in paws) == wanted
    expect(held(page, paws[0]["seat"])).to_have_count(2)


def test_boards_play_a_whole_game_with_a_phone_and_a_bot(device, tmp_path):
    with Server(tmp_path, speed=8) as server:
        how = {"size": TABLET, "has_touch": True, "bots": ["easy"], "options": {"target": 2}}
        page, address = host(device, server, "specific", **how)
        add_players_here(page, 1)
        phone = sit(device(address, has_touch=True))
        start(page)
        expect(page.locator(".specific-tiles")).to_have_count(2)
        expect(phone.locator(".specific-tiles")).to_have_count(1)

        def act(at, seen):
            if seen["can"] or at is phone:
                click_next(at, seen, races=False)
            elif seen["phase"] == "race":
                click_next(page, seen, touch=True)

        play_until(over, page, phone, act=act)
        expect(phone.locator(".results")).to_be_visible()
        for done in (page, phone):
            done.close()


@pytest.mark.parametrize(("people", "size"), [(2, TABLET), (3, (768, 1024)), (4, (962, 601))])
def test_random_fingers_on_turned_boards_are_their_owners(device, server, people, size):
    page = device(server.url, size=size, has_touch=True)
    Scene(page, people, people).show("race")
    touch, rng = fingers(page), random.Random(people)
    wanted = []
    for _ in range(3):
        seats = rng.sample(range(people), rng.randint(2, people))
        touches = [(seat, rng.choice(list(ANIMALS))) for seat in seats]
        touch(*(tile(board(page, seat), name) for seat, name in touches))()
        wanted += touches

    assert sorted(map(tuple, page.evaluate("presses"))) == sorted(wanted)
    layouts = [one.aria_snapshot() for one in page.locator(".specific-tiles").all()]
    assert len(set(layouts)) == people


@pytest.mark.parametrize(
    ("remembers", "own"), [({}, "[data-owner='%d']"), (ONE_BOARD, ".scene-pad[data-seat='%d']")]
)
def test_nobody_moves_when_a_player_leaves(device, server, remembers, own):
    page = device(server.url, size=TABLET, has_touch=True, remembers=remembers)
    scene = Scene(page, 4, 4)
    scene.show("roll")
    before = [page.locator(own % seat).bounding_box() for seat in (1, 2, 3)]

    scene.show("roll", mine=[1, 2, 3])

    expect(page.locator(own % 0)).to_have_count(0)
    assert [page.locator(own % seat).bounding_box() for seat in (1, 2, 3)] == before


def test_a_touch_that_waits_out_a_head_start_leaves_no_paw_to_copy(device, server):
    page = device(server.url, size=TABLET, has_touch=True)
    Scene(page, 2, 2).show("race", pressed=[[0, {"at": "crocodile"}]])

    expect(board(page, 0).locator(".specific-hunt-over")).to_be_visible()
    expect(board(page, 1).locator(".specific-hunt-over")).to_be_hidden()
    expect(page.locator(".specific-paw")).to_have_count(0)


@pytest.mark.parametrize("remembers", [{}, ONE_BOARD])
def test_a_child_sees_her_own_mistake_until_she_has_paid(device, server, remembers):
    page = device(server.url, size=TABLET, has_touch=True, remembers=remembers)
    scene = Scene(page, 2, 2)
    hers = page.locator(".scene-middle").first
    view = {"dice": {"diet": "carnivore"}, "held": [["cow"], ["shark"]], "owing": [0]}
    errs = {"mistakes": [touched(0, "wrong-tile", "goldfish")]}
    moves = [{"do": "give-back", "seat": 0, "tile": "cow"}]

    for phase_, more in (("race", {"claimers": [1]}), ("give-back", {"moves": moves})):
        scene.show(phase_, view, **errs, **more)
        expect(hers.locator(".scene-story")).to_contain_text("and we wanted only meat")
        symbols = '[data-has="omnivore"] + [data-wanted="carnivore"]'
        expect(hers.locator(symbols).locator("visible=true")).to_have_count(1)

    scene.show("roll", {**view, "owing": []}, **errs)
    expect(page.locator(".specific-comparison")).to_have_count(0)
    expect(hers.locator(".scene-story")).to_be_empty()


def test_a_head_start_is_told_of_without_covering_the_tiles_of_those_still_looking(device, server):
    page = device(server.url, size=TABLET, has_touch=True)
    scene = Scene(page, 2, 2)
    view = {"variant": "first-steps", "held": [["shark"], []]}
    scene.show("race", view, claimers=[1], events=[touched(0, "taken", "shark")])
    scene.finish(
        paw(0, "shark", "right", 3000, head_start=2250, overtook=True),
        paw(1, "shark", "beaten", 1500),
    )

    words = "Fox\u2069 was first, with a head start!"
    expect(board(page, 0).locator(".scene-photo")).to_contain_text(words)
    expect(board(page, 1).locator(".scene-photo")).to_be_empty()
    expect(board(page, 1).locator(".scene-pinned")).to_contain_text(words)
    expect(tile(board(page, 1), "shark").locator(".specific-paw .icon")).to_be_visible()


_COVERED = """(cases) => cases.flatMap(({tile, frame, paws}, step) => {
  scene.lead({view: frame.view}, 0);
  scene.show({...frame, step});
  scene.finish(paws);
  return [...document.querySelectorAll(".scene-middle")].flatMap((board) => {
    const boxes = [`[data-tile="${tile}"]`, ".specific-verdict > .panel", ".scene-photo > div"]
      .map((part) => board.querySelector(part).getBoundingClientRect());
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const seen = boxes.slice(0, board.querySelector("[data-form=none]") ? 2 : 3);
    return seen.some((a) => seen.some((b) => a !== b && meet(a, b))) ? [tile] : [];
  });
})"""


@pytest.mark.parametrize(("here", "size"), [(1, (320, 500)), (1, (640, 360)), (4, TABLET)])
def test_no_panel_covers_the_right_tile_wherever_it_lies(device, server, here, size):
    page = device(server.url, size=size, has_touch=True)
    scene = Scene(page, 4, here)
    cases = [
        {
            "tile": name,
            "frame": scene.frame("roll", events=[touched(0, "wrong-tile", "cow"), closed(name)]),
            "paws": [paw(0, "cow", "wrong", 900), paw(1, name, "beaten", 950)],
        }
        for name in ANIMALS
    ]
    assert page.evaluate(_COVERED, cases) == []


# In the page, since a pick is too short for a busy machine to answer from outside it.
_DOUBLE_TAP_IN_THE_FIRST_PICK = """(tile) => {
  window.pickers = [];
  const whose = document.querySelector(".specific-whose-pick");
  const place = document.querySelector(`[data-tile="${tile}"]`);
  const tapTwice = () => [1, 2].map(() => place.dispatchEvent(new PointerEvent("pointerdown")));
  new MutationObserver(() => whose.hidden || pickers.push(Number(whose.dataset.seat)))
    .observe(whose, {attributeFilter: ["data-seat"]});
  // The tile is tapped once both pads are down, because a server may answer between two fingers.
  let pads = 0;
  addEventListener("pointerdown", ({target}) =>
    target.closest(".scene-pad") && ++pads === 2 && tapTwice());
}"""


def test_with_two_pads_down_a_wrong_touch_costs_nobody_and_the_page_says_so(device, server):
    page = family(device, server, 2, remembers=ONE_BOARD)
    page.evaluate(_DOUBLE_TAP_IN_THE_FIRST_PICK, wrong_answer(race(page)))

    fingers(page)(*page.locator(".scene-pad").all())()

    expect(page.locator(".scene-pinned")).to_have_text("Whose paw was that? Nobody loses a tile.")
    first = page.evaluate("pickers[0]")
    assert (first, "unclear") in [
        (one["seat"], one["outcome"]) for one in spies.heard(page, "heard")
    ]
    events = [event for play in spies.heard(page, "play") for event in play["events"]]
    assert first not in [event["seat"] for event in events if event["type"] == "touched"]


def test_with_pads_paws_land_together_and_the_first_earns_the_pick(device, server):
    page = family(device, server, 3, remembers=ONE_BOARD)
    assert page.locator(".scene-edge:has(.scene-pad)").count() == 3
    pad = [page.locator(f'.scene-pad[data-seat="{seat}"]') for seat in range(3)]

    touch = fingers(page)
    lift = touch(pad[0])
    touch(page.locator(".scene-roll"))()  # With that hand still resting.
    phase(page, "race")
    seen = page.evaluate(LOOK)
    lift()
    page.evaluate(
        """() => new MutationObserver(
              () => (window.sign ??= document.querySelector(".specific-refusal")))
            .observe(document.querySelector(".specific-tiles"), {subtree: true, childList: true})"""
    )
    tile(page, wrong_answer(seen)).tap()
    assert spies.sent(page, "press") == []  # Neither a resting hand nor a touch with no owner.
    assert page.evaluate("Boolean(window.sign)")
    expect(page.locator(".scene-pinned")).to_contain_text("Press your pad")

    page.evaluate(_DOUBLE_TAP_IN_THE_FIRST_PICK, answer(seen))
    # An exact tie would be decided at random, and might give the second pad a pick too.
    places, hands = [middle(pad[1]), middle(pad[2])], Fingers(page)
    first = hands.down(places[0])
    hands.wait(0.02)
    hands.tap(places[1])
    hands.up(first)
    assert "Press your pad" not in page.locator(".scene-caption").inner_text()

    paws = eventually(page, lambda: spies.heard(page, "finish"))[-1]["paws"]
    assert sorted(claims(page, "press")) == [(1, None), (2, None)]
    picks = claims(page, "pick")
    assert len(picks) == len(set(picks))
    assert set(picks) <= {(seat, answer(seen)) for seat in page.evaluate("pickers")}
    assert [paw["result"] for paw in paws] == ["right", "beaten"]
    expect(held(page, paws[0]["seat"])).to_have_attribute("data-held", answer(seen))

    race(page)
    page.keyboard.press("a")
    expect(page.locator(".scene-caption")).to_contain_text(
        "Fox\u2069 pressed, but did not touch a tile"
    )
