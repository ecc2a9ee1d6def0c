"""Wherever a mouse hides, enough of it shows, and it is where its card says."""

from typing import get_args

import pytest

from quickpaws.art import card
from quickpaws.games.appearance import Camouflage
from tests.support.cards import BEFORE_THE_PLACES

# The browser says what is on top at points of each ear and eye. The number covers a corner.
LOOK = """(cards) => cards.flatMap(([name, svg, [x, y, radius]]) => {
  const side = 400;
  document.body.innerHTML = `<div style="position: fixed; inset: 0; width: ${side}px">${svg}
    <div style="position: absolute; top: 0; right: 0; width: 32%; height: ${0.28 * side}px"></div>
  </div>`;
  const ear = document.querySelector("svg > g circle[cx='-13'][cy='-11'][r='9.5']");
  const at = (x, y) => new DOMPoint(x, y).matrixTransform(ear.getScreenCTM());
  const inHead = (top) => ear.parentNode.contains(top) || top?.matches("[d^='M-8 1h']");
  const shows = ({ x, y }) => inHead(document.elementFromPoint(x, y));
  const ears = [at(-13, -11), at(-18, -15), at(11, -12), at(16, -17)];
  const eyes = [at(-8, 1), at(4, 2)];
  const [left, right] = [at(-22.5, -11), at(21.5, -12)];
  const circled = (point) => Math.hypot(point.x - x * side, point.y - y * side) < radius * side;
  const faults = {
    "an ear is covered": !ears.every(shows),
    "both eyes are covered": !eyes.some(shows),
    "the head is small": Math.hypot(left.x - right.x, left.y - right.y) < 0.09 * side,
    "the spot misses": ![...ears, ...eyes].every(circled),
  };
  return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${name}: ${fault}`);
})"""


def a_mouse_in_each_place(number, camouflage):
    found = {}
    for salt in range(200):
        drawn = card(number, mouse=True, camouflage=camouflage, salt=salt)
        name = f"card {number}, salt {salt}, at {drawn.spot[:2]}"
        found.setdefault(drawn.things.index("mouse"), (name, drawn.svg, drawn.spot))
        if len(found) == len(drawn.things) - BEFORE_THE_PLACES:
            return list(found.values())
    raise AssertionError(f"card {number} has a place that no mouse takes")


@pytest.mark.parametrize("camouflage", get_args(Camouflage))
def test_both_ears_and_an_eye_show_inside_the_spot(device, camouflage):
    page = device(size=(500, 500))
    cards = [one for n in range(1, 101) for one in a_mouse_in_each_place(n, camouflage)]

    assert page.evaluate(LOOK, cards) == []
