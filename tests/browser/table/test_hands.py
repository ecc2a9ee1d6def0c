"""Several hands on one screen, from the lobby to Play again, and a lobby that keeps still."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser.crowd import seat_guests
from tests.support.browser.family import family, finish, person
from tests.support.browser.scenes import HOLD_STILL, Scene, closed, touched
from tools.harness.browser import spies
from tools.harness.browser.devices import PHONE, TABLET
from tools.harness.browser.fingers import Fingers, middle
from tools.harness.browser.play import (
    LOOK,
    answer,
    eventually,
    host,
    phase,
    start,
    tile,
    wrong_answer,
)

SPEED = 8
EDGE = (2, 300)
# Makes every choice in `scope`, and returns those that moved a control, with what they moved.
MOVING_CHOICES = """async (scope) => {
  const frame = () => new Promise(requestAnimationFrame);
  const tables = () => heard.filter(({type}) => type === "table").length;
  const controls = [...document.querySelectorAll("button, a, input")];
  const places = () => controls.map((control) => control.getBoundingClientRect());
  const choices = `.option:not([aria-pressed=true], .covers *), [role=switch],
    .stepper :not([aria-disabled=true])`;
  const moving = [];
  for (const choice of document.querySelectorAll(`${scope} button:is(${choices})`)) {
    if (!choice.offsetWidth || choice.disabled) continue;
    choice.scrollIntoView({block: "center"});
    await frame();
    const [before, seen] = [places(), tables()];
    choice.click();
    while (tables() === seen) await frame();
    const moved = places().findIndex(({x, y}, at) => x !== before[at].x || y !== before[at].y);
    if (moved >= 0) moving.push([choice.textContent, controls[moved].textContent]);
  }
  return moving;
}"""


def test_overlapping_fingers_all_count_from_the_lobby_to_play_again(device, server):
    table = server.new_table("specific", options={"variant": "first-steps"})
    keys = {"code": table["code"], "host": table["host_token"], "tokens": []}
    remembers = {"tables": [keys], **family(person(0, size=None), person(1, size=None))}
    address = f"{server.url}/t/{table['code']}"
    page = device(address, TABLET, remembers, spies.SOCKET, has_touch=True)
    fingers = Fingers(page)

    def overlap(*places):
        fingers.wait(0.3)
        fingers.overlap(*places)

    people = [middle(page.locator(".people-known .option").nth(number)) for number in (0, 1)]
    fingers.now = time.time()
    one, other = map(fingers.down, people)
    fingers.up(one)
    expect(page.locator(".lobby-place")).to_have_count(1)
    fingers.up(other)
    expect(page.locator(".lobby-place")).to_have_count(2)
    overlap(*page.get_by_role("button", name="Big", exact=True).all())
    expect(page.locator(".lobby-face .people-size-picture:visible")).to_have_count(2)
    start(page)

    boards = page.locator(".scene-middle[data-owner]").all()
    for right in (True, True, False):
        overlap(page.locator(".specific-choices button").first, EDGE)
        phase(page, "race")
        seen = page.evaluate(LOOK)
        first = (answer if right else wrong_answer)(seen)
        others = {**seen, "tiles": [name for name in seen["tiles"] if name != first]}
        overlap(tile(boards[0], first), tile(boards[1], answer(others) if right else first))
        phase(page, "choose" if right else "give-back")

    one, other = [fingers.down(board.locator(".specific-choices button").last) for board in boards]
    fingers.up(one)
    expect(page.locator("[data-held]")).to_have_count(3 * len(boards))
    fingers.up(other)
    expect(page.locator("[data-held]")).to_have_count(2 * len(boards))

    fingers.down(EDGE)
    finish(page, [0])
    again = page.get_by_role("button", name="Play again")
    overlap(again, (5, 5))
    assert len(eventually(page, lambda: spies.sent(page, "again"))) == 1


def test_a_guest_who_joins_moves_none_of_the_hosts_controls(device, server):
    page, address = host(device, server, "specific", size=TABLET)
    controls = page.locator(".lobby :is(button, a):visible:not(.lobby-others *)").all()
    places = [middle(control) for control in controls]

    seat_guests(page, address[-6:], 9)

    expect(page.locator(".lobby-others .lobby-face")).to_have_count(9)
    assert [middle(control) for control in controls] == places


def test_each_board_shows_its_own_players_find(device, server):
    scene = Scene(device(server.url, TABLET, script=HOLD_STILL, has_touch=True), 2, 2)
    view = {"variant": "first-steps", "held": [["crocodile"], []]}
    scene.show("race", view, claimers=[1], events=[touched(0, "taken", "crocodile")])
    view["held"][1] = ["tiger"]
    scene.show("roll", view, events=[touched(1, "taken", "tiger"), closed("crocodile", "tiger")])

    shown = scene.page.locator(".scene-middle").evaluate_all(
        """(boards) => boards.map((board) => [".specific-verdict p b", ".scene-pinned"]
            .map((part) => board.querySelector(part).textContent.replace(/[^\\w !]/g, "")))"""
    )
    assert shown == [
        ["Crocodile", "Fox found the crocodile!"],
        ["Tiger", "Panda found the tiger!"],
    ]


def test_go_counts_soon_after_done_and_play_a_bot_with_a_resting_thumb(device, server):
    page, _ = host(device, server, "specific", bots=["easy"], has_touch=True)
    page.locator(".lobby-place .lobby-face").tap()
    x, y = middle(page.get_by_role("button", name="Done"))
    fingers = Fingers(page)
    fingers.wait(0.3)
    fingers.tap((x + 90, y))
    fingers.wait(0.3)
    fingers.tap((x + 90, y))
    expect(page.locator(".scene[data-phase]")).to_be_visible()

    page = device(server.url, has_touch=True)
    fingers = Fingers(page)
    fingers.down(EDGE)
    fingers.tap(page.get_by_role("button", name="Play a bot"))
    expect(page.locator(".scene[data-phase]")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "language", "size"), [("specific", "de", PHONE), ("eeek", "fr", TABLET)]
)
def test_no_choice_in_the_lobby_moves_a_control(device, server, game, language, size):
    remembers = {"prefs": {"language": language}}
    page, _ = host(device, server, game, size=size, remembers=remembers, script=spies.SOCKET)
    page.locator(".lobby-add").first.click()
    expect(page.locator(".lobby-place")).to_have_count(2)

    moving = page.evaluate(MOVING_CHOICES, ".lobby")
    page.locator(".lobby-foot .round").click()

    assert moving + page.evaluate(MOVING_CHOICES, "dialog") == []
