"""Specific and the table round it, with the most players and the longest names."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.crowd import long_name, seat_guests
from tests.support.browser.scenes import HOLD_STILL, IN_SIGHT, PANELS, Scene, closed, paw, touched
from tests.support.browser.sweep import await_layout
from tools.harness.browser.play import settings, start_by_chance


def a_pick(scene):
    picking = {"seat": 1, "picks": [{"at": "tiger"}], "ends_at": 0, "misty": True}
    scene.show("race", picking=picking)
    return ".specific-whose-pick"


def who_has_it(scene):
    picks = [{"at": "?", "names": seat} for seat in range(1, len(scene.players))]
    scene.show("race", picking={"seat": 0, "picks": picks, "ends_at": 0})
    return ".specific-chooser"


def a_verdict(scene):
    scene.show("roll", events=[touched(1, "wrong-tile", "tiger"), closed("crocodile")], roller=0)
    beaten = (0, *range(2, len(scene.players)))
    scene.finish(
        paw(1, "tiger", "wrong", 3100, head_start=2250, overtook=True),
        *(paw(seat, "crocodile", "beaten", 1200 + seat) for seat in beaten),
    )
    return ".specific-verdict"


def giving_back(scene):
    moves = [{"do": "give-back", "seat": 0, "tile": tile} for tile in scene.view["held"][0]]
    scene.show("give-back", {"owing": [0]}, moves=moves)
    return ".specific-chooser"


@pytest.mark.parametrize(
    ("moment", "players", "here", "held", "screen"),
    [
        (who_has_it, 10, 1, 2, "own"),
        (a_verdict, 10, 1, 2, "own"),
        (who_has_it, 10, 6, 2, "pads"),
        (a_verdict, 10, 6, 2, "pads"),
        (a_pick, 4, 4, 3, "pads"),
        (who_has_it, 10, 4, 2, "touch"),
        (a_verdict, 3, 3, 3, "touch"),
        (giving_back, 2, 2, 12, "touch"),
    ],
)
def test_specific(device, server, sweep, moment, players, here, held, screen):
    page = device(server.url, has_touch=screen == "touch", script=HOLD_STILL)
    name = f"{moment.__name__} for {here} of {players}, {screen}"
    for _ in sweep.languages(page):
        scene = Scene(page, players, here, long_name, head_start=2250)
        scene.players[1]["link"] = "too-slow"
        scene.deal(held)
        sweep.check(page, moment(scene), name, overlays=PANELS, clear=IN_SIGHT)
        page.evaluate("() => { delete window.scene }")


def test_a_caption_that_cannot_fit_is_left_alone(device, server):
    page = device(server.url)
    Scene(page, 2, 1).show("roll")
    page.locator(".scene-prompt").evaluate("(node) => node.append('Far too long. '.repeat(99))")
    expect(page.locator(".scene-caption > p")).to_have_attribute("data-squeeze", "prompt")
    await_layout(page)
    page.evaluate(
        """() => { window.changes = 0; new MutationObserver(() => changes++)
          .observe(document.querySelector(".scene-caption > p"), {attributes: true}) }"""
    )

    await_layout(page)

    assert page.evaluate("changes") == 0


@pytest.mark.parametrize("path", ["", "/tv"])
def test_a_full_table_for_those_who_watch(device, server, sweep, path):
    table = server.new_table("specific", bots=[], options={})
    guests = device(server.url)
    seat_guests(guests, table["code"], 10)
    keys = {"code": table["code"], "host": table["host_token"], "tokens": []}
    address = f"{server.url}/t/{table['code']}"
    host = device(address, remembers={"tables": [keys]})
    settings(host, "Wait", "No time limit")
    start_by_chance(host)
    page = device(address + path)
    for _ in sweep.languages(page):
        sweep.check(page, ".scene[data-phase]", f"watching{path}", clear=IN_SIGHT)
