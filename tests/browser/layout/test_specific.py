"""Specific and the table round it, with the most players and the longest names."""

import pytest

from tests.browser.layout.crowd import long_name
from tests.browser.scenes import Scene, closed, paw, touched

PANELS = ".verdict, .photo, .chooser, .paws, .hunt-over"

IN_SIGHT = "[data-held], .die"
# Verdicts and photos stay until the sweep has seen them.
HOLD_STILL = """{
  const later = setTimeout;
  window.setTimeout = (run, ms) => (window.scene && ms > 1000 ? 0 : later(run, ms));
}"""
# Players, how many of them are at this screen, the tiles that each holds, and touch.
TABLES = {
    "ten on their own devices": (10, 1, 2, False),
    "six with pads": (10, 6, 2, False),
    "four with pads": (4, 4, 3, False),
    "four with boards": (10, 4, 2, True),
    "two with boards": (2, 2, 12, True),
}


@pytest.mark.parametrize("table", TABLES)
def test_a_round_of_specific(device, server, sweep, table):
    count, here, each, has_touch = TABLES[table]
    page = device(server.url, has_touch=has_touch, script=HOLD_STILL)

    def check(moment, screen):
        sweep.check(page, screen, f"{table}, {moment}", overlays=PANELS, clear=IN_SIGHT)

    for _ in sweep.languages(page):
        scene = Scene(page, count, here, long_name, head_start=2250)
        scene.players[1]["link"] = "too-slow"
        scene.deal(each)

        picks = [{"at": "?", "names": seat} for seat in range(1, count)]
        scene.show("race", picking={"seat": 0, "picks": picks, "ends_at": 0})
        check("who has it", ".chooser")

        scene.show(
            "roll", events=[touched(1, "wrong-tile", "tiger"), closed("crocodile")], roller=0
        )
        scene.finish(
            paw(1, "tiger", "wrong", 3100, head_start=2250, overtook=True),
            *(paw(seat, "crocodile", "beaten", 1200 + seat) for seat in (0, *range(2, count))),
        )
        check("a verdict", ".verdict")

        moves = [{"do": "give-back", "seat": 0, "tile": tile} for tile in scene.view["held"][0]]
        page.evaluate("() => scene.lead({view: {dice: {}}}, 0)")
        scene.show("give-back", {"owing": [0]}, moves=moves)
        check("giving back", ".chooser")
        page.evaluate("() => { delete window.scene }")
